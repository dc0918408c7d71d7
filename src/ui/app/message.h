// Warnings and questions that hold users' text.
#pragma once

#include <QMessageBox>

namespace workaday {

/// Its text is plain, never markup. It deletes itself once it is closed.
QMessageBox* makeMessage(QWidget& window, const QString& headline, const QString& detail,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

} // namespace workaday
