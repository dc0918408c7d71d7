// The worker thread that owns the run. It takes orders and hands over finished records.
#pragma once

#include "sim/resumption.h"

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
    /// Builds the first run on the calling thread, so that there is a record from the start.
    explicit Runner(Scenario scenario);
    /// For a run that has been recorded; nothing is simulated until more of it is wanted.
    Runner(const Record& record, Plan plan);
    ~Runner() override;

    /// Starts a new run. It cancels every earlier order, and nothing of an earlier run is handed over again.
    void restart(Scenario scenario);
    /// The same, but going on with a recorded run.
    void resume(Resumption resumption);
    /// Changes live parameters at the run's present. Changes that are still waiting become one input.
    void change(const std::vector<Edit>& edits);
    /// Simulates until the record covers the time, and then waits.
    void runUntil(Time horizon);

    /// The newest record, if there is one that has not been taken.
    std::optional<Record> takeRecord();
    double cpuSeconds() const { return cpuSeconds_; }

signals:
    /// Sent from the worker thread when takeRecord has something new.
    void recordReady();
    /// From the worker thread too; see Run::hasStrayed.
    void strayed();
    /// The run has ended with an exception. Only a restart makes another.
    void failed(const QString& reason);

private:
    struct Orders {
        std::optional<Scenario> restart;
        std::optional<Resumption> resumption;
        std::vector<Edit> edits;
        Time horizon;
        int runNumber = 0;
    };

    template <typename Amend>
    void order(Amend amend);
    void work();
    std::optional<Orders> awaitOrders();
    const Record* record() const;
    void carryOut(Orders orders);
    void reportFailure(int runNumber, const QString& reason);

    // Only the worker touches these. After a failure both are empty, until the next restart.
    std::unique_ptr<Run> run_;
    /// A run that is only being looked at.
    std::optional<Resumption> dormant_;
    std::atomic<double> cpuSeconds_ = 0;

    std::mutex mutex_;
    std::condition_variable ordersChanged_;
    Orders orders_;
    bool isClosing_ = false;
    std::optional<Record> ready_;

    std::thread thread_;
};

} // namespace workaday
