// Turns a menu's text into one for a button, a title or a tool tip.
#pragma once

#include <QString>

namespace workaday {

/// "&Open…" gives "Open…", and "開啟(&O)…" gives "開啟…". Qt's own iconText() would leave the "(O)".
QString plainCaption(QString menuText);

} // namespace workaday
