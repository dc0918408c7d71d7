#include "cli/interruption.h"

#include "base/phrase.h"

#include <atomic>
#include <csignal>

namespace workaday {
namespace {

std::atomic<int> noted = 0;

void note(int signal) {
    noted = signal;
}

} // namespace

Interruption::Interruption() {
    std::vector<int> signals{SIGINT, SIGTERM};
#ifdef SIGHUP
    signals.push_back(SIGHUP);
#endif
    for (const int signal : signals) {
        former_.push_back({signal, std::signal(signal, note)});
        if (former_.back().handler == SIG_IGN) // as under nohup
            std::signal(signal, SIG_IGN);
    }
}

Interruption::~Interruption() {
    for (const auto& [signal, handler] : former_)
        std::signal(signal, handler);
    if (const int signal = noted.exchange(0))
        std::raise(signal);
}

bool Interruption::hasCome() {
    return noted != 0;
}

void Interruption::check() {
    if (hasCome())
        throw Interrupted(say("the run was interrupted, and no file was written"));
}

} // namespace workaday
