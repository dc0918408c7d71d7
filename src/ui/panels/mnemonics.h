// Turns a menu's text into one for a button, a title or a tool tip.
#pragma once

#include <QString>

class QWidget;

namespace workaday {

/// "&Open…" gives "Open…", and "開啟(&O)…" gives "開啟…". Qt's own iconText() would leave the "(O)".
QString plainCaption(QString menuText);

/// Keeps that trace off all the buttons within the widget that show an action, whenever the action changes.
void keepCaptionsPlain(const QWidget& root);

} // namespace workaday
