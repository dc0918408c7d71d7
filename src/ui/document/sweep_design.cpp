#include "ui/document/sweep_design.h"

#include "base/error.h"
#include "ui/document/document.h"

namespace workaday {
namespace {

constexpr std::size_t kMostVisits = 200;

bool hasValues(const Scenario& scenario, const std::vector<Edit>& edits) {
    try {
        return std::ranges::all_of(
            edits, [&](const Edit& edit) { return valueAt(scenario, edit.key) == edit.value; });
    } catch (const InputError&) {
        return false; // an entry has been deleted or renamed
    }
}

bool isVaried(const Scenario& scenario, const Key& key) {
    return std::ranges::any_of(scenario.experiment.vary, [&](const std::string& text) {
        try {
            return readKeyOf(text) == key;
        } catch (const InputError&) {
            return false;
        }
    });
}

} // namespace

SweepDesign::SweepDesign(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::scenarioChanged, this, [this] {
        isWorkedOut_ = false;
        emit changed();
    });
}

const std::shared_ptr<const Experiment>& SweepDesign::experiment() {
    workOut();
    return experiment_;
}

const QString& SweepDesign::objection() {
    workOut();
    return objection_;
}

std::uint64_t SweepDesign::fingerprint() {
    workOut();
    return fingerprint_;
}

void SweepDesign::workOut() {
    if (std::exchange(isWorkedOut_, true))
        return;
    try {
        experiment_ = std::make_shared<const Experiment>(startingScenario());
        fingerprint_ = experiment_->fingerprint();
        objection_.clear();
    } catch (const InputError& error) {
        experiment_.reset();
        fingerprint_ = 0;
        objection_ = QString::fromUtf8(error.what());
    }
}

std::optional<SweepDesign::Visit> SweepDesign::visit() const {
    for (const Visit& visit : visits_)
        if (hasValues(document_.scenario(), visit.experiment->editsOf(visit.run)))
            return visit;
    return std::nullopt;
}

Scenario SweepDesign::startingScenario() const {
    Scenario scenario = document_.scenario();
    // What is no longer varied counts with the value that the user sees.
    if (const std::optional<Visit> current = visit())
        for (const Edit& edit : current->experiment->editsOf(current->run))
            if (edit.key == Key{"seed"} || isVaried(scenario, edit.key))
                applyEdit(scenario, {edit.key, valueAt(current->experiment->scenario(), edit.key)});
    return scenario;
}

bool SweepDesign::isAway() const {
    return startingScenario() != document_.scenario();
}

void SweepDesign::open(const Visit& visit) {
    try {
        Scenario scenario = visit.experiment->scenarioOf(visit.run);
        visits_.insert(visits_.begin(), visit);
        visits_.resize(std::min(visits_.size(), kMostVisits));
        become(tr("opening a run of the experiment"), std::move(scenario), true);
    } catch (const InputError& error) {
        emit refused(QString::fromUtf8(error.what()));
    }
}

void SweepDesign::leaveVisit() {
    try {
        become(tr("leaving the experiment's run"), startingScenario(), false);
    } catch (const InputError& error) {
        emit refused(QString::fromUtf8(error.what()));
    }
}

void SweepDesign::takeUp(const Experiment& experiment) {
    try {
        become(tr("taking up an experiment"), experiment.scenario(), false);
    } catch (const InputError& error) {
        emit refused(QString::fromUtf8(error.what()));
    }
}

void SweepDesign::forgetVisits() {
    visits_.clear();
    isWorkedOut_ = false;
    emit changed();
}

void SweepDesign::become(const QString& what, Scenario scenario, bool mustRestart) {
    // These are part of no result.
    for (const Key& key : keysOf(scenario))
        if (!collectionOf(key) && parameterOf(key).applies == Applies::Drawing &&
            key.front() != "experiment" && !isVaried(scenario, key))
            applyEdit(scenario, {key, valueAt(document_.scenario(), key)});
    scenario.experiment.figures = document_.scenario().experiment.figures;
    scenario.experiment.chart = document_.scenario().experiment.chart;
    const auto change = [&](Scenario& draft) { draft = scenario; };
    if (const QString reason = document_.objectionTo(change); !reason.isEmpty())
        throw InputError(reason.toStdString());

    // A live change must reach neither the former run, which may be kept, nor the new one.
    const bool restartsByHand = mustRestart && document_.impactOf(scenario) != Applies::Restart;
    if (restartsByHand)
        document_.restart();
    if (restartsByHand && !document_.playback().isRestarting())
        return; // it has said why
    document_.revise(what, change);
    if (restartsByHand)
        document_.restart();
    isWorkedOut_ = false;
    emit changed();
}

} // namespace workaday
