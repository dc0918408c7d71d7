#include "ui/app/message.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace workaday {

QMessageBox* makeMessage(QWidget& window, const QString& headline, const QString& detail,
                         QMessageBox::StandardButtons buttons) {
    const QString text = detail.isEmpty() ? headline : headline + "\n\n" + detail;
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Workaday"), text, buttons, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

bool isAgreed(QWidget& window, const QString& question, const QString& detail, const QString& answer) {
    QMessageBox* box = makeMessage(window, question, detail, QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(answer);
    box->setDefaultButton(QMessageBox::Cancel);
    return box->exec() == QMessageBox::Yes;
}

void showFatalMessage(const QString& reason) {
    QMessageBox box(QMessageBox::Critical, QStringLiteral("Workaday"),
                    QCoreApplication::translate("Message", "Workaday cannot start: %1").arg(reason),
                    QMessageBox::Close);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

} // namespace workaday
