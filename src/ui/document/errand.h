// Works something out off the GUI thread and hands it back. A newer errand cancels an older one.
#pragma once

#include "ui/document/background_job.h"

#include <QPointer>

#include <optional>

namespace workaday {

class Errand : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// `work` takes a Progress and must own all that it reads. `deliver` takes its result, on this thread.
    template <typename Work, typename Deliver>
    void start(Work work, const Deliver& deliver) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        launch(
            [result, owned = std::move(work)](const Progress& progress) {
                result->emplace(owned(progress));
                return QString();
            },
            [result, deliver] { deliver(std::move(**result)); });
    }
    /// The same if the work is long. Otherwise it is done and delivered before this returns, and may throw.
    template <typename Work, typename Deliver>
    void startIfLong(bool isLong, Work work, const Deliver& deliver) {
        if (isLong)
            return start(std::move(work), deliver);
        cancel();
        deliver(work([](double /*share*/) {}));
    }
    void cancel();
    /// For work that is wanted again and again, and would never end if each time cancelled the last. If one
    /// is under way it returns true, and `freed` follows its delivery.
    bool postpone() { return isWantedAgain_ = isBusy(); }
    /// Runs the event loop until no errand among the object's descendants is busy.
    static void settleAllOf(const QObject& owner);

    bool isBusy() const { return !job_.isNull(); }
    /// From 0 to 1.
    double share() const { return job_ ? job_->share() : 1; }

signals:
    void freed();
    void failed(const QString& reason);

private:
    void launch(BackgroundJob::Work work, const std::function<void()>& deliver);

    QPointer<BackgroundJob> job_;
    bool isWantedAgain_ = false;
};

} // namespace workaday
