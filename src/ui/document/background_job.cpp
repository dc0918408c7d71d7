#include "ui/document/background_job.h"

namespace workaday {
namespace {

/// Not a std::exception, so that the work does not take it for a failure of its own.
struct Cancellation {};

} // namespace

BackgroundJob::BackgroundJob(QString title, Work work, QObject* owner)
    : QObject(owner), title_(std::move(title)) {
    thread_ = std::thread([this, owned = std::move(work)] {
        const auto announce = [this, send = attempt(owned)] {
            send();
            deleteLater();
        };
        QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
    });
}

BackgroundJob::~BackgroundJob() {
    cancel();
    thread_.join();
}

std::function<void()> BackgroundJob::attempt(const Work& work) {
    try {
        const QString summary = work([this](double share) {
            share_ = share;
            if (isCancelled_)
                throw Cancellation();
        });
        return [this, summary] { emit succeeded(summary); };
    } catch (const Cancellation&) {
        return [this] { emit cancelled(); };
    } catch (const std::bad_alloc&) {
        return [this] { emit failed(tr("There is not enough memory.")); };
    } catch (const std::exception& error) {
        return [this, reason = QString::fromUtf8(error.what())] { emit failed(reason); };
    }
}

} // namespace workaday
