// Warnings and questions that hold users' text.
#pragma once

#include <QMessageBox>

namespace workaday {

/// Its text is plain, never markup. It deletes itself once it is closed.
QMessageBox* makeMessage(QWidget& window, const QString& headline, const QString& detail,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Says why the program cannot run, with no window to say it over, and waits to be dismissed.
void showFatalMessage(const QString& reason);

} // namespace workaday
