// Works something out off the GUI thread and hands it back. A newer errand cancels an older one.
#pragma once

#include "ui/document/background_job.h"

#include <QPointer>

#include <optional>

namespace workaday {

class Errand : public QObject {
    Q_OBJECT
public:
    /// `work` takes a Progress and must own all that it reads. `deliver` takes its result, on this thread.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        launch(
            [result, owned = std::move(work)](const Progress& progress) {
                result->emplace(owned(progress));
                return QString();
            },
            [result, deliver] { deliver(std::move(**result)); });
    }
    void cancel();

    bool isBusy() const { return !job_.isNull(); }
    /// From 0 to 1.
    double share() const { return job_ ? job_->share() : 1; }

signals:
    void failed(const QString& reason);

private:
    void launch(BackgroundJob::Work work, const std::function<void()>& deliver);

    QPointer<BackgroundJob> job_;
};

} // namespace workaday
