#include "ui/document/document.h"

#include "base/dice.h"
#include "base/error.h"
#include "scenario/validation.h"

namespace workaday {

class Document::EditCommand final : public QUndoCommand {
public:
    EditCommand(Document& document, Edit edit, Edit inverse, Gesture gesture)
        : QUndoCommand(tr("change to %1").arg(QString::fromStdString(formatKey(edit.key)))),
          document_(document), edit_(std::move(edit)), inverse_(std::move(inverse)), gesture_(gesture) {}

    void redo() override { document_.apply(edit_); }
    void undo() override { document_.apply(inverse_); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const EditCommand&>(*other);
        if (next.gesture_ != Gesture::Continues || next.edit_.key != edit_.key)
            return false;
        edit_ = next.edit_;
        setObsolete(edit_ == inverse_);
        return true;
    }

private:
    Document& document_;
    Edit edit_;
    Edit inverse_;
    Gesture gesture_;
};

Document::Document(Scenario scenario)
    : scenario_(std::move(scenario)), playback_(scenario_),
      wording_(std::make_shared<const Wording>(moment().sharedWorld())) {
    connect(&playback_, &Playback::runStarted, this, &Document::adoptRun);
    connect(&playback_, &Playback::advanced, &rota_, &RefreshRota::refreshDue);
    connect(&playback_, &Playback::jumped, &rota_, &RefreshRota::refreshAll);
    connect(&playback_, &Playback::failed, this,
            [this](const QString& reason) { emit failed(tr("The run has stopped: %1").arg(reason)); });
}

void Document::replace(Scenario scenario) {
    scenario_ = std::move(scenario);
    undoStack_.clear();
    restart();
    emit scenarioReplaced();
    emit scenarioChanged();
}

void Document::edit(const Edit& edit, Gesture gesture) {
    hasGestureStep_ = hasGestureStep_ && gesture == Gesture::Continues;
    try {
        Scenario edited = scenario_;
        Edit inverse = applyEdit(edited, edit);
        if (const std::optional<Problem> problem = findProblem(edited))
            throw InputError(problem->message);
        if (inverse == edit)
            return;
        const int steps = undoStack_.index();
        undoStack_.push(
            new EditCommand(*this, edit, std::move(inverse), hasGestureStep_ ? gesture : Gesture::Begins));
        hasGestureStep_ = undoStack_.index() >= steps; // a drag back to its start takes its step away
    } catch (const InputError& error) {
        emit scenarioChanged(); // so that the control goes back
        emit refused(edit.key, QString::fromUtf8(error.what()));
    }
}

void Document::apply(const Edit& edit) {
    const Scenario former = scenario_;
    applyEdit(scenario_, edit);
    const Applies impact = impactOfChange(former, scenario_);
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
