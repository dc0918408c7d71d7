#include "mind/haunts.h"

#include "base/portable_math.h"

namespace workaday {
namespace {

constexpr int kMostTries = 32;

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
        if (wasFit)
            generated_.emplace_back(id, isFit(*cities.now, id));
        if (isFit(*cities.now, id) && wasFit)
            kept_.push_back(id);
        else if (isFit(*cities.now, id))
            added_.emplace_back(id, identity == 0 ? scatter(id.index()) : identity);
    }
}

/// A race in which each place calls at random times, at the same rate, and the first fit one to call wins.
/// The generated ones call as one stream, so that most people need a single draw.
PlaceId Haunts::draw(Dice dice) const {
    Dice clock(0, Purpose("calls"), Dice(dice).bits());
    const std::uint64_t person = clock.bits();
    const auto waitAmong = [&](std::size_t count) {
        return added_.empty() ? 0 : -logarithm(1 - clock.unit()) / static_cast<double>(count);
    };
    PlaceId winner;
    double time = 0;
    for (int tries = 0; !winner && !kept_.empty(); ++tries) {
        const auto [place, isFit] =
            tries < kMostTries ? dice.oneOf(generated_) : std::pair(dice.oneOf(kept_), true);
        time += waitAmong(tries < kMostTries ? generated_.size() : kept_.size());
        winner = isFit ? place : PlaceId();
    }
    if (added_.empty())
        return winner;
    std::pair<std::uint64_t, PlaceId> first{0, added_.front().first};
    for (const auto& [place, key] : added_)
        first = std::max(first, {scatter(person ^ key), place});
    return !winner || -logarithm(static_cast<double>((first.first >> 11) + 1) * 0x1.0p-53) < time
               ? first.second
               : winner;
}

} // namespace workaday
