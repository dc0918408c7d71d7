#include "record/upheaval.h"

#include "record/commons_fold.h"

namespace workaday {
namespace {

/// A way that differs by less than this is the same way, and ends when it would have.
constexpr Millimetres kSameWay = 250;

} // namespace

void Upheaval::refit(Commons& commons) const {
    commons.places.growTo(after_.city().places.size());
    const std::size_t connectors = before_.scenario().connectors.size();
    if (connectors != after_.scenario().connectors.size()) {
        const auto renumbered = [&](BankId bank) {
            return bankOf(TowerId(bank.index() / connectors), ConnectorId(bank.index() % connectors),
                          after_.scenario());
        };
        IdVector<BankId, Bank> banks(after_.city().towers.size() * after_.scenario().connectors.size());
        for (const BankId bank : commons.banks.ids())
            banks[renumbered(bank)] = std::move(commons.banks[bank]);
        commons.banks = std::move(banks);
        for (Standing& standing : commons.standings)
            standing.bank = standing.bank ? renumbered(standing.bank) : BankId();
    }
    for (const BankId bank : commons.banks.ids()) {
        const int top =
            after_.designOf(TowerId(bank.index() / after_.scenario().connectors.size())).floors - 1;
        for (Car& car : commons.banks[bank].cars) {
            if (std::max(car.from, car.to) <= top)
                continue;
            const auto floor = static_cast<std::uint8_t>(std::min<int>(car.to, top));
            car = {.from = floor, .to = floor, .riders = car.riders};
        }
    }
}

std::optional<Situation> Upheaval::rerouted(const Person& person) const {
    const Situation& former = person.situation();
    const Spot from = former.walk.from;
    if (!former.isWalking() && former.leg != Leg::Waiting)
        return std::nullopt;
    const NodeId door = after_.doorwayOf(person.walkGoal()).door;
    const NodeId formerDoor = before_.doorwayOf(person.walkGoal()).door;
    if (former.isWalking()
            ? door == formerDoor && after_.router().length(from, door) == before_.router().length(from, door)
            : static_cast<bool>(after_.roadMap()->network.crossingOn(from.edge)))
        return std::nullopt;

    const WalkGraph& walks = before_.city().walks;
    const Route path = person.route();
    const double share = former.isWalking() ? former.shareWalkedAt(person.now()) : 0;
    const Spot spot = openSpotFor(path.spotAt(share, walks));
    const Millimetres left = after_.router().route(spot, door).walkedLength(after_.city().walks);
    const bool isSameWay =
        former.isWalking() && std::abs(left - (1 - share) * path.walkedLength(walks)) < kSameWay;

    // The leg begins just before the input, as every leg that is under way at one does.
    Situation situation = former;
    situation.leg = Leg::Walking;
    situation.since = person.now() - Duration(1);
    situation.walk = {spot, (isSameWay ? former.arrival() : person.now() + person.timeToWalk(left)) -
                                situation.since};
    return situation;
}

void Upheaval::evacuate(PersonId person, Situation& situation, Memory& memory, Commons& commons,
                        Time time) const {
    Passage& passage = memory.passage;
    if (!situation.isInTransit())
        return;
    const int top = after_.designOf(passage.tower).floors - 1;
    if (std::max({passage.from.floor, passage.to.floor, passage.onward}) <= top)
        return;
    const Perch there = situation.leg == Leg::Calling ? passage.from : passage.to;
    const Perch safe = Perch::at(std::min<int>(there.floor, top), there.tile);
    passage = {.tower = passage.tower, .from = safe, .to = safe};
    situation.leg = Leg::Crossing;
    situation.since = time;
    situation.walk = {{}, Duration(1)};
    leaveBank(commons, commons.standings[person.index() - commons.first.index()], person);
}

Spot Upheaval::openSpotFor(Spot spot) const {
    const WalkGraph& walks = after_.city().walks;
    if (!walks.edges[spot.edge].isClosed)
        return spot;
    std::call_once(indexing_, [&] { index_.emplace(walks); });
    return index_->nearestTo(walks.pointOf(spot));
}

} // namespace workaday
