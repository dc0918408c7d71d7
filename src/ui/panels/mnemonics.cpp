#include "ui/panels/mnemonics.h"

#include <QAction>
#include <QRegularExpression>
#include <QToolButton>

namespace workaday {

QString plainCaption(QString menuText) {
    static const QRegularExpression mnemonic(QStringLiteral(R"( ?\(&[^&]\)|&(.))"));
    return menuText.replace(mnemonic, QStringLiteral("\\1"));
}

void keepCaptionsPlain(const QWidget& root) {
    static const QRegularExpression trace(QStringLiteral(R"((?<=\p{Han}) ?\([A-Z]\)(?=…?$))"));
    for (QToolButton* button : root.findChildren<QToolButton*>()) {
        if (!button->defaultAction())
            continue;
        const auto tidy = [button] {
            button->setText(button->text().remove(trace));
            if (button->toolTip() == button->defaultAction()->text().remove('&')) // it has none of its own
                button->setToolTip(button->toolTip().remove(trace));
        };
        QObject::connect(button->defaultAction(), &QAction::changed, button, tidy);
        tidy();
    }
}

} // namespace workaday
