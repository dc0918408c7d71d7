// Remembers what the monkey did last, and prints it if the program crashes, hangs or fails the test.
#pragma once

#include <QString>

#include <atomic>
#include <csignal>
#include <deque>
#include <map>
#include <thread>

namespace workaday {

/// There can be one at a time.
class BlackBox {
public:
    /// With `isVerbose` it prints each note as it comes.
    BlackBox(int seed, bool isVerbose);
    BlackBox(const BlackBox&) = delete;
    ~BlackBox();

    void note(const QString& line);
    /// Two minutes without one is a hang, which ends the program.
    void beat() { ++beats_; }

private:
    static void onSignal(int signal);
    void watch(const std::stop_token& stop) const;

    std::string heading_;
    bool isVerbose_;
    std::deque<std::string> lines_;
    /// Kept ready, since a signal's handler can do no more than write it.
    std::string report_;
    std::map<int, struct sigaction> formerHandlers_;
    std::atomic<long> beats_ = 0;
    std::jthread watchdog_;
};

} // namespace workaday
