// Lets only so many rows through in a tick. The rest wait their turn, the longest waiting first.
#pragma once

#include "rules/run/relation.h"

#include <set>

namespace workaday::rules {

class Throttle {
public:
    /// `saved` may be null.
    Throttle(std::size_t width, std::size_t pace, std::int64_t seed, const SavedTable* saved);

    /// Makes `passing` the front of those in `waiting`. One that is still there at the next tick is at the
    /// back.
    void pass(const Relation& waiting, Relation& passing, Tick tick, bool isFirst);
    void save(SavedTable& saved) const { saved.coming = line_.notedRows(); }

private:
    void follow(Row row, const Relation& waiting, Tick tick);
    void leave(Row row);

    std::size_t pace_;
    std::int64_t seed_;
    Relation line_;
    std::set<std::pair<double, OwnRow>> order_;
    Relation front_;
};

} // namespace workaday::rules
