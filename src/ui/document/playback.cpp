#include "ui/document/playback.h"

#include "sim/agenda.h"

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kFrameInterval(16);
/// After a longer stall, or when the engine falls this far behind, the clock slips rather than leaps.
constexpr double kLongestFrameSeconds = 0.5;
/// What "as fast as it goes" means in the past, where no engine sets the pace.
constexpr double kFastestReplay = 200 * kNormalSpeed;
/// A seek that costs more than replaying this many events is made on a worker.
constexpr std::size_t kLongestSeekInPlace = 500'000;
/// A revision of the city looks at everyone, and finds ways anew. For more people that is left to a worker.
constexpr std::size_t kMostPeopleRevisedInPlace = 20'000;
constexpr double kShortfall = 0.9;
constexpr Time kEndOfTime = startOfDay(kMostDays + 1);

} // namespace

/// Lets a worker copy the shown moment, which takes too long for the GUI thread in a large city.
class Playback::Loan {
public:
    explicit Loan(const Moment& moment) : moment_(&moment) {}

    /// Empty once it has been recalled.
    std::optional<Moment> copy() {
        const std::lock_guard lock(mutex_);
        return moment_ ? std::optional(*moment_) : std::nullopt;
    }
    /// From then on the moment may change.
    void recall() {
        const std::lock_guard lock(mutex_);
        moment_ = nullptr;
    }

private:
    std::mutex mutex_;
    const Moment* moment_;
};

Playback::Playback(const Scenario& scenario) : Playback(std::make_unique<Runner>(scenario)) {}

Playback::Playback(const Record& record, Plan plan)
    : Playback(std::make_unique<Runner>(record, std::move(plan))) {}

Playback::Playback(std::unique_ptr<Runner> runner)
    : runner_(std::move(runner)), record_(runner_->take()->record),
      shown_(record_, record_.momentAt(record_.end())), wanted_(record_.end()), present_(wanted_),
      speed_(nearestSpeed(moment().world().scenario().openingSpeed)) {
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.setInterval(kFrameInterval);
    connect(&frameTimer_, &QTimer::timeout, this, &Playback::playFrame);
    connect(runner_.get(), &Runner::recordReady, this, [this] {
        // While playing, the next frame takes it; taking it here would let a fast engine starve the window.
        if ((!isPlaying_ && !isLed_) || isRestarting_)
            adoptRecord();
    });
    connect(&seeker_, &Errand::failed, this, &Playback::stopAfterFailure);
    connect(runner_.get(), &Runner::strayed, this, &Playback::strayed);
    connect(runner_.get(), &Runner::failed, this, &Playback::stopAfterFailure);
}

Playback::~Playback() {
    cancelSeek();
}

void Playback::setPlaying(bool isPlaying) {
    resumesAtLive_ = false;
    if (isPlaying == isPlaying_)
        return;
    if (isAheadOfRecord() || (isLive() && shortfallSpeed()))
        wanted_ = present_ = record_.end();
    isPlaying_ = isPlaying;
    if (isPlaying) {
        isPinned_ = false;
        sinceFrame_.start();
        speedometer_.reset(std::min(wanted_, record_.end()));
        frameTimer_.start();
    } else {
        frameTimer_.stop();
        // Rest where the engine does, so that turning a knob now will not move the clock.
        aimAt(isLive() ? ceilTo(present_, kWindow) : seeker_.isBusy() ? wanted_ : moment().time());
        adoptRecord();
        showWanted();
    }
    emit stateChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    speedometer_.reset(moment().time());
    emit stateChanged();
}

std::optional<double> Playback::shortfallSpeed() const {
    return isPlaying_ && speedometer_.reading() < kShortfall * speed_ ? speedometer_.reading() : std::nullopt;
}

void Playback::goLive() {
    isPinned_ = false;
    if (!isLive())
        speedometer_.reset(present_);
    aimAt(ceilTo(present_, kWindow));
    showWanted();
    if (resumesAtLive_)
        setPlaying(true);
    emit stateChanged();
}

void Playback::seek(Time time) {
    const bool wasPlaying = resumesAtLive_ || isPlaying_;
    setPlaying(false);
    if (isAheadOfRecord())
        present_ = record_.end();
    aimAt(std::max(time, record_.start()));
    resumesAtLive_ = wasPlaying;
    isPinned_ = true;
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
    return isAheadOfRecord() || (!isPlaying_ && seeker_.isBusy()) ? std::optional(wanted_) : std::nullopt;
}

void Playback::restart(Scenario scenario) {
    isRestarting_ = true;
    isResuming_ = false;
    hasFailed_ = false;
    runner_->restart(std::move(scenario));
    emit stateChanged();
}

void Playback::resume(Resumption resumption, Time playhead) {
    isRestarting_ = true;
    isResuming_ = true;
    hasFailed_ = false;
    runner_->resume(std::move(resumption), playhead);
    emit stateChanged();
}

void Playback::change(const std::vector<Edit>& edits) {
    runner_->change(edits);
    resumesAtLive_ = resumesAtLive_ && !isLive();
    goLive();
}

void Playback::cancelRestart() {
    if (!canCancelRestart())
        return;
    runner_->abandon();
    wasCancelled_ = true;
    stop();
}

/// Shows what the last frame asked the engine for, and asks for the next.
void Playback::playFrame() {
    const double seconds =
        std::min(static_cast<double>(sinceFrame_.nsecsElapsed()) * 1e-9, kLongestFrameSeconds);
    sinceFrame_.start();
    if (isRestarting_)
        return;
    ledger_.charge(FramePart::Record, [this] {
        adoptRecord();
        moveMoment();
    });
    ++ledger_.frames;
    speedometer_.note(std::min(wanted_, record_.end()));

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
    std::optional<Runner::Handover> handover = runner_->take();
    if (!handover)
        return;
    record_ = std::move(handover->record);
    if (handover->opening) {
        cancelSeek();
        shown_ = std::move(*handover->opening);
        isRestarting_ = false;
        present_ = record_.end();
        wanted_ = moment().time();
        speedometer_.reset(wanted_);
        emit runStarted();
        if (resumesAtLive_)
            setPlaying(true);
        emit stateChanged();
    }
    // Running flat out, the engine leads and the playhead follows.
    const bool wasLive = isLive();
    if (record_.end() > ceilTo(present_, kWindow)) {
        wanted_ = wasLive && !isPinned_ ? record_.end() : wanted_;
        present_ = record_.end();
    }
    wanted_ = std::max(wanted_, record_.start());
    if (!isPlaying_ && !isLed_)
        showWanted();
    if (isLive() != wasLive)
        emit stateChanged();
}

/// A long seek is left to finish, so that a drag along the timeline shows something on its way.
void Playback::moveMoment() {
    const Record::Way way = record_.wayOfSeeking(moment(), wanted_);
    if (isQuickToReach(way)) {
        cancelSeek();
        try {
            shown_.seek(record_, wanted_);
        } catch (const std::runtime_error& error) { // a part that is in a file may no longer be readable
            stopAfterFailure(QString::fromUtf8(error.what()));
        }
    } else if (!seeker_.isBusy()) {
        loan_ = way.isOnward ? std::make_shared<Loan>(moment()) : nullptr;
        seeker_.start(
            [record = record_, loan = loan_, time = wanted_](const Progress& progress) {
                std::optional<Moment> from = loan ? loan->copy() : std::nullopt;
                progress(0); // ends the work if it is no longer wanted
                if (from)
                    record.seek(*from, time);
                return CountedMoment(record, from ? std::move(*from) : record.momentAt(time));
            },
            [this](CountedMoment found) {
                shown_ = std::move(found);
                showWanted();
            });
    }
}

bool Playback::isQuickToReach(Record::Way way) const {
    if (way.cost > kLongestSeekInPlace)
        return false;
    const World& from =
        way.isOnward ? moment().world()
                     : *record_.worldAfter(record_.markOf(record_.checkpointBefore(wanted_)).inputCount);
    return from.population().size() <= kMostPeopleRevisedInPlace ||
           &from.city() == &record_.worldAt(wanted_)->city();
}

void Playback::cancelSeek() {
    seeker_.cancel();
    if (const std::shared_ptr<Loan> loan = std::exchange(loan_, nullptr))
        loan->recall();
}

void Playback::stopAfterFailure(const QString& reason) {
    if (hasFailed_)
        return;
    wasCancelled_ = false;
    stop();
    emit failed(reason);
}

void Playback::stop() {
    hasFailed_ = true;
    adoptRecord();
    isRestarting_ = false;
    wanted_ = present_ = record_.end();
    setPlaying(false);
    showWanted();
    emit stateChanged();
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
