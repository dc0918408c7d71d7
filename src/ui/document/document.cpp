#include "ui/document/document.h"

#include "base/dice.h"
#include "base/error.h"
#include "scenario/validation.h"

namespace workaday {

Document::Document(Scenario scenario, QString name)
    : name_(std::move(name)), scenario_(std::move(scenario)), playback_(scenario_),
      wording_(std::make_shared<const Wording>(moment().sharedWorld())) {
    connect(&playback_, &Playback::runStarted, this, &Document::adoptRun);
    connect(&playback_, &Playback::advanced, &rota_, &RefreshRota::refreshDue);
    connect(&playback_, &Playback::jumped, &rota_, &RefreshRota::refreshAll);
    connect(&playback_, &Playback::failed, this,
            [this](const QString& reason) { emit failed(tr("The run has stopped: %1").arg(reason)); });
}

void Document::edit(const Edit& edit) {
    Scenario edited = scenario_;
    try {
        applyEdit(edited, edit);
        if (const std::optional<Problem> problem = findProblem(edited))
            throw InputError(problem->message);
    } catch (const InputError& error) {
        emit scenarioChanged(); // so that the knob goes back
        emit failed(QString::fromStdString(formatKey(edit.key) + ": " + error.what()));
        return;
    }

    const Applies impact = impactOfChange(scenario_, edited);
    scenario_ = std::move(edited);
    if (impact == Applies::Restart || (impact == Applies::Live && playback_.hasFailed()))
        restart();
    else if (impact == Applies::Live)
        playback_.change(scenario_);
    emit scenarioChanged();
}

void Document::restart() {
    playback_.restart(scenario_);
}

void Document::select(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection)
        emit selectionChanged();
}

void Document::followSomeone() {
    std::vector<PersonId> walkers;
    std::vector<PersonId> others;
    for (const PersonId person : moment().everyone())
        if (person != selection_.person)
            (moment().situationOf(person).isWalking() ? walkers : others).push_back(person);

    const std::vector<PersonId>& candidates = walkers.empty() ? others : walkers;
    Dice dice(moment().time().time_since_epoch().count(), Purpose("someone to follow"),
              selection_.person.index());
    if (!candidates.empty())
        select(Selection::following(dice.oneOf(candidates)));
    else if (selection_.person)
        select(Selection::following(selection_.person));
}

void Document::release() {
    select(selection_.isFollowing ? Selection{.person = selection_.person} : Selection{});
}

void Document::adoptRun() {
    wording_ = std::make_shared<const Wording>(moment().sharedWorld());
    selection_ = {};
    emit runStarted();
    emit selectionChanged();
    rota_.refreshAll();
}

} // namespace workaday
