// A field for one number. It takes every key, and then applies what was typed or refuses it whole.
#pragma once

#include "scenario/parameter.h"
#include "ui/panels/controls/steady.h"

#include <QDoubleSpinBox>

#include <optional>

namespace workaday {

/// Either decimal mark will do, and hours can be typed as 8:30. Hours of the day are also shown so.
class NumberField final : public Steady<QDoubleSpinBox> {
public:
    /// Hears of a number that is out of range, or of a text that is no number. The field keeps its value.
    using Refusal = std::function<void(const Value& typed)>;

    NumberField(const Parameter& parameter, Refusal refuse);

    /// As shown: stepping by the arrows leaves noise in the last digits of value().
    double number() const;

private:
    std::optional<double> read(const QString& typed) const;

    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;

    bool isWhole_;
    bool isClock_;
    bool isHours_;
    Refusal refuse_;
};

} // namespace workaday
