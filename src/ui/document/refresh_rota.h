// Keeps the panels up to date, five times a second during play and at once after a jump.
#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <vector>

namespace workaday {

/// During play the panels take turns, so that no one frame pays for them all.
class RefreshRota : public QObject {
public:
    static constexpr double kRefreshesPerSecond = 5;

    /// Calls `refresh` from now on, for as long as `owner` exists.
    void add(const QObject* owner, std::function<void()> refresh);

    void refreshAll();
    /// Refreshes those whose turn has come since the last call.
    void refreshDue();

private:
    struct Member {
        const QObject* owner;
        std::function<void()> refresh;
    };

    std::vector<Member> members_;
    std::size_t next_ = 0;
    double turnsOwed_ = 0;
    QElapsedTimer sinceLastCall_;
};

} // namespace workaday
