#include "ui/panels/value_controls.h"

#include "scenario/parameters.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>

#include <cmath>

namespace workaday {
namespace {

constexpr int kSliderSteps = 100;

/// Ignores the wheel unless it has the focus, or scrolling a panel would turn whatever passed under the
/// pointer.
template <typename Control>
class Steady : public Control {
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::Wheel || this->hasFocus())
            return Control::event(event);
        event->ignore();
        return false;
    }
};

class NumberField final : public Steady<QDoubleSpinBox> {
public:
    explicit NumberField(const Parameter& parameter) {
        const Range range = parameter.range;
        const bool isWhole = parameter.type == ValueType::Whole;
        setDecimals(isWhole ? 0 : 6);
        setRange(range.least, range.most);
        setSingleStep(isWhole || range.most - range.least > 12 ? 1 : 0.01);
        setKeyboardTracking(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("000000000")));
    }

    /// As shown: stepping by the arrows leaves noise in the last digits of value().
    double number() const { return QString::number(value(), 'f', decimals()).toDouble(); }

private:
    /// With no trailing zeros.
    QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

template <typename Widget, typename Show>
ValueControl controlOf(Widget* widget, Show show) {
    return {widget, [=](const Value& value) {
                const QSignalBlocker blocker(widget);
                show(value);
            }};
}

QString textIn(const Value& value) {
    return QString::fromStdString(std::get<std::string>(value));
}

ValueControl switchControl(const ValueListener& listener) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus); // after a click, Space should still pause
    QObject::connect(box, &QCheckBox::toggled, box, [=](bool isOn) { listener(isOn, false); });
    return controlOf(box, [=](const Value& value) { box->setChecked(std::get<bool>(value)); });
}

ValueControl choiceControl(const std::vector<std::string>& choices, const ValueListener& listener) {
    auto* box = new Steady<QComboBox>;
    for (const std::string& choice : choices)
        box->addItem(QString::fromStdString(choice));
    box->setMinimumContentsLength(7);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [=](int index) { listener(choices[static_cast<std::size_t>(index)], false); });
    return controlOf(box, [=](const Value& value) { box->setCurrentText(textIn(value)); });
}

ValueControl numberControl(const Parameter& parameter, const ValueListener& listener) {
    auto* field = new NumberField(parameter);
    QObject::connect(field, &QDoubleSpinBox::valueChanged, field, [=] { listener(field->number(), false); });
    return controlOf(field, [=](const Value& value) { field->setValue(std::get<double>(value)); });
}

QWidget* sideBySide(QWidget* left, QWidget* right) {
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    return both;
}

ValueControl spanControl(const Parameter& parameter, const ValueListener& listener) {
    auto* from = new NumberField(parameter);
    auto* to = new NumberField(parameter);
    for (NumberField* field : {from, to})
        QObject::connect(field, &QDoubleSpinBox::valueChanged, field,
                         [=] { listener(Span{from->number(), to->number()}, false); });
    return {sideBySide(from, to), [=](const Value& value) {
                const QSignalBlocker blockers[] = {QSignalBlocker(from), QSignalBlocker(to)};
                from->setValue(std::get<Span>(value).from);
                to->setValue(std::get<Span>(value).to);
            }};
}

/// A list is typed with commas between its items; an item with a comma in it stands in double quotes.
QString joinItems(const std::vector<std::string>& items) {
    QStringList shown;
    for (const std::string& item : items) {
        QString text = QString::fromStdString(item);
        const bool needsQuotes = text.contains(',') || text.contains('"');
        shown.append(needsQuotes ? '"' + text.replace('"', QStringLiteral("\"\"")) + '"' : text);
    }
    return shown.join(QStringLiteral(", "));
}

std::vector<std::string> splitItems(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral(R"re(\s*"((?:[^"]|"")*)"|([^,]+))re"));
    std::vector<std::string> items;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const QString item = match.captured(1).replace(QStringLiteral("\"\""), QStringLiteral("\"")) +
                             match.captured(2).trimmed();
        if (!item.isEmpty())
            items.push_back(item.toStdString());
    }
    return items;
}

ValueControl textControl(bool isList, const ValueListener& listener) {
    auto* field = new QLineEdit;
    QObject::connect(field, &QLineEdit::editingFinished, field, [=] {
        if (!field->isModified())
            return;
        field->setModified(false);
        listener(isList ? Value(splitItems(field->text())) : Value(field->text().toStdString()), false);
    });
    return controlOf(field, [=](const Value& value) {
        if (field->isModified())
            return; // it is being typed in, and the change was to another parameter
        field->setText(isList ? joinItems(std::get<std::vector<std::string>>(value)) : textIn(value));
        field->setCursorPosition(0);
    });
}

ValueControl colourControl(const ValueListener& listener) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, button, [=] {
        auto* dialog = new QColorDialog(QColor(button->text()), button);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, button,
                         [=](const QColor& colour) { listener(colour.name().toStdString(), false); });
        dialog->open();
    });
    return controlOf(button, [=](const Value& value) {
        const QString name = textIn(value);
        QPixmap swatch(12, 12);
        swatch.fill(name.isEmpty() ? QColor(Qt::transparent) : QColor(name));
        button->setIcon(swatch);
        button->setText(name.isEmpty() ? QPushButton::tr("Automatic") : name);
    });
}

/// Two significant digits, which is all that a hand on a slider can mean.
double rounded(double number) {
    return QString::number(number, 'g', 2).toDouble();
}

} // namespace

/// Over a wide range the scale is cubic, so that small values get their share of its length.
ValueControl makeSliderControl(const Parameter& parameter, const ValueListener& listener) {
    const Range range = parameter.range;
    const double power = range.most > 2 && parameter.unit != "o'clock" ? 3 : 1;
    const bool isWhole = parameter.type == ValueType::Whole;
    auto* slider = new Steady<QSlider>;
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, kSliderSteps);

    const auto isUnderWay = std::make_shared<bool>(false);
    QObject::connect(slider, &QSlider::sliderReleased, slider, [=] { *isUnderWay = false; });
    QObject::connect(slider, &QSlider::valueChanged, slider, [=](int step) {
        const double share = std::pow(static_cast<double>(step) / kSliderSteps, power);
        const double number =
            std::clamp(rounded(std::lerp(range.least, range.most, share)), range.least, range.most);
        listener(isWhole ? std::round(number) : number, std::exchange(*isUnderWay, slider->isSliderDown()));
    });
    return controlOf(slider, [=](const Value& value) {
        const double share = (std::get<double>(value) - range.least) / (range.most - range.least);
        if (!slider->isSliderDown())
            slider->setValue(qRound(std::pow(share, 1 / power) * kSliderSteps));
    });
}

ValueControl makeValueControl(const Parameter& parameter, const Scenario& scenario,
                              const ValueListener& listener) {
    switch (parameter.type) {
    case ValueType::Switch: return switchControl(listener);
    case ValueType::Choice: return choiceControl(parameter.choices, listener);
    case ValueType::ActivityName:
        return choiceControl(findCollection("activities")->names(scenario), listener);
    case ValueType::Whole:
    case ValueType::Number: return numberControl(parameter, listener);
    case ValueType::Span:
    case ValueType::ClockSpan: return spanControl(parameter, listener);
    case ValueType::Colour: return colourControl(listener);
    case ValueType::Text:
    case ValueType::TextList: break;
    }
    return textControl(parameter.type == ValueType::TextList, listener);
}

} // namespace workaday
