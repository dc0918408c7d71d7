#include "ui/document/errand.h"

namespace workaday {

void Errand::cancel() {
    if (!job_)
        return;
    job_->disconnect(this);
    job_->cancel();
    job_.clear();
}

void Errand::launch(BackgroundJob::Work work, const std::function<void()>& deliver) {
    cancel();
    job_ = new BackgroundJob({}, std::move(work), this);
    connect(job_, &BackgroundJob::succeeded, this, [this, deliver] {
        job_.clear();
        deliver();
    });
    connect(job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        job_.clear();
        emit failed(reason);
    });
}

} // namespace workaday
