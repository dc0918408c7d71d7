// Buttons that the panels share.
#pragma once

#include <QToolButton>

namespace workaday {

/// It shows the action and triggers it. A click does not give it the focus, so Space still pauses.
QToolButton* makeActionButton(QAction* action);

} // namespace workaday
