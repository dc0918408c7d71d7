#include "ui/panels/compare/heads_panel.h"

#include "analysis/head_trials.h"
#include "ui/charts/day_charts.h"
#include "ui/charts/plot.h"
#include "ui/document/run_list.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QPushButton>

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kStatusInterval(200);
/// With more, the three runs take long enough to wait for a word from the user.
constexpr int kMostPeopleUnasked = 5000;

} // namespace

HeadsPanel::HeadsPanel(Document& document)
    : Panel(document), status_(makeHint()), start_(new QPushButton(tr("Run the three heads"))) {
    start_->setObjectName("runHeads");
    connect(start_, &QPushButton::clicked, this, &HeadsPanel::start);
    for (std::size_t index = 0; const char* name : {"timetableHead", "needsHead", "randomHead"}) {
        plots_[index] = new Plot;
        plots_[index++]->setObjectName(name);
    }
    layOutUnderHeader(*this, QBoxLayout::LeftToRight, {status_, start_},
                      makeRowOf({plots_[0], plots_[1], plots_[2]}));
    whileBusy_.setInterval(kStatusInterval);
    connect(&whileBusy_, &QTimer::timeout, this, [this] {
        status_->setText(tr("Running the three heads: %1 %. Close this dock to cancel.")
                             .arg(qRound(100 * errand_.share())));
    });
    connect(&errand_, &Errand::failed, this, [this](const QString& reason) {
        whileBusy_.stop();
        status_->setText(reason);
        start_->show();
    });
    // Each is followed by a change of the scenario. Another model's day is no stand-in for the coming one.
    const auto forget = [this] {
        tried_.reset();
        clearPlots();
    };
    connect(&document, &Document::scenarioReplaced, this, forget);
    connect(&document.runs(), &RunList::cleared, this, forget);
    connect(&document, &Document::scenarioChanged, this, &HeadsPanel::refreshIfSeen);
}

void HeadsPanel::refresh() {
    if (tried_ == document().scenario())
        return;
    tried_ = document().scenario();
    errand_.cancel();
    whileBusy_.stop();
    const bool isRuled = hasRules(*tried_) && tried_->people.head == HeadKind::Rules;
    if (!isRuled && tried_->people.count <= kMostPeopleUnasked)
        return start();
    clearPlots();
    start_->setVisible(!isRuled);
    status_->setText(isRuled ? tr("Here the rules decide for people, and would override any head. To compare "
                                  "two sets of rules, branch and change them.")
                             : tr("With so many people, three new runs take a while."));
}

void HeadsPanel::start() {
    start_->hide();
    whileBusy_.start();
    errand_.start(
        [scenario = document().scenario()](const Progress& progress) { return tryHeads(scenario, progress); },
        [this](const HeadTrials& trials) { showTrials(trials); });
}

void HeadsPanel::clearPlots() {
    for (Plot* plot : plots_)
        plot->setContent({});
}

void HeadsPanel::hideEvent(QHideEvent* /*event*/) {
    if (errand_.isBusy())
        tried_.reset();
    errand_.cancel();
    whileBusy_.stop();
}

void HeadsPanel::showTrials(const HeadTrials& trials) {
    whileBusy_.stop();
    status_->setText(
        tr("Day %1 of three new runs: the same city, people and settings, with one head for everyone.")
            .arg(kHeadTrialDays) +
        (hasRules(trials.world->scenario()) ? ' ' + tr("The rules run in all three.") : QString()));
    const Wording wording(trials.world);
    for (std::size_t index = 0; const auto& [head, outcome] : trials.trials) {
        PlotContent content =
            DayCharts(outcome.bins, outcome.bins.back().to - Duration(1), *trials.world, wording)
                .activityMix();
        content.title = head == HeadKind::Timetable ? tr("Timetable")
                        : head == HeadKind::Needs   ? tr("Needs")
                                                    : tr("Random");
        content.remark = tr("Departure peak: %L1 %. Trips per person: %L2")
                             .arg(100 * outcome.lastDay.departurePeak, 0, 'f', 1)
                             .arg(outcome.lastDay.tripsPerPerson, 0, 'f', 2);
        content.now.reset();
        plots_[index++]->setContent(std::move(content));
    }
}

} // namespace workaday
