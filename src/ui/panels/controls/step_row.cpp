#include "ui/panels/controls/step_row.h"

#include "base/phrase.h"
#include "scenario/parameters.h"
#include "ui/document/look.h"
#include "ui/panels/controls/number_field.h"
#include "ui/panels/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QPainter>
#include <QStatusTipEvent>

namespace workaday {
namespace {

constexpr Span kFirstMinutes{30, 30};
constexpr double kFirstAmount = 10;
constexpr double kMostAmount = 1'000'000;

QComboBox* makeStepChoice(const char* name) {
    auto* box = new Steady<QComboBox>;
    box->setObjectName(name);
    return box;
}

} // namespace

StepRow::StepRow(const Scenario& scenario, std::string script, int number)
    : scenario_(scenario), script_(std::move(script)), verb_(makeStepChoice("verb")),
      name_(makeStepChoice("name")), hasNumber_(new QCheckBox),
      least_(makeField("least", kLongestStepMinutes, &StepRow::takeLeast)),
      most_(makeField("most", kLongestStepMinutes, &StepRow::takeMost)),
      amount_(makeField("amount", kMostAmount, &StepRow::takeAmount)), dash_(new QLabel(QStringLiteral("–"))),
      unit_(new QLabel(tr("min"))) {
    for (std::size_t index = 0; index < kVerbs.size(); ++index) {
        verb_->addItem(wordFor(static_cast<Verb>(index)));
        verb_->setItemData(verb_->count() - 1, helpFor(static_cast<Verb>(index)), Qt::ToolTipRole);
    }
    verb_->setMaxVisibleItems(verb_->count());
    verb_->setAccessibleName(tr("Step %1: action").arg(number));
    name_->setAccessibleName(tr("Step %1: what or where").arg(number));
    least_->setAccessibleName(tr("Step %1: least minutes").arg(number));
    most_->setAccessibleName(tr("Step %1: most minutes").arg(number));
    amount_->setAccessibleName(tr("Step %1: amount").arg(number));
    hasNumber_->setAccessibleName(tr("Step %1: state a time or an amount").arg(number));
    hasNumber_->setFocusPolicy(Qt::TabFocus); // after a click, Space should still pause
    layOut(number);

    connect(verb_, &QComboBox::activated, this, &StepRow::takeVerb);
    connect(name_, &QComboBox::activated, this, [this] {
        emit edited({step_.verb, name_->currentData().toString().toStdString(), step_.minutes});
    });
    connect(hasNumber_, &QCheckBox::clicked, this, &StepRow::takeOwnNumber);
}

QString StepRow::wordFor(Verb verb) {
    const std::array<QString, kVerbs.size()> words{
        tr("remember"), tr("answer"), tr("reserve"), tr("go"),  tr("queue"),  tr("sit"), tr("do"),
        tr("pay"),      tr("mend"),   tr("leave"),   tr("run"), tr("repeat"), tr("pick")};
    return words[static_cast<std::size_t>(verb)];
}

QString StepRow::helpFor(Verb verb) {
    switch (verb) {
    case Verb::Remember: return tr("Chooses an open place for the activity, and keeps it as the target.");
    case Verb::Answer: return tr("Waits for a repair request, and keeps its place as the target.");
    case Verb::Reserve: return tr("Has a seat kept at the place that the next step goes to, if it can.");
    case Verb::Go: return tr("Goes home, to their job, or to the target.");
    case Verb::Queue: return tr("Waits in line if the place is full, instead of being turned away.");
    case Verb::Sit: return tr("Takes a seat, for the “do” after it or else for what the place offers.");
    case Verb::Do:
        return tr("Does it where they are. With no set time, until they are served or the entry is over.");
    case Verb::Pay: return tr("Pays the place where they are: its price, or a set amount.");
    case Verb::Mend: return tr("Takes all wear off the place where they are.");
    case Verb::Leave: return tr("Leaves the city through a gate, for a set time or until the entry is over.");
    case Verb::Run: return tr("Follows another script, and then goes on with this one.");
    case Verb::Pick: return tr("Picks any place of that kind by chance, and keeps it as the target.");
    case Verb::Repeat: break;
    }
    return tr("Goes back to the first step.");
}

NumberField* StepRow::makeField(const char* name, double most, void (StepRow::*take)(double)) {
    const Parameter parameter{.type = ValueType::Number, .range = {0, most}};
    auto* field = new NumberField(parameter, [this, parameter](const Value& typed) {
        emit mistyped(
            QString::fromStdString(say("cannot be {}; use {}", formatValue(typed), parameter.expectation())));
    });
    field->setObjectName(name);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000")));
    connect(field, &NumberField::valueChanged, this, [=, this] { (this->*take)(field->number()); });
    return field;
}

void StepRow::layOut(int number) {
    QLabel* label = makeHint(locale().toString(number));
    label->setFont(smallFont(font()));
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(QStringLiteral("00")));
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* action = new QHBoxLayout;
    action->addWidget(verb_);
    action->addWidget(name_, 1);
    action->addStretch();
    auto* numbers = new QHBoxLayout;
    for (QWidget* part : QWidgetList{hasNumber_, least_, dash_, most_, unit_, amount_})
        numbers->addWidget(part, qobject_cast<QAbstractSpinBox*>(part) ? 1 : 0);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 2, 2);
    grid->setSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(label, 0, 0);
    grid->addLayout(action, 0, 1);
    grid->addLayout(numbers, 1, 1);
}

QList<std::pair<std::string, QString>> StepRow::choicesFor(Verb verb) const {
    if (verb == Verb::Go)
        return {{"home", tr("home")}, {"job", tr("to their job")}, {"target", tr("to the target")}};
    QList<std::pair<std::string, QString>> choices;
    if (verb == Verb::Do)
        choices.append({{}, tr("(as offered)")});
    if (const Collection* list = findCollection(listNamedBy(verb)))
        for (const std::string& name : list->names(scenario_))
            choices.append({name, QString::fromStdString(name)});
    return choices;
}

void StepRow::display(const Step& step) {
    const bool needsChoices = step.verb != step_.verb || name_->count() == 0;
    if (step.verb != step_.verb && isAncestorOf(window()->focusWidget())) {
        QStatusTipEvent tip(helpFor(step.verb)); // for the help line, which follows only the focus otherwise
        QCoreApplication::sendEvent(this, &tip);
    }
    step_ = step;
    verb_->setCurrentIndex(static_cast<int>(step.verb));
    for (QWidget* control : controls())
        control->setAccessibleDescription(helpFor(step.verb));
    if (needsChoices) {
        name_->clear();
        for (const auto& [name, text] : choicesFor(step.verb))
            name_->addItem(text, QString::fromStdString(name));
    }
    name_->setCurrentIndex(name_->findData(QString::fromStdString(step.name)));
    name_->setToolTip("<p>" + name_->currentText().toHtmlEscaped() + "</p>");
    name_->setVisible(name_->count() > 0);

    const bool isPaying = step.verb == Verb::Pay;
    hasNumber_->setVisible(isPaying || step.verb == Verb::Do || step.verb == Verb::Leave);
    hasNumber_->setChecked(step.minutes || step.amount);
    hasNumber_->setText(isPaying ? tr("a set amount") : step.minutes ? tr("for") : tr("for a set time"));
    for (QWidget* part : QWidgetList{least_, dash_, most_, unit_})
        part->setVisible(step.minutes.has_value());
    amount_->setVisible(step.amount.has_value());
    const Span minutes = step.minutes.value_or(kFirstMinutes);
    for (const auto& [field, number] : {std::pair(least_, minutes.from), std::pair(most_, minutes.to),
                                        std::pair(amount_, step.amount.value_or(kFirstAmount))}) {
        const QSignalBlocker blocker(field);
        field->setValue(number);
    }
}

void StepRow::setCurrent(bool isCurrent) {
    isCurrent_ = isCurrent;
    update();
}

QWidgetList StepRow::controls() const {
    return {verb_, name_, hasNumber_, least_, most_, amount_};
}

/// It keeps what still makes sense under the new action.
void StepRow::takeVerb(int index) {
    Step step{static_cast<Verb>(index)};
    if (step.verb == step_.verb)
        return;
    auto choices = choicesFor(step.verb);
    if (step.verb == Verb::Run && choices.size() > 1)
        choices.removeIf([this](const auto& choice) { return choice.first == script_; });
    const auto isFormer = [this](const auto& choice) { return choice.first == step_.name; };
    if (!choices.isEmpty())
        step.name = std::ranges::any_of(choices, isFormer) ? step_.name : choices.front().first;
    if (step.verb == Verb::Do || step.verb == Verb::Leave)
        step.minutes = step_.minutes;
    emit edited(step);
}

void StepRow::takeOwnNumber(bool hasOne) {
    Step step{step_.verb, step_.name};
    if (hasOne && step.verb == Verb::Pay)
        step.amount = kFirstAmount;
    else if (hasOne)
        step.minutes = kFirstMinutes;
    emit edited(step);
}

// Each end of the range pushes the other along, so that they can be typed in either order.
void StepRow::takeLeast(double minutes) {
    emit edited({step_.verb, step_.name, Span{minutes, std::max(minutes, most_->number())}});
}

void StepRow::takeMost(double minutes) {
    emit edited({step_.verb, step_.name, Span{std::min(minutes, least_->number()), minutes}});
}

void StepRow::takeAmount(double amount) {
    emit edited({.verb = Verb::Pay, .amount = amount});
}

void StepRow::paintEvent(QPaintEvent* /*event*/) {
    if (isCurrent_)
        QPainter(this).fillRect(rect(), selectionTint(palette()));
}

void StepRow::mousePressEvent(QMouseEvent* /*event*/) {
    verb_->setFocus(Qt::MouseFocusReason);
}

} // namespace workaday
