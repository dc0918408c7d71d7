// The arrangements that the docks share.
#pragma once

#include <QBoxLayout>
#include <QWidget>

class QComboBox;
class QScrollArea;

namespace workaday {

/// Lays a panel out as a padded strip of small widgets, in a row or a column, over a body that fills the
/// rest.
void layOutUnderHeader(QWidget& panel, QBoxLayout::Direction direction, const QWidgetList& header,
                       QWidget* body);

/// For a form that is as wide as its dock: no frame, no scrolling sideways, and no stop for the Tab key.
void scrollAsForm(QScrollArea& area);

/// Side by side, and equally wide.
QWidget* makeRowOf(const QWidgetList& widgets);

/// Keeps the current choice if it is among them, and leaves an open list alone if they are the same.
void setChoices(QComboBox& box, const QStringList& choices);

} // namespace workaday
