// An engine and the record that it writes.
#pragma once

#include "record/record.h"
#include "sim/engine.h"

namespace workaday {

class Run {
public:
    /// Builds the city and its people. The scenario must be valid.
    explicit Run(Scenario scenario);

    /// Simulates one window.
    void step();
    /// Simulates to the first boundary between windows at or after the time.
    void advanceTo(Time time);

    /// Changes live parameters from the record's end on. A change that alters no outcome is not an input.
    void change(Scenario scenario);

    const Record& record() const { return record_; }
    const Engine& engine() const { return engine_; }

private:
    Engine engine_;
    Census census_;
    Record record_;
};

} // namespace workaday
