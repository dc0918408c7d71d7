// Buttons that the panels share.
#pragma once

#include <QToolButton>

namespace workaday {

/// It shows the action and triggers it. A click does not give it the focus, so Space still pauses.
inline QToolButton* makeActionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace workaday
