#include "ui/document/document.h"

#include "analysis/warnings.h"
#include "base/dice.h"
#include "base/error.h"
#include "citygen/map/map_file.h"
#include "record/file/run_reader.h"
#include "scenario/map_tags.h"
#include "sim/inheritance.h"
#include "ui/document/easel.h"
#include "ui/document/explainer.h"
#include "ui/document/key_words.h"
#include "ui/document/picked_set.h"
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

/// How much there would be to see of someone, from the least.
enum class Promise { Gone, Away, Staying, Leaving, Travelling };

Promise promiseOf(const Situation& situation, const World& world) {
    if (situation.leg == Leg::Absent)
        return Promise::Gone;
    if (world.kindOf(situation.place).role == PlaceRole::Gate)
        return situation.isOnTheWay() ? Promise::Leaving : Promise::Away;
    return situation.isOnTheWay() ? Promise::Travelling : Promise::Staying;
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

Document::Document(Scenario scenario)
    : model_(std::move(scenario)), warnings_(findWarnings(model_)), playback_(model_.scenario()),
      wording_(std::make_shared<const Wording>(moment().sharedWorld())) {
    assemble();
}

Document::Document(Scenario scenario, const Record& record, Plan plan)
    : model_(std::move(scenario)), warnings_(findWarnings(model_)), playback_(record, plan),
      wording_(std::make_shared<const Wording>(moment().sharedWorld())), plan_(std::move(plan)) {
    assemble();
}

Document::~Document() = default;

void Document::assemble() {
    easel_ = std::make_unique<Easel>();
    pickedSet_ = std::make_unique<PickedSet>(*this);
    runs_ = std::make_unique<RunList>(*this);
    why_ = std::make_unique<Explainer>(*this);
    connect(&playback_, &Playback::runStarted, this, &Document::adoptRun);
    for (const auto moved : {&Playback::advanced, &Playback::jumped}) {
        connect(&playback_, moved, this, &Document::followWords);
        connect(&playback_, moved, this, &Document::followPlaces);
        connect(&playback_, moved, this, &Document::followPlan);
    }
    connect(&playback_, &Playback::advanced, &rota_,
            [this] { playback_.ledger().charge(FramePart::Panels, [this] { rota_.refreshDue(); }); });
    connect(&playback_, &Playback::jumped, &rota_, &RefreshRota::refreshAll);
    connect(&playback_, &Playback::strayed, this, [this] {
        emit warned(
            tr("This version does not repeat the last hours of that run exactly. It goes on from its own."));
    });
    connect(&playback_, &Playback::failed, this,
            [this](const QString& reason) { emit failed(tr("The run has stopped: %1").arg(reason)); });
}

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

void Document::followWords() {
    if (!wording_->suits(moment().world()))
        wording_ = std::make_shared<const Wording>(*wording_, moment().sharedWorld());
}

/// The news waits until every listener has taken the moment in.
void Document::followPlaces() {
    if (isUnbuilt(selection_.place)) {
        awaitedPlace_ = std::exchange(selection_, {}).place;
        QTimer::singleShot(0, this, &Document::selectionChanged);
    } else if (awaitedPlace_ && !isUnbuilt(awaitedPlace_)) {
        QTimer::singleShot(0, this, [this] {
            if (awaitedPlace_)
                select({.place = awaitedPlace_});
        });
    }
}

bool Document::isUnbuilt(PlaceId place) const {
    return place && place.index() >= moment().world().city().places.size();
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

void Document::select(const Selection& selection) {
    const PlaceId awaited = isUnbuilt(selection.place) ? selection.place : PlaceId();
    const Selection shown = awaited ? Selection() : selection;
    const bool awaitsAnother = std::exchange(awaitedPlace_, awaited) != awaited;
    if (std::exchange(selection_, shown) != shown || awaitsAnother)
        emit selectionChanged();
}

void Document::setHeatMap(std::shared_ptr<const HeatMap> map) {
    if (heatMap_ == map)
        return;
    heatMap_ = std::move(map);
    if (!moodMap_)
        emit heatMapChanged();
}

void Document::setMoodMap(std::shared_ptr<const HeatMap> map) {
    if (moodMap_ == map)
        return;
    moodMap_ = std::move(map);
    emit heatMapChanged();
}

void Document::followSomeone() {
    std::vector<PersonId> candidates;
    // The few who follow rules among the many who do not are what there is to see.
    std::pair best(false, Promise::Away);
    for (const PersonId person : moment().everyone()) {
        const Promise seen = promiseOf(moment().situationOf(person), moment().world());
        const std::pair promise(
            seen > Promise::Away && moment().world().profileOf(person).head == HeadKind::Rules, seen);
        if (person == selection_.person || promise < best)
            continue;
        if (std::exchange(best, promise) != promise)
            candidates.clear();
        candidates.push_back(person);
    }
    Dice dice(moment().time().time_since_epoch().count(), Purpose("someone to follow"),
              selection_.person.index());
    if (!candidates.empty())
        select(Selection::following(dice.oneOf(candidates)));
    else if (selection_.person)
        select(Selection::following(selection_.person));
}

void Document::settle() {
    while (playback_.awaitedTime() || why_->isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Document::release() {
    select(selection_.isFollowing ? Selection{.person = selection_.person, .passer = selection_.passer}
                                  : Selection{});
}

void Document::adoptRun() {
    wording_ = std::make_shared<const Wording>(moment().sharedWorld());
    if (!keepsSelection_ || isUnbuilt(selection_.place))
        selection_ = {};
    awaitedPlace_ = {};
    setHeatMap(nullptr);
    setMoodMap(nullptr);
    emit runStarted();
    emit selectionChanged();
    rota_.refreshAll();
    emit runAdopted();
}

} // namespace workaday
