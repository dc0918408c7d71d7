// The playhead: which moment of the record is shown, and how it moves.
#pragma once

#include "ui/document/errand.h"
#include "ui/document/frame_ledger.h"
#include "ui/document/runner.h"
#include "ui/document/speed.h"
#include "ui/document/speedometer.h"

#include <QElapsedTimer>
#include <QTimer>

namespace workaday {

/// The engine runs only as far as the playhead has asked, so the record's end is the present.
class Playback : public QObject {
    Q_OBJECT
public:
    /// Paused, at the start of the run.
    explicit Playback(const Scenario& scenario);
    /// Paused, at the end of the record.
    Playback(const Record& record, Plan plan);
    ~Playback() override;

    const Record& record() const { return record_; }
    /// It stays at one address. In a large city it can lag behind a seek; see awaitedTime.
    const CountedMoment& shown() const { return shown_; }
    const Moment& moment() const { return shown_.moment; }
    const Attendance& attendance() const { return shown_.attendance; }

    bool isPlaying() const { return isPlaying_; }
    void setPlaying(bool isPlaying);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    /// The speed that play reaches, while that is clearly less than the chosen one.
    std::optional<double> shortfallSpeed() const;

    /// Whether the playhead is at the present, not in the past.
    bool isLive() const { return wanted_ >= present_; }
    /// Returns to the present, and plays on if a seek had interrupted that.
    void goLive();
    bool canGoLive() const { return !isLive() || resumesAtLive_; }
    /// Pauses at a time. One beyond the present is simulated first.
    void seek(Time time);
    /// Goes to the other's playhead, as a frame of play if the other is playing.
    void keepPaceWith(const Playback& leader);
    /// The time that a seek is waiting for, until the moment is there or the user plays or seeks again.
    std::optional<Time> awaitedTime() const;

    /// Whether a worker is making the moment.
    bool isSeeking() const { return seeker_.isBusy(); }

    void restart(Scenario scenario);
    /// Like a restart, but the new run begins with that past, and the playhead at that time or else its end.
    void resume(Resumption resumption, Time playhead);
    bool isRestarting() const { return isRestarting_; }
    /// Not while it turns to another run, which the list of runs already names as shown.
    bool canCancelRestart() const { return isRestarting_ && !isResuming_; }
    BuildStage buildStage() const { return runner_->stage(); }
    /// The former run stays on show, stopped as after a failure.
    void cancelRestart();
    bool wasCancelled() const { return hasFailed_ && wasCancelled_; }
    /// After a failure the record can still be replayed, but only a restart simulates anything more.
    bool hasFailed() const { return hasFailed_; }
    /// Applies live parameters at the present, and goes there.
    void change(const std::vector<Edit>& edits);
    /// Stops, and says why, unless it has already.
    void stopAfterFailure(const QString& reason);

    Runner::Tally engineTally() const { return runner_->tally(); }
    FrameLedger& ledger() { return ledger_; }

signals:
    /// The record and the moment are of a new run; nothing known of the last one still holds.
    void runStarted();
    /// The moment has moved on by a frame of play.
    void advanced();
    /// The moment has changed in any other way, or has come to rest.
    void jumped();
    /// Playing, the speed, being live or restarting has changed.
    void stateChanged();
    /// Running a recorded past again did not give its own events.
    void strayed();
    void failed(const QString& reason);

private:
    class Loan;

    explicit Playback(std::unique_ptr<Runner> runner);

    void playFrame();
    void adoptRecord();
    void moveMoment();
    bool isQuickToReach(Record::Way way) const;
    void cancelSeek();
    void aimAt(Time time);
    void showWanted();
    void stop();
    bool isAheadOfRecord() const { return !isPlaying_ && wanted_ > record_.end(); }

    std::unique_ptr<Runner> runner_;
    Record record_;
    CountedMoment shown_;

    /// Where the playhead should be. The moment follows as far as the record reaches.
    Time wanted_;
    /// The furthest that it has been wanted in this run.
    Time present_;
    double speed_ = kNormalSpeed;
    bool isPlaying_ = false;
    /// Whether another playback that is playing moves this one on.
    bool isLed_ = false;
    bool resumesAtLive_ = false;
    /// Whether a seek put the playhead where it is wanted. It stays there, even if the engine has gone
    /// further.
    bool isPinned_ = false;
    bool isRestarting_ = false;
    bool isResuming_ = false;
    bool hasFailed_ = false;
    bool wasCancelled_ = false;

    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;
    Speedometer speedometer_;
    FrameLedger ledger_;
    /// Of the moment, to the seeker.
    std::shared_ptr<Loan> loan_;
    Errand seeker_{this};
};

} // namespace workaday
