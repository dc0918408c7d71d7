#include "ui/document/errand.h"

#include <QCoreApplication>

namespace workaday {

void Errand::cancel() {
    isWantedAgain_ = false;
    if (!job_)
        return;
    job_->disconnect(this);
    job_->cancel();
    job_.clear();
}

void Errand::settleAllOf(const QObject& owner) {
    while (std::ranges::any_of(owner.findChildren<Errand*>(), &Errand::isBusy))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Errand::launch(BackgroundJob::Work work, const std::function<void()>& deliver) {
    cancel();
    job_ = new BackgroundJob({}, std::move(work), this);
    connect(job_, &BackgroundJob::succeeded, this, [this, deliver] {
        job_.clear();
        const bool wasWantedAgain = std::exchange(isWantedAgain_, false);
        deliver();
        if (wasWantedAgain)
            emit freed();
    });
    connect(job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        job_.clear();
        emit failed(reason);
    });
}

} // namespace workaday
