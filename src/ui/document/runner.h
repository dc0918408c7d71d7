// The worker thread that owns the run. It takes orders and hands over finished records.
#pragma once

#include "record/attendance.h"
#include "sim/resumption.h"
#include "ui/document/build_stage.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace workaday {

class Run;

class Runner : public QObject {
    Q_OBJECT
public:
    struct Handover {
        Record record;
        /// With the first record of a run that was ordered.
        std::optional<CountedMoment> opening;
    };

    /// Running totals, over all its runs.
    struct Tally {
        double cpuSeconds = 0;
        std::uint64_t decisions = 0;
        std::uint64_t trips = 0;
    };

    /// Builds the first run on the calling thread, so that there is a record from the start.
    explicit Runner(const Scenario& scenario);
    /// For a run that has been recorded; nothing is simulated until more of it is wanted.
    Runner(const Record& record, Plan plan);
    ~Runner() override;

    /// Starts a new run. It cancels every earlier order, and nothing of an earlier run is handed over again.
    void restart(Scenario scenario);
    /// The same, but going on with a recorded run, which opens at the playhead.
    void resume(Resumption resumption, Time playhead);
    /// The same, with no run to follow.
    void abandon();
    /// Changes live parameters at the run's present. Changes that are still waiting become one input.
    void change(const std::vector<Edit>& edits);
    /// Simulates until the record covers the time, and then waits.
    void runUntil(Time horizon);

    /// The newest record, if there is one that has not been taken.
    std::optional<Handover> take();
    Tally tally() const;
    /// Of the run that was last ordered, until it is handed over.
    BuildStage stage() const { return stage_; }

signals:
    /// Sent from the worker thread when `take` has something new.
    void recordReady();
    /// From the worker thread too; see Run::hasStrayed.
    void strayed();
    /// The run has ended with an exception. Only a restart makes another.
    void failed(const QString& reason);

private:
    struct Orders {
        std::optional<Scenario> restart;
        std::optional<Resumption> resumption;
        Time playhead = kNever;
        std::vector<Edit> edits;
        Time horizon;
        int runNumber = 0;
    };

    template <typename Amend>
    void order(Amend amend);
    void orderRun(Orders orders);
    void work();
    std::optional<Orders> awaitOrders();
    const Record* record() const;
    void carryOut(Orders orders);
    void enter(BuildStage stage);
    void build(Scenario scenario);
    void simulateSlice(Time horizon);
    void handOver(Handover handover);
    void reportFailure(int runNumber, const QString& reason);

    // Only the worker touches these. After a failure both are empty, until the next restart.
    std::unique_ptr<Run> run_;
    /// A run that is only being looked at.
    std::optional<Resumption> dormant_;
    int runNumber_ = 0;

    std::atomic<BuildStage> stage_{};
    mutable std::mutex mutex_;
    Tally tally_;
    std::condition_variable ordersChanged_;
    Orders orders_;
    bool isClosing_ = false;
    std::optional<Handover> ready_;

    std::thread thread_;
};

} // namespace workaday
