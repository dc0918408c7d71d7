// The open scenario and its run. Panels know this, and never each other.
#pragma once

#include "scenario/edit.h"
#include "scenario/validation.h"
#include "ui/document/playback.h"
#include "ui/document/refresh_rota.h"
#include "ui/document/selection.h"
#include "ui/document/wording.h"

#include <QUndoStack>

namespace workaday {

class Easel;
class Explainer;
class RunList;
class PickedSet;
struct HeatMap;
struct OpenedRun;

class Document : public QObject {
    Q_OBJECT
public:
    /// Edits that are steps of one drag are undone together.
    enum class Gesture { Begins, Continues };

    /// The scenario must be valid.
    explicit Document(Scenario scenario);
    /// With a run that has been recorded. The scenario is as for `resume`.
    Document(Scenario scenario, const Record& record, Plan plan = {});
    ~Document() override;

    /// Takes another scenario, starts its run, and forgets the edits made so far. Throws InputError, changing
    /// nothing, if it is too large for the window or its map is missing.
    void replace(Scenario scenario);
    /// The same, with a saved run of that name.
    void replace(const OpenedRun& run, const QString& name);
    /// Goes on with a recorded run in place of the shown one. The scenario must be the one in force at that
    /// time, except in what is only drawn.
    void resume(Scenario scenario, Resumption resumption, Time playhead = kNever);

    /// The values of the knobs now. Those in force at the playhead are the moment's.
    const Scenario& scenario() const { return model_.scenario(); }
    const Model& model() const { return model_; }
    const std::vector<Problem>& warnings() const { return warnings_; }
    /// Of the scenario's file, from which its tables' files are named. Empty if it has none.
    const QString& path() const { return path_; }
    void setPath(QString path) { path_ = std::move(path); }

    /// Applies the edit as its parameter declares: to the picture, to the running city, or by a restart.
    void edit(const Edit& edit, Gesture gesture = Gesture::Begins) { editTogether({edit}, gesture); }
    void editTogether(const std::vector<Edit>& edits, Gesture gesture);

    /// Any change, such as adding or renaming an entry. It throws InputError if it cannot be made.
    using Change = std::function<void(Scenario&)>;
    /// Why the change cannot be made, or would leave a scenario that cannot run; empty if it is fine.
    QString objectionTo(const Change& change) const;
    /// What taking that scenario would do to the run.
    Applies impactOf(const Scenario& next) const;
    /// One step to undo, named `what`. There must be no objection to it.
    void revise(const QString& what, const Change& change);
    QUndoStack& undoStack() { return undoStack_; }
    /// As the Edit menu can show it.
    static QString stepName(QString what) {
        return what.replace('\n', ' ').replace('&', QStringLiteral("&&"));
    }
    /// A run that has branches, or is one, is kept beside the new one.
    void restart();

    /// The run that is shown, among the branches and other runs that are kept.
    RunList& runs() { return *runs_; }
    /// The live changes that a branch has inherited, and has not reached yet.
    const Plan& plan() const { return plan_; }
    /// What a file must hold besides the record.
    Sequel sequel() const;

    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    const Record& record() const { return playback_.record(); }
    const Moment& moment() const { return playback_.moment(); }
    const Attendance& attendance() const { return playback_.attendance(); }
    /// The names of the moment's people and places.
    const std::shared_ptr<const Wording>& wording() const { return wording_; }
    RefreshRota& rota() { return rota_; }

    /// Its place is always one that the moment has.
    const Selection& selection() const { return selection_; }
    /// Whether a place was selected that is built only after the moment. It is selected again from then on.
    bool awaitsSelectedPlace() const { return static_cast<bool>(awaitedPlace_); }
    void select(const Selection& selection);
    /// Those who are picked as a set, beside the one selection.
    PickedSet& pickedSet() const { return *pickedSet_; }
    /// Follows another person, one who is out walking if there is any.
    void followSomeone();
    /// Stops following; or else, lets go of the selection.
    void release();
    /// Runs the event loop until the moment and its explanation are those of the playhead, which must be at
    /// rest.
    void settle();

    Explainer& why() { return *why_; }
    /// What panels have the view draw, and the tool that has its pointer.
    Easel& easel() const { return *easel_; }

    /// What the view lays over the city; null for nothing. A new run clears it.
    const std::shared_ptr<const HeatMap>& heatMap() const { return moodMap_ ? moodMap_ : heatMap_; }
    void setHeatMap(std::shared_ptr<const HeatMap> map);
    /// It covers the other while there is one.
    void setMoodMap(std::shared_ptr<const HeatMap> map);

signals:
    void scenarioChanged();
    /// The scenario may have other needs, activities and so on than before. It comes before scenarioChanged.
    void scenarioReplaced();
    /// The wording and the selection are already those of the new run. A listener only takes it in, since
    /// others may not have yet; it can move the playhead or select from runAdopted on.
    void runStarted();
    void runAdopted();
    void selectionChanged();
    void heatMapChanged();
    void refused(const workaday::Key& key, const QString& reason);
    void warned(const QString& warning);
    /// The run has stopped.
    void failed(const QString& reason);

private:
    class Revision;

    void assemble();
    /// Branches if the change would otherwise alter the past, or lose a run. Throws InputError if it cannot.
    void makeWayFor(Applies impact);
    void startAgain();
    void changeLive(const std::vector<Edit>& edits);
    void adopt(Scenario scenario);
    void apply(Scenario scenario);
    void revert(const Scenario& from, const Scenario& to);
    void followPlan();
    void followWords();
    void followPlaces();
    bool isUnbuilt(PlaceId place) const;
    void adoptRun();

    Model model_;
    std::vector<Problem> warnings_;
    QString path_;
    Playback playback_;
    std::shared_ptr<const Wording> wording_;
    RefreshRota rota_;
    Selection selection_;
    PlaceId awaitedPlace_;
    QUndoStack undoStack_;
    Plan plan_;
    bool keepsSelection_ = false;
    std::unique_ptr<RunList> runs_;
    std::unique_ptr<Explainer> why_;
    std::unique_ptr<Easel> easel_;
    std::unique_ptr<PickedSet> pickedSet_;
    std::shared_ptr<const HeatMap> heatMap_;
    std::shared_ptr<const HeatMap> moodMap_;
    /// Whether the latest gesture has made a step yet; its first edits may have changed nothing.
    bool hasGestureStep_ = false;
};

} // namespace workaday
