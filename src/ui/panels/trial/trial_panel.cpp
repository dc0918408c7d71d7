#include "ui/panels/trial/trial_panel.h"

#include "analysis/term_words.h"
#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/controls/steady.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/trial/trial_slider.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace workaday {
namespace {

/// Blue and orange, which colour-blind eyes tell apart too.
constexpr std::array<QRgb, 2> kOptionColours{0x2f7fd6, 0xe8890c};

QString letterOf(std::size_t option) {
    return option == 0 ? TrialPanel::tr("A") : TrialPanel::tr("B");
}

TrialSlider* makeLevelSlider(const QString& name) {
    return new TrialSlider(name, 100, 0.01, [](double level) { return QLocale().toString(level, 'f', 2); });
}

/// What was chosen stays so if it is still there.
void offer(QComboBox& box, const QStringList& choices, int fallback) {
    const QSignalBlocker blocker(box);
    const qsizetype kept = choices.indexOf(box.currentText());
    box.clear();
    box.addItems(choices);
    box.setCurrentIndex(kept >= 0 ? static_cast<int>(kept) : std::min(fallback, box.count() - 1));
}

QComboBox* makeChoice(const QString& name) {
    auto* box = new Steady<QComboBox>;
    box->setAccessibleName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

TrialPanel::TrialPanel(Document& document)
    : document_(document), verdict_(makeHeading()), caveat_(makeWarningLabel()),
      group_(makeChoice(tr("Group"))) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(3);
    verdict_->setObjectName("verdict");
    column->addWidget(verdict_);
    caveat_->setObjectName("caveat");
    caveat_->setText(tr("This is how the needs head would choose. These people follow the rules instead."));
    column->addWidget(caveat_);
    for (std::size_t index = 0; index < options_.size(); ++index)
        options_[index] = addOptionForm(*column, index);
    column->addSpacing(6);
    column->addWidget(makeHeading(tr("The person")));
    column->addWidget(group_);
    hour_ = addSlider(*column,
                      new TrialSlider(tr("Hour"), 95, 0.25,
                                      [](double hour) { return Wording::clock(Time(clockHour(hour))); }),
                      "hour");
    otherLevels_ = addSlider(*column, makeLevelSlider(tr("Other needs")), "otherLevels");
    column->addWidget(makeHint(tr("The strip under a slider has the colour of the winner at each value.")));
    column->addStretch();

    listChoices();
    hour_->setValue(12);
    options_[0].level->setValue(0.8);
    options_[0].walk->setValue(40);
    options_[1].level->setValue(0.72);
    options_[1].walk->setValue(5);
    setWidget(content);
    scrollAsForm(*this);
    connect(group_, &QComboBox::currentIndexChanged, this, &TrialPanel::refresh);
    connect(&document, &Document::scenarioReplaced, this, &TrialPanel::listChoices);
    connect(&document, &Document::scenarioChanged, this, &TrialPanel::refresh);
}

void TrialPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

TrialPanel::OptionForm TrialPanel::addOptionForm(QBoxLayout& column, std::size_t index) {
    const QString letter = letterOf(index);
    const QString id = QString::number(index);
    OptionForm form{.activity = makeChoice(tr("The activity of option %1").arg(letter)),
                    .isCurrent = new QCheckBox(tr("Already under way")),
                    .marks = makePlainLabel()};
    auto* badge = new QLabel(QStringLiteral("<b style='color:%1'>■ %2</b>")
                                 .arg(QColor(kOptionColours[index]).name(), letter.toHtmlEscaped()));
    auto* title = new QHBoxLayout;
    title->addWidget(badge);
    title->addWidget(form.activity, 1);
    column.addSpacing(6);
    column.addLayout(title);
    form.level = addSlider(column, makeLevelSlider(tr("Need")), "level" + id);
    form.level->setToolTip(
        tr("The level of the needs that it serves. One that both options serve has the higher level."));
    form.walk = addSlider(column,
                          new TrialSlider(tr("Walk"), 120, 1,
                                          [](double minutes) { return tr("%L1 min").arg(qRound(minutes)); }),
                          "walk" + id);
    form.activity->setObjectName("activity" + id);
    form.isCurrent->setFocusPolicy(Qt::TabFocus);
    form.marks->setObjectName("marks" + id);
    form.marks->setFont(smallFont(font()));
    form.marks->setMinimumHeight(2 * form.marks->fontMetrics().lineSpacing());
    form.marks->setAlignment(Qt::AlignTop);
    column.addWidget(form.isCurrent);
    column.addWidget(form.marks);
    connect(form.activity, &QComboBox::currentIndexChanged, this, &TrialPanel::refresh);
    connect(form.isCurrent, &QCheckBox::toggled, this, &TrialPanel::refresh);
    return form;
}

TrialSlider* TrialPanel::addSlider(QBoxLayout& column, TrialSlider* slider, const QString& objectName) const {
    slider->setObjectName(objectName);
    column.addWidget(slider);
    connect(slider, &TrialSlider::moved, this, &TrialPanel::refresh);
    return slider;
}

void TrialPanel::listChoices() {
    QStringList activities;
    for (const Activity& activity : document_.scenario().activities)
        activities.append(QString::fromStdString(activity.name));
    offer(*options_[0].activity, activities, 0);
    offer(*options_[1].activity, activities, 1);
    QStringList groups{tr("(in no group)")};
    for (const Group& group : document_.scenario().groups)
        groups.append(QString::fromStdString(group.name));
    offer(*group_, groups, 0);
    group_->setVisible(groups.size() > 1);
}

Trial TrialPanel::trial() const {
    Trial trial{.group = group_->currentIndex() > 0 ? GroupId(group_->currentIndex() - 1) : GroupId(),
                .hour = hour_->value(),
                .otherLevels = otherLevels_->value()};
    std::ranges::transform(options_, trial.options.begin(), [](const OptionForm& form) {
        return Trial::Option{ActivityId(form.activity->currentIndex()), form.level->value(),
                             form.walk->value(), form.isCurrent->isChecked()};
    });
    return trial;
}

void TrialPanel::refresh() {
    if (!isVisible())
        return;
    caveat_->setVisible(document_.model().profileOf(trial().group).head == HeadKind::Rules);
    if (document_.scenario().activities.empty()) {
        verdict_->setText(tr("Add an activity to try it here."));
        return;
    }
    const Verdict verdict = weigh(document_.model(), trial());
    verdict_->setText(describe(verdict));
    for (std::size_t index = 0; index < options_.size(); ++index) {
        options_[index].marks->setText(describe(verdict.marks[index]));
        showFlips(*options_[index].level,
                  [=](Trial& varied) -> double& { return varied.options[index].level; });
        showFlips(*options_[index].walk,
                  [=](Trial& varied) -> double& { return varied.options[index].walkMinutes; });
    }
    showFlips(*hour_, &Trial::hour);
    showFlips(*otherLevels_, &Trial::otherLevels);
}

QString TrialPanel::describe(const Verdict& verdict) const {
    if (!verdict.winner)
        return tr("Neither would be taken.");
    const Verdict::Marks& loser = verdict.marks[1 - *verdict.winner];
    const QString winner = letterOf(*verdict.winner);
    if (!loser.isOnOffer())
        return tr("%1 wins, as the only one on offer.").arg(winner);
    return tr("%1 wins by %2.")
        .arg(winner, QString::fromStdString(formatScore(verdict.marks[*verdict.winner].score - loser.score)));
}

QString TrialPanel::describe(const Verdict::Marks& marks) const {
    switch (marks.obstacle) {
    case Verdict::Obstacle::OfferedNowhere: return tr("Not on offer: no place that is built offers it.");
    case Verdict::Obstacle::NoWeight: return tr("Not on offer: its weight is 0.");
    case Verdict::Obstacle::Closed: return tr("Not on offer: its places are closed at the hour of arrival.");
    case Verdict::Obstacle::Satisfied: return tr("Not on offer: it serves no need that is unsatisfied.");
    case Verdict::Obstacle::BelowThreshold:
        return tr("Not on offer: it serves no need that is past its threshold.");
    case Verdict::Obstacle::None: break;
    }
    return QString::fromStdString(spellOut(marks.score, marks.terms, document_.scenario()));
}

void TrialPanel::showFlips(TrialSlider& slider, const std::function<double&(Trial&)>& variable) {
    Trial varied = trial();
    const auto winnerAt = [&](double value) {
        variable(varied) = value;
        return weigh(document_.model(), varied).winner;
    };
    const std::optional<std::size_t> present = winnerAt(slider.value());
    QString words;
    if (const std::optional<double> flip = nearestChange(
            slider.value(), slider.range(), [&](double value) { return winnerAt(value) != present; })) {
        const std::optional<std::size_t> other = winnerAt(*flip);
        words = (*flip > slider.value() ? tr("%1 above %2") : tr("%1 below %2"))
                    .arg(other ? letterOf(*other) : tr("neither"), slider.describe(*flip));
    }
    slider.showWinners(
        [&](double value) {
            const std::optional<std::size_t> winner = winnerAt(value);
            return winner ? QColor(kOptionColours[*winner]) : ruleColour(palette());
        },
        words);
}

} // namespace workaday
