#include "ui/panels/controls/value_controls.h"

#include "scenario/parameters.h"
#include "ui/panels/controls/knot_editor.h"
#include "ui/panels/controls/number_field.h"
#include "ui/panels/controls/steady.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace workaday {
namespace {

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

/// `choices` holds each value with the text that stands for it.
ValueControl choiceControl(const QList<std::pair<std::string, QString>>& choices,
                           const ValueListener& listener) {
    auto* box = new Steady<QComboBox>;
    for (const auto& [value, text] : choices)
        box->addItem(text, QString::fromStdString(value));
    box->setMinimumContentsLength(7);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [=](int index) { listener(choices[index].first, false); });
    return controlOf(box, [=](const Value& value) { box->setCurrentIndex(box->findData(textIn(value))); });
}

QList<std::pair<std::string, QString>> choicesOf(const Parameter& parameter, const Scenario& scenario) {
    QList<std::pair<std::string, QString>> choices;
    for (const std::string& word : parameter.choices)
        choices.append({word, localised(word).replace('_', ' ')});
    if (parameter.type == ValueType::Name) {
        choices.append({{}, '(' + localised(parameter.whenEmpty) + ')'});
        for (const std::string& name : findCollection(parameter.refersTo)->names(scenario))
            choices.append({name, QString::fromStdString(name)});
    }
    return choices;
}

ValueControl curveControl(const Parameter& parameter, const ValueListener& listener) {
    auto* editor = new KnotEditor(parameter.type == ValueType::DayCurve, parameter.range.most);
    QObject::connect(editor, &KnotEditor::edited, editor, listener);
    return controlOf(editor, [=](const Value& value) { editor->setKnots(std::get<Knots>(value)); });
}

/// The listener hears of a wrong entry too, so that it is refused in the same way as any other wrong value.
NumberField* makeNumberField(const Parameter& parameter, const ValueListener& listener) {
    return new NumberField(parameter, [listener](const Value& typed) { listener(typed, false); });
}

ValueControl numberControl(const Parameter& parameter, const ValueListener& listener) {
    auto* field = makeNumberField(parameter, listener);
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
    auto* from = makeNumberField(parameter, listener);
    auto* to = makeNumberField(parameter, listener);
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

/// The list has a workspace of its own.
ValueControl cityEditsControl() {
    QLabel* label = makeHint();
    return controlOf(label, [=](const Value& value) {
        const std::size_t count = std::get<std::vector<std::string>>(value).size();
        label->setText(count == 0 ? QLabel::tr("None yet. Build and bulldoze in the Edit workspace.")
                                  : QLabel::tr("%L1 so far. The Edit workspace lists them.").arg(count));
    });
}

/// The rules have a workspace of their own.
ValueControl rulesControl() {
    QLabel* label = makeHint();
    return controlOf(label, [=](const Value& value) {
        const QString text = textIn(value).trimmed();
        label->setText(
            text.isEmpty()
                ? QLabel::tr("None yet. Write them in the Rules workspace (F6).")
                : QLabel::tr("Lines: %L1. Edit them in the Rules workspace (F6).").arg(text.count('\n') + 1));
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

} // namespace

ValueControl makeValueControl(const Parameter& parameter, const Scenario& scenario,
                              const ValueListener& listener) {
    switch (parameter.type) {
    case ValueType::Switch: return switchControl(listener);
    case ValueType::Choice:
    case ValueType::Name: return choiceControl(choicesOf(parameter, scenario), listener);
    case ValueType::DayCurve:
    case ValueType::Curve: return curveControl(parameter, listener);
    case ValueType::Whole:
    case ValueType::Number: return numberControl(parameter, listener);
    case ValueType::Span:
    case ValueType::ClockSpan: return spanControl(parameter, listener);
    case ValueType::Colour: return colourControl(listener);
    case ValueType::Weekdays: return makeWeekdayControl(listener);
    case ValueType::CityEdits: return cityEditsControl();
    case ValueType::LongText: return rulesControl(); // a table's rows have TableControl
    case ValueType::Steps: // the Scenario dock has ScriptEditor, which needs the document
    case ValueType::Text:
    case ValueType::TextList: break;
    }
    return textControl(parameter.type != ValueType::Text, listener);
}

} // namespace workaday
