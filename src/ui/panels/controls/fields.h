// Named fields for the forms of narrow docks. They take the width that is left, and ask for none.
#pragma once

#include "ui/panels/controls/steady.h"

#include <QComboBox>

namespace workaday {

template <typename Control>
Control* makeField(const char* name) {
    Control* field = new Steady<Control>;
    field->setObjectName(name);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

inline QComboBox* makeChoice(const char* name, const QStringList& choices = {}) {
    auto* box = makeField<QComboBox>(name);
    box->addItems(choices);
    return box;
}

template <typename SpinBox>
SpinBox* makeNumber(const char* name, int least, int most, const QString& unit) {
    auto* box = makeField<SpinBox>(name);
    box->setRange(least, most);
    box->setSuffix(unit);
    return box;
}

} // namespace workaday
