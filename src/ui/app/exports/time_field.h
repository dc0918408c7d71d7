// The field in which a dialog asks for a time of the run.
#pragma once

#include "base/time.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace workaday {

inline QLineEdit* makeTimeField(const char* name, Time time) {
    auto* field = new QLineEdit(QString::fromStdString(formatTime(time)));
    field->setObjectName(name);
    field->setToolTip(
        QCoreApplication::translate("workaday::FilmDialog", "The day and the time, such as 2 08:30"));
    return field;
}

} // namespace workaday
