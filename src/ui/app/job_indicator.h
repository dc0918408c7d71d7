// Long work in the status bar: what it is, how far it has come, and a button that cancels it.
#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace workaday {

class BackgroundJob;

/// It shows itself only if the work lasts.
class JobIndicator : public QWidget {
    Q_OBJECT
public:
    struct State {
        QString title;
        /// From 0 to 1.
        double share = 0;
        bool canCancel = true;
    };

    /// `ask` returns nothing while there is no work.
    JobIndicator(const std::function<std::optional<State>()>& ask, const std::function<void()>& cancel);
    /// It goes when the job does.
    explicit JobIndicator(BackgroundJob& job);
};

} // namespace workaday
