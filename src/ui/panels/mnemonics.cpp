#include "ui/panels/mnemonics.h"

#include <QRegularExpression>

namespace workaday {

QString plainCaption(QString menuText) {
    static const QRegularExpression mnemonic(QStringLiteral(R"( ?\(&[^&]\)|&(.))"));
    return menuText.replace(mnemonic, QStringLiteral("\\1"));
}

} // namespace workaday
