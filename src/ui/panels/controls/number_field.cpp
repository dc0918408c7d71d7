#include "ui/panels/controls/number_field.h"

#include "ui/document/clock_words.h"

#include <QLineEdit>
#include <QRegularExpression>

#include <cmath>

namespace workaday {
namespace {

constexpr int kDecimals = 6;
constexpr double kLastDecimal = 1e-6;

std::optional<double> readHoursAndMinutes(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral(R"(^([-+]?)(\d+):([0-5]\d)$)"));
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const double hours = match.captured(2).toDouble() + match.captured(3).toDouble() / 60;
    // Upward, or a clock would show 8:20 as 08:19.
    const double rounded = std::ceil(hours / kLastDecimal - 0.01) * kLastDecimal;
    return match.captured(1) == u"-" ? -rounded : rounded;
}

/// "10,000" and "10.000" can mean only one thing where there are no fractions.
QString withoutThousandsMarks(QString text) {
    static const QRegularExpression grouped(QStringLiteral(R"(^[1-9]\d{0,2}([,. ]\d{3})+$)"));
    return grouped.match(text).hasMatch() ? text.remove(',').remove('.').remove(' ') : text;
}

std::optional<double> readDecimal(QString text, QLocale locale) {
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isNumber = false;
    double number = locale.toDouble(text, &isNumber);
    if (!isNumber)
        number = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number + 0.0) : std::nullopt;
}

} // namespace

NumberField::NumberField(const Parameter& parameter, Refusal refuse)
    : isWhole_(parameter.type == ValueType::Whole), isClock_(parameter.unit == "o'clock"),
      isHours_(isClock_ || parameter.unit == "h"), refuse_(std::move(refuse)) {
    const Range range = parameter.range;
    setDecimals(isWhole_ ? 0 : kDecimals);
    setRange(range.least, range.most);
    setSingleStep(isWhole_ || range.most - range.least > 20 ? 1 : 0.01);
    setKeyboardTracking(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("000000000")));
    // From then on, undo is the document's.
    connect(this, &QDoubleSpinBox::editingFinished, this, [this] { lineEdit()->setModified(false); });
}

double NumberField::number() const {
    return QString::number(value(), 'f', decimals()).toDouble();
}

std::optional<double> NumberField::read(const QString& typed) const {
    const QString text = typed.trimmed().replace(u'−', u'-');
    if (isHours_ && text.contains(':'))
        return readHoursAndMinutes(text);
    return readDecimal(isWhole_ ? withoutThousandsMarks(text) : text, locale());
}

/// With no trailing zeros. An hour that falls between two minutes stays a number.
QString NumberField::textFromValue(double value) const {
    if (isClock_ && std::abs(value - std::round(value * 60) / 60) < kLastDecimal)
        return clockTextOf(value);
    return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

double NumberField::valueFromText(const QString& text) const {
    if (text == textFromValue(value()))
        return value();
    return QString::number(read(text).value_or(value()), 'f', decimals()).toDouble();
}

/// Never Invalid: Qt would drop that key, and the keys that are left would make another number.
QValidator::State NumberField::validate(QString& text, int& /*position*/) const {
    const std::optional<double> typed = read(text);
    const bool fits =
        typed && *typed >= minimum() && *typed <= maximum() && (!isWhole_ || *typed == std::round(*typed));
    return fits ? QValidator::Acceptable : QValidator::Intermediate;
}

/// Qt calls this when typing ends on a text that is not acceptable.
void NumberField::fixup(QString& text) const {
    if (text.trimmed().isEmpty())
        return;
    const std::optional<double> typed = read(text);
    refuse_(typed ? Value(*typed) : Value(text.toStdString()));
}

} // namespace workaday
