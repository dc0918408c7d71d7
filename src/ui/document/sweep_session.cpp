#include "ui/document/sweep_session.h"

#include "analysis/sweep/sweep_folder.h"
#include "base/error.h"
#include "ui/document/errand.h"
#include "ui/document/sweep_cache.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTimer>

#include <mutex>

namespace workaday {

/// The sweep's thread leaves its latest news here.
struct SweepSession::Mailbox {
    std::mutex mutex;
    std::optional<Results> results;
    SweepProgress progress;
};

SweepSession::SweepSession(Document& document, QObject* parent)
    : QObject(parent), design_(new SweepDesign(document, this)), reading_(new Errand(this)),
      collecting_(new QTimer(this)) {
    collecting_->setInterval(std::chrono::milliseconds(300));
    connect(collecting_, &QTimer::timeout, this, &SweepSession::collect);
    connect(reading_, &Errand::failed, this,
            [this](const QString& reason) { emit failed(tr("The results cannot be opened."), reason); });
    connect(design_, &SweepDesign::refused, this,
            [this](const QString& reason) { emit failed(tr("That scenario cannot be opened."), reason); });
}

/// The threads must end before a passing cache is removed.
SweepSession::~SweepSession() {
    delete job_;
    delete reading_;
}

bool SweepSession::isStale() const {
    return shown_ && shownFingerprint_ != design_->fingerprint();
}

bool SweepSession::isComplete() const {
    return shown_ && results_.doneCount() - results_.failedCount() == results_.runCount() && !isStale();
}

QString SweepSession::folderOf(std::uint64_t fingerprint) {
    if (cache_.isEmpty() && !passingCache_)
        passingCache_ = std::make_unique<QTemporaryDir>();
    if (cache_.isEmpty() && !passingCache_->isValid())
        throw InputError(passingCache_->errorString().toStdString());
    return cachedSweepFolder(cache_.isEmpty() ? passingCache_->path() : cache_, fingerprint);
}

void SweepSession::recall() {
    if (isRunning() || (cache_.isEmpty() && !(passingCache_ && passingCache_->isValid())))
        return;
    const std::uint64_t wanted = design_->fingerprint();
    if (std::exchange(recalled_, wanted) == wanted || !design_->experiment())
        return;
    reading_->cancel();
    if (const QString folder = folderOf(wanted); (!shown_ || isStale()) && holdsJournal(folder))
        read(folder, design_->experiment());
}

void SweepSession::openFolder(const QString& folder) {
    if (isRunning())
        return;
    recalled_ = design_->fingerprint();
    read(folder, nullptr);
}

/// With a known experiment it is the cache that is read, where damage is no news: the next run mends it.
void SweepSession::read(const QString& folder, const std::shared_ptr<const Experiment>& known) {
    reading_->start(
        [path = folder.toStdString(), known](const Progress&) -> std::optional<Journal> {
            try {
                Journal journal = readSweepFolder(path);
                if (known && !known->differencesFrom(journal.experiment).empty())
                    return std::nullopt;
                return journal;
            } catch (const InputError&) {
                if (!known)
                    throw;
                return std::nullopt;
            }
        },
        [this, known](std::optional<Journal> journal) {
            if (!journal)
                return;
            areOpened_ = !known;
            show(known ? known : std::make_shared<const Experiment>(std::move(journal->experiment)),
                 std::move(journal->results));
        });
}

void SweepSession::show(std::shared_ptr<const Experiment> experiment, Results results) {
    if (experiment != shown_)
        shownFingerprint_ = experiment ? experiment->fingerprint() : 0;
    shown_ = std::move(experiment);
    results_ = std::move(results);
    emit resultsChanged();
}

void SweepSession::run() {
    const std::shared_ptr<const Experiment> experiment = design_->experiment();
    if (isRunning() || !experiment)
        return;
    QString folder;
    try {
        folder = folderOf(design_->fingerprint());
    } catch (const InputError& error) {
        emit failed(tr("The sweep has stopped."), QString::fromUtf8(error.what()));
        return;
    }
    reading_->cancel();
    recalled_ = design_->fingerprint();
    mailbox_ = std::make_shared<Mailbox>();
    const Results opened = std::exchange(areOpened_, false) && !isStale() ? results_ : Results();
    const auto work = [experiment, folder, opened, mailbox = mailbox_](const Progress& progress) {
        makeRoomForSweep(folder);
        if (opened.doneCount() > 0)
            addToSweep(folder, *experiment, opened);
        std::optional<std::size_t> told;
        const auto watch = [&](const Results& results, const SweepProgress& now) {
            std::unique_lock lock(mailbox->mutex);
            if (std::exchange(told, now.done) != now.done)
                mailbox->results = results;
            mailbox->progress = now;
            lock.unlock();
            progress(now.share);
        };
        const Results results = runSweep(*experiment, folder.toStdString(), {}, {}, watch);
        return results.failedCount() == 0
                   ? tr("The sweep is done.")
                   : tr("The sweep is done. Runs that failed: %L1.").arg(results.failedCount());
    };
    job_ = new BackgroundJob(tr("Running the sweep"), work, this);
    connect(job_, &BackgroundJob::succeeded, this, &SweepSession::end);
    connect(job_, &BackgroundJob::cancelled, this, &SweepSession::end);
    connect(job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        end();
        emit failed(tr("The sweep has stopped."), reason);
    });

    if (!shown_ || isStale())
        show(experiment, Results(experiment->runCount()));
    progress_ = {.done = results_.doneCount() - results_.failedCount(), .total = experiment->runCount()};
    collecting_->start();
    emit started(*job_);
    emit progressed();
}

void SweepSession::collect() {
    if (!mailbox_)
        return;
    std::unique_lock lock(mailbox_->mutex);
    std::optional<Results> news = std::exchange(mailbox_->results, std::nullopt);
    if (mailbox_->progress.total > 0)
        progress_ = mailbox_->progress;
    lock.unlock();
    if (news)
        show(shown_, std::move(*news));
    emit progressed();
}

void SweepSession::end() {
    collecting_->stop();
    collect();
    mailbox_.reset();
    job_.clear();
    emit progressed();
}

void SweepSession::cancel() {
    if (job_)
        job_->cancel();
}

void SweepSession::discard() {
    if (isRunning() || !shown_)
        return;
    reading_->cancel();
    if (!cache_.isEmpty() || (passingCache_ && passingCache_->isValid()))
        QDir(folderOf(shownFingerprint_)).removeRecursively();
    recalled_.reset();
    show(nullptr, Results());
}

void SweepSession::clear() {
    cancel();
    mailbox_.reset();
    reading_->cancel();
    recalled_.reset();
    design_->forgetVisits();
    show(nullptr, Results());
}

} // namespace workaday
