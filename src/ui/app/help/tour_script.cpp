#include "ui/app/help/tour_script.h"

#include "ui/document/document.h"
#include "ui/document/explainer.h"

namespace workaday {
namespace {

/// A walk across the town then lasts about as long as a step takes to read.
constexpr double kFollowingSpeed = 0.02 * kNormalSpeed;
constexpr Duration kWayBack = 3 * kHour;

} // namespace

TourScript::TourScript(Document& document) : document_(document) {
    if (!document.playback().isPlaying())
        pausedAt_ = document.moment().time();
    steps_ = {
        {tr("People and their needs"),
         tr("Each row of the overseer is a person, and each bar a need. Needs grow, and when one passes its "
            "mark they look for a place to relieve it."),
         "overseer"},
        {tr("The clock"),
         tr("Pause the city here, step it, or choose its speed. At 1×, one second is ten minutes of its day. "
            "Drag the view to look round, and use the wheel to zoom."),
         "transport"},
        {tr("Follow someone"),
         tr("The camera has come down to one person, and the clock has slowed. Press F for someone else, or "
            "click anyone in the view or the overseer."),
         "followSomeone", [this] { follow(); }},
        {tr("Ask why"),
         tr("The inspector shows their latest decision: each option that they weighed, and its score. P and N "
            "go to their previous and next decisions."),
         "inspector", [this] { askWhy(); }},
        {tr("Turn a knob"),
         tr("A knob changes the running city at once. Switch a need off with this button, and watch the "
            "charts. The tour switches it back when it ends."),
         "knobs", [this] { watchCity(); }, true},
        {tr("Go back in time"),
         tr("Everything is recorded, and the whole window now shows an earlier moment. Drag the timeline to "
            "choose another. Live (L) returns to the present."),
         "timeline", [this] { goBack(); }},
        {tr("The workspaces"),
         tr("The tabs at the top right are for building the city, analysing and comparing runs, writing rules "
            "and experimenting. Ctrl+N has the examples, and F1 the manual."),
         "workspaces", [this] { watchCity(); }},
    };
}

/// The one that grows fastest, since the city answers to that soonest.
const Need* TourScript::knobsNeed() const {
    const Need* fastest = nullptr;
    for (const Need& need : document_.scenario().needs) {
        if (need.name == need_)
            return &need;
        if (need.enabled && (!fastest || need.growth > fastest->growth))
            fastest = &need;
    }
    return fastest;
}

QString TourScript::knobOffer() const {
    const Need* need = knobsNeed();
    if (!need)
        return {};
    return (need->enabled ? tr("Switch %1 off") : tr("Switch %1 on"))
        .arg(QString::fromStdString(need->name).simplified());
}

bool TourScript::isKnobLatestEdit() const {
    const QUndoStack& edits = document_.undoStack();
    const Need* need = knobsNeed();
    return knobStep_ && edits.command(edits.index() - 1) == knobStep_ && need && !need->enabled;
}

void TourScript::turnKnob() {
    const Need* need = knobsNeed();
    if (!need)
        return;
    need_ = need->name;
    const bool isOn = need->enabled;
    play(); // in a replay, the change would start a branch
    QUndoStack& edits = document_.undoStack();
    if (isKnobLatestEdit()) // undoing leaves nothing to save
        return edits.undo();
    document_.edit({{"needs", need_, "enabled"}, !isOn});
    knobStep_ = isOn ? edits.command(edits.index() - 1) : nullptr;
}

void TourScript::tidyUp() {
    if (const Need* need = knobsNeed(); knobStep_ && need && !need->enabled)
        turnKnob();
    if (!hasMovedClock_)
        return;
    watchCity();
    if (pausedAt_) {
        document_.playback().setPlaying(false);
        document_.playback().seek(std::min(*pausedAt_, document_.record().end()));
    }
}

void TourScript::play() {
    hasMovedClock_ = true;
    document_.playback().goLive();
    document_.playback().setPlaying(true);
}

void TourScript::follow() {
    Playback& playback = document_.playback();
    if (playback.speed() > kFollowingSpeed) {
        formerSpeed_ = playback.speed();
        playback.setSpeed(kFollowingSpeed);
    }
    play();
    document_.followSomeone();
}

void TourScript::askWhy() {
    if (!document_.selection().person)
        follow();
    emit document_.why().wanted();
}

void TourScript::stopFollowing() {
    if (document_.selection().isFollowing)
        document_.release();
    if (const std::optional<double> speed = std::exchange(formerSpeed_, std::nullopt);
        speed && document_.playback().speed() == kFollowingSpeed)
        document_.playback().setSpeed(*speed);
}

void TourScript::watchCity() {
    stopFollowing();
    play();
}

void TourScript::goBack() {
    hasMovedClock_ = true;
    stopFollowing();
    const Record& record = document_.record();
    document_.playback().seek(record.end() - std::min(kWayBack, (record.end() - record.start()) / 2));
}

} // namespace workaday
