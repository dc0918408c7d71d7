// The arrangement that the docks share.
#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace workaday {

/// Lays a panel out as a padded strip of small widgets, in a row or a column, over a body that fills the
/// rest.
void layOutUnderHeader(QWidget& panel, QBoxLayout::Direction direction, const QWidgetList& header,
                       QWidget* body);

} // namespace workaday
