#include "ui/app/monkey/black_box.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <condition_variable>
#include <iostream>

namespace workaday {
namespace {

constexpr std::size_t kMostLines = 60;
constexpr std::chrono::minutes kPatience(2);

BlackBox* current = nullptr;

} // namespace

BlackBox::BlackBox(int seed, bool isVerbose)
    : heading_("The last actions of the monkey with WORKADAY_MONKEY_SEED=" + std::to_string(seed) + ":\n"),
      isVerbose_(isVerbose), watchdog_([this](const std::stop_token& stop) { watch(stop); }) {
    current = this;
    struct sigaction handler = {};
    handler.sa_handler = onSignal;
    for (const int signal : {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL})
        sigaction(signal, &handler, &formerHandlers_[signal]);
}

BlackBox::~BlackBox() {
    for (const auto& [signal, former] : formerHandlers_)
        sigaction(signal, &former, nullptr);
    if (testing::Test::HasFailure() || std::uncaught_exceptions() > 0)
        std::cerr << report_;
}

void BlackBox::note(const QString& line) {
    lines_.push_back("  " + line.simplified().left(240).toStdString() + '\n');
    if (isVerbose_)
        std::cerr << lines_.back();
    if (lines_.size() > kMostLines)
        lines_.pop_front();
    report_ = heading_;
    for (const std::string& kept : lines_)
        report_ += kept;
}

/// On its return the fault comes again, to a sanitizer's handler if there was one.
void BlackBox::onSignal(int signal) {
    sigaction(signal, &current->formerHandlers_.at(signal), nullptr);
    std::ignore = write(STDERR_FILENO, current->report_.data(), current->report_.size());
}

void BlackBox::watch(const std::stop_token& stop) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    for (long seen = -1; !stop.stop_requested();) {
        if (const long now = beats_; std::exchange(seen, now) == now) {
            std::cerr << "The window hangs.\n";
            std::abort();
        }
        std::condition_variable_any().wait_for(lock, stop, kPatience, [] { return false; });
    }
}

} // namespace workaday
