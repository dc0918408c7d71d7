#include "ui/app/message.h"

namespace workaday {

QMessageBox* makeMessage(QWidget& window, const QString& headline, const QString& detail,
                         QMessageBox::StandardButtons buttons) {
    const QString text = detail.isEmpty() ? headline : headline + "\n\n" + detail;
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Workaday"), text, buttons, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace workaday
