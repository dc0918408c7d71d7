// The places among which the people of one group find their homes, or their jobs.
#pragma once

#include "base/dice.h"
#include "city/city.h"
#include "citygen/works/revision.h"

namespace workaday {

/// Each is as likely as any other, but on a map as likely as its floor area. A person's depends on the city
/// alone, and not on the order of its edits; and an edit moves only those whose place it takes away, and
/// those whom a new place wins.
class Haunts {
public:
    /// Of that kind, or with none, of any with the role.
    Haunts(const std::string& kind, PlaceRole role, const Scenario& scenario, const Cities& cities);

    /// None if there is none.
    PlaceId draw(Dice dice) const;
    /// One that there has been, for someone who has to be counted somewhere.
    PlaceId former(Dice dice) const { return generated_.empty() ? PlaceId(0) : dice.oneOf(generated_).first; }

private:
    struct Added {
        PlaceId place;
        /// It does not depend on its number.
        std::uint64_t key = 0;
        double weight = 1;
    };

    /// `sums` are the running sums of the weights, or empty if each weighs 1.
    static std::size_t pick(std::size_t count, const std::vector<double>& sums, Dice& dice);

    /// With whether each is still fit.
    std::vector<std::pair<PlaceId, bool>> generated_;
    std::vector<PlaceId> kept_;
    std::vector<double> generatedSums_;
    std::vector<double> keptSums_;
    std::vector<Added> added_;
};

} // namespace workaday
