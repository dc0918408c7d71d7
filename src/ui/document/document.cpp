#include "ui/document/document.h"

#include "analysis/warnings.h"
#include "ui/document/easel.h"
#include "ui/document/explainer.h"
#include "ui/document/picked_set.h"
#include "ui/document/run_list.h"
#include "ui/document/someone_to_follow.h"

namespace workaday {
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
    if (const PersonId person = someoneToFollow(moment(), selection_.person))
        select(Selection::following(person));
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
