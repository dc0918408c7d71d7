#include "ui/panels/scenario/parameter_row.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/controls/parameter_editor.h"
#include "ui/panels/controls/response_plot.h"
#include "ui/panels/controls/script_editor.h"
#include "ui/panels/icons.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace workaday {
namespace {

/// Past this a slider could not tell one value from the next in any useful way.
constexpr double kWidestSlider = 1e8;
constexpr int kShortNameLetters = 11;

bool hasSlider(const Parameter& parameter) {
    return (parameter.type == ValueType::Number || parameter.type == ValueType::Whole) &&
           parameter.range.most <= kWidestSlider && parameter.parts.front() != "options";
}

bool repeatsOwnActivity(const Scenario& scenario, const Key& key) {
    return key.size() == 4 && key[2] == "also_offers" &&
           valueAt(scenario, {key[0], key[1], "activity"}) == Value(key[3]);
}

bool shapesZonesOfLand(const Scenario& scenario, const Key& key) {
    return scenario.city.kind == CityKind::Land &&
           (key == Key{"city", "centre_reach"} || key == Key{"city", "ring_reach"});
}

/// An option has a choice or a number, never both.
bool isOtherSortOfOption(const Scenario& scenario, const Key& key) {
    if (key.size() != 3 || key[0] != "options")
        return false;
    return key[2] ==
           (scenario.options[findNamed(scenario.options, key[1])].choices.empty() ? "choice" : "number");
}

/// For a value that has no effect.
QString whyIdle(const Scenario& scenario, const Key& key) {
    if (isOtherSortOfOption(scenario, key))
        return key[2] == "choice" ? ParameterRow::tr("It has no choices.")
                                  : ParameterRow::tr("It has choices instead.");
    if (shapesZonesOfLand(scenario, key))
        return ParameterRow::tr("Empty land has no zones.");
    if (repeatsOwnActivity(scenario, key))
        return ParameterRow::tr("The place offers this already.");
    Key sibling = key;
    sibling.back() = parameterOf(key).condition.sibling;
    return ParameterRow::tr("It has no effect while “%1” is “%2”.")
        .arg(localised(parameterOf(sibling).label),
             localised(std::get<std::string>(valueAt(scenario, sibling))).replace('_', ' '));
}

} // namespace

ParameterRow::ParameterRow(Document& document, const Key& key, Value byDefault, ScriptDrafts& drafts,
                           const QString& shortName)
    : document_(document), key_(key), default_(std::move(byDefault)), name_(makePlainLabel()),
      reset_(new QToolButton), idleNote_(makeHint()), trouble_(makeWarningLabel()) {
    const Parameter& parameter = parameterOf(key);
    QWidget* editor = parameter.type == ValueType::Steps ? new ScriptEditor(document, key, drafts)
                                                         : makeParameterEditor(document, key);
    setObjectName("row:" + editor->objectName());
    name_->setText(shortName.isEmpty() ? labelOf(parameter) : shortName);
    name_->setToolTip(editor->toolTip());
    trouble_->setObjectName("trouble");
    trouble_->setFont(smallFont(font()));
    idleNote_->setFont(smallFont(font()));
    makeReset();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(shortName.isEmpty() ? QMargins(12, 2, 2, 3) : QMargins(20, 0, 2, 1));
    layout->setSpacing(2);
    auto* title = new QHBoxLayout;
    layout->addLayout(title);
    const bool isOneLine =
        !shortName.isEmpty() || parameter.type == ValueType::Switch || parameter.type == ValueType::Colour;
    QHBoxLayout* controls = isOneLine ? title : new QHBoxLayout;
    title->addWidget(name_, shortName.isEmpty() ? 1 : 0);
    if (!shortName.isEmpty())
        name_->setFixedWidth(kShortNameLetters * fontMetrics().averageCharWidth());
    else if (QLabel* note = makeRestartNote(parameter))
        title->addWidget(note);
    if (hasSlider(parameter))
        controls->addWidget(makeParameterSlider(document, key), 3);
    controls->addWidget(editor, parameter.type == ValueType::Switch && shortName.isEmpty() ? 0 : 2);
    title->addWidget(reset_);
    if (!isOneLine) {
        controls->setContentsMargins(0, 0, 4, 0);
        layout->addLayout(controls);
    }
    if (parameter.key == "considerations.*.curve")
        layout->addWidget(new ResponsePlot(document, key[1]));
    layout->addWidget(idleNote_);
    layout->addWidget(trouble_);

    const QString spoken =
        shortName.isEmpty() ? name_->text() : tr("%1: %2").arg(labelOf(parameter), shortName);
    for (QWidget* control : findChildren<QWidget*>())
        if (control->focusPolicy() != Qt::NoFocus && control->accessibleName().isEmpty())
            control->setAccessibleName(control == reset_ ? tr("Reset %1").arg(spoken) : spoken);

    connect(&document, &Document::scenarioChanged, this, &ParameterRow::reflectValue);
    connect(&document, &Document::refused, this, [this](const Key& refused, const QString& reason) {
        if (refused != key_)
            return;
        trouble_->setText(tr("⚠ Not changed: %1").arg(reason));
        trouble_->show();
    });
    reflectValue();
}

bool ParameterRow::hasEffect(const Scenario& scenario, const Key& key) {
    return matters(scenario, key) && !repeatsOwnActivity(scenario, key) &&
           !shapesZonesOfLand(scenario, key) && !isOtherSortOfOption(scenario, key);
}

QString ParameterRow::labelOf(const Parameter& parameter) {
    const QString label = localised(parameter.label);
    return parameter.unit.empty() ? label : tr("%1, %2").arg(label, localised(parameter.unit));
}

QLabel* ParameterRow::makeRestartNote(const Parameter& parameter) {
    if (parameter.applies != Applies::Restart)
        return nullptr;
    QLabel* note = makeHint(tr("restarts"));
    note->setFont(smallFont(note->font()));
    note->setToolTip(tr("Changing it starts a new run from day 1"));
    return note;
}

void ParameterRow::makeReset() {
    reset_->setIcon(iconOf(Glyph::Restart));
    reset_->setIconSize({12, 12});
    reset_->setAutoRaise(true);
    reset_->setFixedSize(fontMetrics().height() + 3, fontMetrics().height() + 3);
    reset_->setToolTip(
        tr("<p>Reset to %1</p>").arg(QString::fromUtf8(formatValue(default_)).toHtmlEscaped()));
    QSizePolicy keepsItsRoom = reset_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsItsRoom);
    connect(reset_, &QToolButton::clicked, this, [this] { document_.edit({key_, default_}); });
}

void ParameterRow::reflectValue() {
    const Scenario& scenario = document_.scenario();
    const bool hasDefault = !parameterOf(key_).isRequired || default_ != Value(std::string());
    const bool differs = hasDefault && valueAt(scenario, key_) != default_;
    QFont marked;
    marked.setBold(differs);
    name_->setFont(marked);
    // One stray click should not wipe out a page of rules.
    reset_->setVisible(differs && parameterOf(key_).type != ValueType::LongText);

    const bool isIdle = !hasEffect(scenario, key_);
    name_->setForegroundRole(isIdle ? QPalette::PlaceholderText : QPalette::WindowText);
    idleNote_->setText(isIdle ? whyIdle(scenario, key_) : QString());
    idleNote_->setVisible(isIdle);

    QStringList warnings;
    for (const Problem& warning : document_.warnings())
        if (warning.keys.front() == key_)
            warnings.append(tr("⚠ %1").arg(QString::fromStdString(warning.message)));
    trouble_->setText(warnings.join('\n'));
    trouble_->setVisible(!warnings.isEmpty());
}

} // namespace workaday
