// Who has each person's number at a point of the record, so that an event gets the name of whoever did it.
#pragma once

#include "record/moment.h"

namespace workaday {

/// It starts at a moment, and must be told of every newcomer whom a reader passes on the way from there.
class Generations {
public:
    explicit Generations(const Moment& moment) {
        const Commons* commons = moment.people().commons();
        if (!commons ||
            std::ranges::none_of(commons->standings, [](const Standing& one) { return one.generation > 0; }))
            return;
        for (const Standing& standing : commons->standings)
            counts_.push_back(standing.generation);
    }

    /// Zero for nobody.
    std::uint32_t of(PersonId person) const {
        return person.index() < counts_.size() ? counts_[person.index()] : 0;
    }
    void moveIn(PersonId person) {
        counts_.resize(std::max(counts_.size(), person.index() + 1));
        ++counts_[person.index()];
    }
    void undoMoveIn(PersonId person) {
        if (of(person) > 0)
            --counts_[person.index()];
    }

private:
    /// Empty until somebody has moved in.
    std::vector<std::uint32_t> counts_;
};

} // namespace workaday
