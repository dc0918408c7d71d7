// How the document's scenario is replaced, edited and undone, and what that does to its run.
#include "analysis/warnings.h"
#include "base/error.h"
#include "citygen/map/map_file.h"
#include "record/file/run_reader.h"
#include "scenario/map_tags.h"
#include "sim/inheritance.h"
#include "ui/document/document.h"
#include "ui/document/key_words.h"
#include "ui/document/run_list.h"
#include "ui/document/run_scenario.h"
#include "ui/document/window_limits.h"

namespace workaday {
namespace {

/// Before the run is given up for one that could not start. Throws InputError.
void checkMapIsThere(const Scenario& scenario) {
    if (scenario.city.kind == CityKind::Map)
        identifyMapFile(scenario.city.map);
}

/// Throws InputError.
Scenario changed(const Document& document, const Document::Change& change) {
    Scenario scenario = document.scenario();
    change(scenario);
    scenario.city.map = mapPathFrom(scenario.city.map, document.path().toStdString());
    if (const std::optional<Problem> problem = findProblem(scenario))
        throw InputError(problem->message);
    checkFitsWindow(scenario);
    if (scenario.city.kind == CityKind::Map &&
        impactOfChange(document.scenario(), scenario) == Applies::Restart)
        checkMapIsThere(scenario);
    return scenario;
}

} // namespace

/// A scenario is small, so a step keeps the whole of it as it was before and after.
class Document::Revision final : public QUndoCommand {
public:
    /// It merges with the step before if that has the same text and this one continues it.
    Revision(Document& document, const QString& what, Scenario after, Gesture gesture)
        : QUndoCommand(stepName(what)), document_(document), before_(document.scenario()),
          after_(std::move(after)), gesture_(gesture) {}

    void redo() override { document_.revert(before_, after_); }
    void undo() override { document_.revert(after_, before_); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Revision&>(*other);
        if (next.gesture_ != Gesture::Continues || next.text() != text())
            return false;
        after_ = next.after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Scenario before_;
    Scenario after_;
    Gesture gesture_;
};

void Document::replace(Scenario scenario) {
    checkFitsWindow(scenario);
    checkMapIsThere(scenario);
    adopt(std::move(scenario));
    undoStack_.clear();
    runs_->clear({});
    startAgain();
    emit scenarioReplaced();
    emit scenarioChanged();
}

void Document::replace(const OpenedRun& run, const QString& name) {
    undoStack_.clear();
    runs_->clear(name);
    resume(run.scenario(), {run.record, run.record.end(), run.sequel.plan});
}

void Document::resume(Scenario scenario, Resumption resumption, Time playhead) {
    const bool hasSameEntries = haveSameEntries(model_.scenario(), scenario);
    keepsSelection_ = impactOfChange(moment().world().scenario(), scenario) != Applies::Restart;
    adopt(std::move(scenario));
    plan_ = resumption.plan;
    playback_.resume(std::move(resumption), playhead);
    if (!hasSameEntries)
        emit scenarioReplaced();
    emit scenarioChanged();
}

void Document::adopt(Scenario scenario) {
    model_ = Model(std::move(scenario));
    warnings_ = findWarnings(model_);
}

void Document::editTogether(const std::vector<Edit>& edits, Gesture gesture) {
    hasGestureStep_ = hasGestureStep_ && gesture == Gesture::Continues;
    const Key& key = edits.front().key;
    try {
        const auto change = [&](Scenario& draft) {
            for (const Edit& edit : edits)
                applyEdit(draft, edit);
        };
        makeWayFor(impactOf(changed(*this, change)));
        Scenario edited = changed(*this, change);
        if (edited == scenario()) {
            const Plan former = plan_;
            takeOver(plan_, edits, scenario());
            if (plan_ != former)
                playback_.change(edits);
            return;
        }
        const int steps = undoStack_.index();
        const QString what = wordsFor(edits.size() > 1 && collectionOf(key) ? tableOf(key) : key);
        undoStack_.push(new Revision(*this, tr("change to %1").arg(what), std::move(edited),
                                     hasGestureStep_ ? gesture : Gesture::Begins));
        hasGestureStep_ = undoStack_.index() >= steps; // a drag back to its start takes its step away
    } catch (const InputError& error) {
        emit scenarioChanged(); // so that the control goes back
        emit refused(key, QString::fromUtf8(error.what()));
    }
}

QString Document::objectionTo(const Change& change) const {
    try {
        changed(*this, change);
        return {};
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
}

/// The run keeps the entries that were removed, so it may have no room for another, or have an option
/// whose name the rules now use for something else.
Applies Document::impactOf(const Scenario& next) const {
    const Applies impact = impactOfChange(scenario(), next);
    if (impact != Applies::Live || playback_.isRestarting() || playback_.hasFailed())
        return impact;
    Scenario ofRun = record().latestWorld()->scenario();
    if (haveSameEntries(scenario(), next) && ofRun.options.size() <= next.options.size())
        return impact;
    const bool canFollow =
        impactOfChange(ofRun, next) != Applies::Restart && applyIfFitting(ofRun, editsBetween(ofRun, next));
    return canFollow ? Applies::Live : Applies::Restart;
}

void Document::revise(const QString& what, const Change& change) {
    Scenario revised = changed(*this, change);
    if (revised == scenario())
        return;
    try {
        makeWayFor(impactOf(revised));
        undoStack_.push(new Revision(*this, what, changed(*this, change), Gesture::Begins));
    } catch (const InputError& error) {
        emit warned(QString::fromUtf8(error.what()));
    }
}

/// A branch's plan may have changed other values since the step was made, and they stay.
void Document::revert(const Scenario& from, const Scenario& to) {
    if (scenario() == from || (!haveSameEntries(from, to) && impactOfChange(from, to) == Applies::Restart))
        return apply(to);
    Scenario reverted = scenario();
    const std::vector<Edit> edits = rebased(editsBetween(from, to), from, scenario());
    restoreEntries(reverted, from, edits);
    apply(applyIfFitting(reverted, edits) ? withoutRemoved(std::move(reverted), to) : to);
}

void Document::apply(Scenario scenario) {
    const Scenario former = model_.scenario();
    const bool hasSameEntries = haveSameEntries(former, scenario);
    const Applies impact = impactOf(scenario);
    const bool needsNewRun = impact == Applies::Restart || (impact == Applies::Live && playback_.hasFailed());
    if (impact == Applies::Live && !needsNewRun)
        changeLive(editsBetween(former, scenario));
    adopt(std::move(scenario));
    if (needsNewRun)
        startAgain();
    if (!hasSameEntries)
        emit scenarioReplaced();
    emit scenarioChanged();
}

void Document::changeLive(const std::vector<Edit>& edits) {
    takeOver(plan_, edits, scenario());
    playback_.change(edits);
}

/// The run makes these changes itself, and the forms follow.
void Document::followPlan() {
    while (!playback_.isRestarting() && !plan_.empty() && plan_.front().time <= record().end()) {
        Scenario planned = scenario();
        restoreEntries(planned, record().latestWorld()->scenario(), plan_.front().edits);
        const bool fits = applyIfFitting(planned, plan_.front().edits);
        plan_.pop_front();
        if (!fits)
            continue;
        const bool hasSameEntries = haveSameEntries(scenario(), planned);
        adopt(std::move(planned));
        if (!hasSameEntries)
            emit scenarioReplaced();
        emit scenarioChanged();
    }
}

void Document::restart() {
    try {
        checkMapIsThere(scenario());
        makeWayFor(Applies::Restart);
        startAgain();
    } catch (const InputError& error) {
        emit warned(QString::fromUtf8(error.what()));
    }
}

void Document::makeWayFor(Applies impact) {
    if (playback_.isRestarting() || impact == Applies::Drawing)
        return;
    // What is past cannot be changed, but another future can begin there.
    const bool isLiveChange = impact == Applies::Live && !playback_.hasFailed();
    if (isLiveChange ? playback_.isLive() : !runs_->isWorthKeeping())
        return;
    if (runs_->isFull())
        throw InputError(tr("This needs a new run, and the window already holds %1. Delete one first.")
                             .arg(RunList::kMostRuns)
                             .toStdString());
    runs_->branch(isLiveChange ? moment().time() : record().end());
}

Sequel Document::sequel() const {
    return {plan_, looksBetween(record().latestWorld()->scenario(), scenario())};
}

void Document::startAgain() {
    runs_->disown();
    plan_.clear();
    keepsSelection_ = false;
    playback_.restart(scenario());
}

} // namespace workaday
