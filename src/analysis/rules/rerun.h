// A private engine that goes through a record again, to have what the record does not hold: its rules'
// tables.
#pragma once

#include "base/progress.h"
#include "record/record.h"
#include "sim/engine.h"

namespace workaday {

/// It serves the records of one run.
class Rerun {
public:
    /// The engine at a time within the record, which must fall between windows unless the city then has
    /// rules, and then on a whole second. It goes on from the last time, where that is nearer than a
    /// checkpoint. Otherwise it starts at least the run-up earlier, if the record reaches so far back.
    Engine& advanceTo(const Record& record, Time time, const Progress& progress, Duration runUp = {});
    /// Whether its events have differed from the record's, as they can for a run that another version made.
    bool hasStrayed() const { return hasStrayed_; }

private:
    bool canGoOn(const Record& record, Time time) const;

    std::optional<Engine> engine_;
    std::size_t inputs_ = 0;
    std::size_t events_ = 0;
    bool hasStrayed_ = false;
};

} // namespace workaday
