// Warnings and questions that hold users' text.
#pragma once

#include <QMessageBox>

namespace workaday {

/// Its text is plain, never markup. It deletes itself once it is closed.
QMessageBox* makeMessage(QWidget& window, const QString& headline, const QString& detail,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Asks a question that can be answered with `answer` or cancelled.
bool isAgreed(QWidget& window, const QString& question, const QString& detail, const QString& answer);

/// Says why the program cannot run, with no window to say it over, and waits to be dismissed.
void showFatalMessage(const QString& reason);

} // namespace workaday
