#include "mind/haunts.h"

#include "base/portable_math.h"
#include "city/atlas.h"

namespace workaday {
namespace {

constexpr int kMostTries = 32;

double weightOf(const City& city, PlaceId place) {
    return city.atlas ? std::max(1.0, floorAreaOf(city, place)) : 1;
}

} // namespace

Haunts::Haunts(const std::string& kind, PlaceRole role, const Scenario& scenario, const Cities& cities) {
    const auto isFit = [&](const City& city, PlaceId id) {
        if (id.index() >= city.places.size() || !city.places[id].isInUse())
            return false;
        const PlaceKind& its = scenario.placeKinds[city.places[id].kind];
        return kind.empty() ? its.role == role : its.name == kind;
    };
    for (const PlaceId id : cities.now->places.ids()) {
        const bool wasFit = isFit(*cities.site, id);
        const std::uint64_t identity = cities.now->places[id].identity;
        const auto addWeight = [&](std::vector<double>& sums) {
            if (cities.site->atlas)
                sums.push_back((sums.empty() ? 0 : sums.back()) + weightOf(*cities.site, id));
        };
        if (wasFit) {
            generated_.emplace_back(id, isFit(*cities.now, id));
            addWeight(generatedSums_);
        }
        if (isFit(*cities.now, id) && wasFit) {
            kept_.push_back(id);
            addWeight(keptSums_);
        } else if (isFit(*cities.now, id)) {
            added_.push_back({id, identity == 0 ? scatter(id.index()) : identity, weightOf(*cities.now, id)});
        }
    }
}

std::size_t Haunts::pick(std::size_t count, const std::vector<double>& sums, Dice& dice) {
    if (sums.empty())
        return dice.below(count);
    return static_cast<std::size_t>(
        std::upper_bound(sums.begin(), sums.end() - 1, dice.unit() * sums.back()) - sums.begin());
}

/// A race in which each place calls at random times, as often as it weighs, and the first fit one to call
/// wins. The generated ones call as one stream, so that most people need a single draw.
PlaceId Haunts::draw(Dice dice) const {
    Dice clock(0, Purpose("calls"), Dice(dice).bits());
    const std::uint64_t person = clock.bits();
    const auto waitAmong = [&](std::size_t count, const std::vector<double>& sums) {
        return added_.empty()
                   ? 0
                   : -logarithm(1 - clock.unit()) / (sums.empty() ? static_cast<double>(count) : sums.back());
    };
    PlaceId winner;
    double time = 0;
    for (int tries = 0; !winner && !kept_.empty(); ++tries) {
        const auto [place, isFit] = tries < kMostTries
                                        ? generated_[pick(generated_.size(), generatedSums_, dice)]
                                        : std::pair(kept_[pick(kept_.size(), keptSums_, dice)], true);
        time += tries < kMostTries ? waitAmong(generated_.size(), generatedSums_)
                                   : waitAmong(kept_.size(), keptSums_);
        winner = isFit ? place : PlaceId();
    }
    // Among equals, the highest luck calls first, which spares a logarithm for each of the rest.
    std::uint64_t bestLuck = 0;
    double bestWeight = 0;
    for (const auto& [place, key, weight] : added_) {
        const std::uint64_t luck = scatter(person ^ key);
        if (luck < bestLuck && weight <= bestWeight)
            continue;
        std::tie(bestLuck, bestWeight) = std::pair(luck, weight);
        if (const double call = -logarithm(static_cast<double>((luck >> 11) + 1) * 0x1.0p-53) / weight;
            !winner || call < time)
            std::tie(winner, time) = std::pair(place, call);
    }
    return winner;
}

} // namespace workaday
