// Runs the document's experiment off the GUI thread, and holds the results that are shown.
#pragma once

#include "analysis/sweep/sweep.h"
#include "ui/document/sweep_design.h"

#include <QPointer>

class QTemporaryDir;
class QTimer;

namespace workaday {

class BackgroundJob;
class Errand;

class SweepSession : public QObject {
    Q_OBJECT
public:
    SweepSession(Document& document, QObject* parent);
    ~SweepSession() override;

    /// Until then, or if it is empty, results are kept only for as long as the session lasts.
    void keepResultsIn(const QString& cache) { cache_ = cache; }
    SweepDesign& design() const { return *design_; }

    /// Whose results are shown; null if there are none. It stays while the scenario changes.
    const std::shared_ptr<const Experiment>& shown() const { return shown_; }
    const Results& results() const { return results_; }
    /// Whether they are of another experiment than the design.
    bool isStale() const;
    /// Whether they are the design's, and running it would add nothing.
    bool isComplete() const;
    /// Shows what is kept of the design, if that has changed since it last looked.
    void recall();

    /// Goes on from what is kept. It does nothing while one runs, or if the design cannot be run.
    void run();
    void cancel();
    bool isRunning() const { return !job_.isNull(); }
    const SweepProgress& progress() const { return progress_; }

    /// Shows the results in a sweep's folder.
    void openFolder(const QString& folder);
    /// Removes the shown results from the window and from the cache, but from no other folder.
    void discard();
    /// For when another scenario has been opened. The cache keeps what is done.
    void clear();

signals:
    void started(workaday::BackgroundJob& job);
    void resultsChanged();
    /// Also when it starts or stops.
    void progressed();
    void failed(const QString& headline, const QString& reason);

private:
    struct Mailbox;

    QString folderOf(std::uint64_t fingerprint);
    void read(const QString& folder, const std::shared_ptr<const Experiment>& known);
    void show(std::shared_ptr<const Experiment> experiment, Results results);
    void collect();
    void end();

    SweepDesign* design_;
    Errand* reading_;
    QTimer* collecting_;
    QString cache_;
    std::unique_ptr<QTemporaryDir> passingCache_;
    QPointer<BackgroundJob> job_;
    /// Null once the running sweep's results are no longer wanted.
    std::shared_ptr<Mailbox> mailbox_;
    std::shared_ptr<const Experiment> shown_;
    std::uint64_t shownFingerprint_ = 0;
    /// Whether they were read from a folder of the user's, so that the cache may lack them.
    bool areOpened_ = false;
    std::optional<std::uint64_t> recalled_;
    Results results_;
    SweepProgress progress_;
};

} // namespace workaday
