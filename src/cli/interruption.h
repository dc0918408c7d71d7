// Lets a command tidy up before Ctrl+C or a request to terminate ends the program.
#pragma once

#include <stdexcept>
#include <vector>

namespace workaday {

class Interrupted : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// While it exists, those signals are only noted. When it is destroyed, one that was noted takes its course.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    ~Interruption();

    static bool hasCome();
    /// Throws Interrupted if a signal has come, so that the stack unwinds.
    static void check();

private:
    struct Handling {
        int signal;
        void (*handler)(int);
    };
    std::vector<Handling> former_;
};

} // namespace workaday
