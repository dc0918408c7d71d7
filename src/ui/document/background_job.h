// One piece of long work on a thread of its own, which tells its progress and can be cancelled.
#pragma once

#include "base/progress.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace workaday {

/// It sends exactly one of succeeded, failed and cancelled, on its owner's thread, and then deletes itself.
class BackgroundJob : public QObject {
    Q_OBJECT
public:
    /// Must own all that it reads, and call the Progress often. Returns a sentence on what it has done.
    using Work = std::function<QString(const Progress&)>;

    /// Starts at once. No signal is sent before the event loop next runs, so there is time to connect.
    BackgroundJob(QString title, Work work, QObject* owner);
    /// Cancels the work and waits for it, sending nothing.
    ~BackgroundJob() override;

    /// "Exporting the log"
    const QString& title() const { return title_; }
    /// From 0 to 1.
    double share() const { return share_; }
    /// The work stops when it next tells its progress. If it never does again, it still succeeds.
    void cancel() { isCancelled_ = true; }

signals:
    void succeeded(const QString& summary);
    void failed(const QString& reason);
    void cancelled();

private:
    /// Returns what sends the signal.
    std::function<void()> attempt(const Work& work);

    QString title_;
    std::atomic<double> share_ = 0;
    std::atomic<bool> isCancelled_ = false;
    std::thread thread_;
};

} // namespace workaday
