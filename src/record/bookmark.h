// Lets something that is worked out from a moment keep up with it, by looking only at those who have moved.
#pragma once

#include "record/record.h"

namespace workaday {

/// It serves the moments of one run.
class Bookmark {
public:
    /// Calls `revisit` for everyone whose leg may differ from what it was at the last call, perhaps more than
    /// once. The first call is for everyone.
    template <typename Revisit>
    void moveTo(const Record& record, const Moment& moment, Revisit revisit) {
        if (!listMovers(record, moment)) {
            for (const PersonId person : moment.everyone())
                revisit(person);
            return;
        }
        for (const PersonId person : movers_)
            revisit(person);
    }

private:
    /// False if it would be no quicker than looking at everyone.
    bool listMovers(const Record& record, const Moment& moment);

    std::optional<std::size_t> eventsRead_;
    std::shared_ptr<const City> city_;
    std::vector<PersonId> movers_;
};

} // namespace workaday
