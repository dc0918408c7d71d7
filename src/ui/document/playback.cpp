#include "ui/document/playback.h"

#include "sim/agenda.h"
#include "ui/document/runner.h"

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kFrameInterval(16);
/// After a longer stall, or when the engine falls this far behind, the clock slips rather than leaps.
constexpr double kLongestFrameSeconds = 0.5;
/// What "as fast as it goes" means in the past, where no engine sets the pace.
constexpr double kFastestReplay = 200 * kNormalSpeed;
constexpr Time kEndOfTime = startOfDay(kMostDays + 1);

} // namespace

Playback::Playback(Scenario scenario) : Playback(std::make_unique<Runner>(std::move(scenario))) {}

Playback::Playback(const Record& record, Plan plan)
    : Playback(std::make_unique<Runner>(record, std::move(plan))) {}

Playback::Playback(std::unique_ptr<Runner> runner)
    : runner_(std::move(runner)), record_(*runner_->takeRecord()), moment_(record_.momentAt(record_.end())),
      wanted_(record_.end()), present_(wanted_) {
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.setInterval(kFrameInterval);
    connect(&frameTimer_, &QTimer::timeout, this, &Playback::playFrame);
    connect(runner_.get(), &Runner::recordReady, this, [this] {
        // While playing, the next frame takes it; taking it here would let a fast engine starve the window.
        if ((!isPlaying_ && !isLed_) || isRestarting_)
            adoptRecord();
    });
    connect(runner_.get(), &Runner::strayed, this, &Playback::strayed);
    connect(runner_.get(), &Runner::failed, this, &Playback::stopAfterFailure);
}

Playback::~Playback() = default;

void Playback::setPlaying(bool isPlaying) {
    resumesAtLive_ = false;
    if (isPlaying == isPlaying_)
        return;
    if (awaitedTime())
        wanted_ = present_ = record_.end();
    isPlaying_ = isPlaying;
    if (isPlaying) {
        sinceFrame_.start();
        frameTimer_.start();
    } else {
        frameTimer_.stop();
        // Rest where the engine does, so that turning a knob now will not move the clock.
        aimAt(isLive() ? ceilTo(present_, kWindow) : moment_.time());
        adoptRecord();
        showWanted();
    }
    emit stateChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    emit stateChanged();
}

void Playback::goLive() {
    aimAt(ceilTo(present_, kWindow));
    showWanted();
    if (resumesAtLive_)
        setPlaying(true);
    emit stateChanged();
}

void Playback::seek(Time time) {
    const bool wasPlaying = resumesAtLive_ || isPlaying_;
    setPlaying(false);
    if (awaitedTime())
        present_ = record_.end();
    aimAt(std::max(time, record_.start()));
    resumesAtLive_ = wasPlaying;
    showWanted();
    emit stateChanged();
}

void Playback::keepPaceWith(const Playback& leader) {
    if (isRestarting_)
        return;
    isLed_ = leader.isPlaying();
    aimAt(std::max(leader.moment().time(), record_.start()));
    adoptRecord();
    moveMoment();
    if (isLed_)
        emit advanced();
    else
        emit jumped();
}

std::optional<Time> Playback::awaitedTime() const {
    return !isPlaying_ && wanted_ > record_.end() ? std::optional(wanted_) : std::nullopt;
}

void Playback::restart(Scenario scenario) {
    isRestarting_ = true;
    hasFailed_ = false;
    wantedAtStart_ = kNever;
    runner_->restart(std::move(scenario));
    emit stateChanged();
}

void Playback::resume(Resumption resumption, Time playhead) {
    wantedAtStart_ = playhead;
    isRestarting_ = true;
    hasFailed_ = false;
    runner_->resume(std::move(resumption));
    emit stateChanged();
}

void Playback::change(const std::vector<Edit>& edits) {
    runner_->change(edits);
    resumesAtLive_ = resumesAtLive_ && !isLive();
    goLive();
}

double Playback::engineCpuSeconds() const {
    return runner_->cpuSeconds();
}

/// Shows what the last frame asked the engine for, and asks for the next.
void Playback::playFrame() {
    const double seconds =
        std::min(static_cast<double>(sinceFrame_.nsecsElapsed()) * 1e-9, kLongestFrameSeconds);
    sinceFrame_.start();
    if (isRestarting_)
        return;
    adoptRecord();
    moveMoment();

    const bool wasLive = isLive();
    if (speed_ == kFlatOut && wasLive) {
        runner_->runUntil(kEndOfTime);
    } else {
        const double speed = std::min(speed_, kFastestReplay);
        const Time furthest =
            wasLive ? record_.end() + durationOf(kLongestFrameSeconds * speed, kSecond) : present_;
        aimAt(std::max(wanted_, std::min(wanted_ + durationOf(seconds * speed, kSecond), furthest)));
    }
    emit advanced();
    if (hasFailed_ && wasLive)
        setPlaying(false);
    if (isLive() != wasLive)
        emit stateChanged();
}

void Playback::adoptRecord() {
    std::optional<Record> record = runner_->takeRecord();
    if (!record)
        return;
    if (isRestarting_) {
        try {
            moment_ = record->momentAt(wantedAtStart_);
        } catch (const std::runtime_error& error) {
            return stopAfterFailure(QString::fromUtf8(error.what()));
        }
    }
    record_ = std::move(*record);
    if (isRestarting_) {
        isRestarting_ = false;
        present_ = record_.end();
        wanted_ = moment_.time();
        emit runStarted();
        if (resumesAtLive_)
            setPlaying(true);
        emit stateChanged();
    }
    // Running flat out, the engine leads and the playhead follows.
    if (record_.end() > ceilTo(present_, kWindow)) {
        wanted_ = isLive() ? record_.end() : wanted_;
        present_ = record_.end();
    }
    wanted_ = std::max(wanted_, record_.start());
    if (!isPlaying_ && !isLed_)
        showWanted();
}

/// A part of the record that is in a file may no longer be readable.
void Playback::moveMoment() {
    try {
        record_.seek(moment_, wanted_);
    } catch (const std::runtime_error& error) {
        stopAfterFailure(QString::fromUtf8(error.what()));
    }
}

void Playback::stopAfterFailure(const QString& reason) {
    if (std::exchange(hasFailed_, true))
        return;
    adoptRecord();
    isRestarting_ = false;
    wanted_ = present_ = record_.end();
    setPlaying(false);
    showWanted();
    emit stateChanged();
    emit failed(reason);
}

void Playback::aimAt(Time time) {
    if (isRestarting_)
        return;
    wanted_ = std::min(time, hasFailed_ ? record_.end() : kEndOfTime);
    present_ = std::max(present_, wanted_);
    runner_->runUntil(present_);
}

void Playback::showWanted() {
    moveMoment();
    emit jumped();
}

} // namespace workaday
