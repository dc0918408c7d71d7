// The places among which the people of one group find their homes, or their jobs.
#pragma once

#include "base/dice.h"
#include "city/city.h"
#include "citygen/works/revision.h"

namespace workaday {

/// Each is as likely as any other. A person's depends on the city alone, and not on the order of its edits;
/// and an edit moves only those whose place it takes away, and those whom a new place wins.
class Haunts {
public:
    /// Of that kind, or with none, of any with the role.
    Haunts(const std::string& kind, PlaceRole role, const Scenario& scenario, const Cities& cities);

    /// None if there is none.
    PlaceId draw(Dice dice) const;
    /// One that there has been, for someone who has to be counted somewhere.
    PlaceId former(Dice dice) const { return generated_.empty() ? PlaceId(0) : dice.oneOf(generated_).first; }

private:
    /// With whether each is still fit.
    std::vector<std::pair<PlaceId, bool>> generated_;
    std::vector<PlaceId> kept_;
    /// With a key that does not depend on its number.
    std::vector<std::pair<PlaceId, std::uint64_t>> added_;
};

} // namespace workaday
