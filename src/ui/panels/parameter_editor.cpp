#include "ui/panels/parameter_editor.h"

#include "ui/document/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QSlider>

namespace workaday {
namespace {

constexpr int kSliderSteps = 100;

using Commit = std::function<void(Value)>;

struct Editor {
    QWidget* widget;
    std::function<void(const Value&)> display;
};

/// Otherwise scrolling a panel would turn whichever knob passed under the pointer.
class WheelGuard final : public QObject {
public:
    explicit WheelGuard(QWidget* editor) : QObject(editor) {
        if (editor->focusPolicy() == Qt::WheelFocus)
            editor->setFocusPolicy(Qt::StrongFocus);
        editor->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

Editor switchEditor(const Commit& commit) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus); // after a click, Space should still pause
    QObject::connect(box, &QCheckBox::toggled, box, commit);
    return {box, [box](const Value& value) { box->setChecked(std::get<bool>(value)); }};
}

Editor choiceEditor(const Parameter& parameter, const Commit& commit) {
    auto* box = new QComboBox;
    for (const std::string& choice : parameter.choices)
        box->addItem(QString::fromStdString(choice));
    QObject::connect(box, &QComboBox::currentTextChanged, box,
                     [commit](const QString& text) { commit(text.toStdString()); });
    return {box, [box](const Value& value) {
                box->setCurrentText(QString::fromStdString(std::get<std::string>(value)));
            }};
}

Editor wholeEditor(const Parameter& parameter, const Commit& commit) {
    auto* box = new QDoubleSpinBox; // a seed does not fit QSpinBox's int
    box->setDecimals(0);
    box->setRange(parameter.range.least, parameter.range.most);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance(QStringLiteral("000000000")));
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, commit);
    return {box, [box](const Value& value) { box->setValue(std::get<double>(value)); }};
}

Editor sliderEditor(const Parameter& parameter, const Commit& commit) {
    const Range range = parameter.range;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, kSliderSteps);
    QObject::connect(slider, &QSlider::valueChanged, slider, [=](int step) {
        commit(std::lerp(range.least, range.most, static_cast<double>(step) / kSliderSteps));
    });
    return {slider, [=](const Value& value) {
                slider->setValue(qRound((std::get<double>(value) - range.least) / (range.most - range.least) *
                                        kSliderSteps));
            }};
}

Editor editorFor(const Parameter& parameter, const Commit& commit) {
    switch (parameter.type) {
    case ValueType::Switch: return switchEditor(commit);
    case ValueType::Choice: return choiceEditor(parameter, commit);
    case ValueType::Whole: return wholeEditor(parameter, commit);
    case ValueType::Number: return sliderEditor(parameter, commit);
    default: throw std::logic_error("no control edits " + std::string(parameter.key));
    }
}

} // namespace

QWidget* makeParameterEditor(Document& document, const Key& key) {
    const Parameter& parameter = parameterOf(key);
    const Editor editor =
        editorFor(parameter, [&document, key](Value value) { document.edit({key, std::move(value)}); });
    new WheelGuard(editor.widget);
    editor.widget->setObjectName(QString::fromStdString(formatKey(key)));
    editor.widget->setToolTip(Document::tr("<p>%1</p><p>It can be %2.</p>")
                                  .arg(QString::fromStdString(std::string(parameter.help)).toHtmlEscaped(),
                                       QString::fromStdString(parameter.expectation()).toHtmlEscaped()));

    const auto follow = [&document, key, editor] {
        const QSignalBlocker blocker(editor.widget);
        editor.display(valueAt(document.scenario(), key));
    };
    QObject::connect(&document, &Document::scenarioChanged, editor.widget, follow);
    follow();
    return editor.widget;
}

} // namespace workaday
