#include "ui/panels/buttons.h"

#include "ui/panels/labels.h"
#include "ui/panels/mnemonics.h"

#include <QAction>

namespace workaday {

QToolButton* makeActionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    // Qt makes a caption and a tip from the menu's text where the action has none of its own.
    const auto showPlainly = [action, button] {
        const QString made = QAction(action->text()).iconText();
        if (action->iconText() == made)
            button->setText(withoutMnemonic(plainCaption(action->text())));
        if (action->toolTip() == made)
            button->setToolTip(plainCaption(action->text()));
    };
    QObject::connect(action, &QAction::changed, button, showPlainly);
    showPlainly();
    return button;
}

} // namespace workaday
