// Runs a world, and counts who is doing what at a target's times.
#pragma once

#include "analysis/fit/day_table.h"
#include "base/progress.h"
#include "record/status.h"

#include <memory>

namespace workaday {

class World;

/// A number for each cell of a table, column by column.
using Cells = std::vector<double>;

class DaySampler {
public:
    DaySampler(DayTable target, const Scenario& scenario);

    /// The mean over those days, which come after the first. A range is sampled every two minutes.
    Cells sample(std::shared_ptr<const World> world, int firstDay, int lastDay,
                 const Progress& progress) const;

    Cells cellsOfTarget() const;
    DayTable tableOf(const Cells& cells) const;

private:
    struct Look {
        Duration time;
        std::size_t row;
        double weight;
    };

    DayTable target_;
    /// For each column.
    std::vector<StatusId> statuses_;
    /// In order of time.
    std::vector<Look> looks_;
};

} // namespace workaday
