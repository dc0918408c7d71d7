#include "ui/document/sweep_digest.h"

#include <algorithm>
#include <cmath>

namespace workaday {

std::size_t SweepDigest::runFor(std::size_t combination) const {
    for (std::size_t repeat = 0; repeat < experiment->repeats(); ++repeat)
        if (const std::size_t run = experiment->runOf(combination, repeat); !std::isnan(column[run]))
            return run;
    return experiment->runOf(combination, 0);
}

double positionOf(const Variation& variation, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    return number
               ? *number
               : static_cast<double>(std::ranges::find(variation.values, value) - variation.values.begin());
}

} // namespace workaday
