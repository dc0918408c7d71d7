#include "ui/scene/vehicles/way_ahead.h"

namespace workaday {
namespace {

/// In metres. A sample may put a vehicle a little past where it stops.
constexpr float kOvershoot = 1;
constexpr int kPiecesOfTurn = 6;

/// Those between two offsets.
void addBends(std::vector<Vec2>& points, const Lane& lane, double from, double to) {
    double offset = 0;
    for (Vec2 last = lane.start; const Vec2 bend : lane.bends)
        if (offset += (bend - std::exchange(last, bend)).length(); offset > from && offset < to)
            points.push_back(bend);
}

} // namespace

std::vector<Vec2> driveAhead(RoadPosition from, LanePoint goal, const RoadMap& map) {
    const RoadNetwork& network = map.network;
    const LanePoint start{from.lane, std::max(0.0F, from.offset - kOvershoot)};
    if (!map.router.timeBetween(start, goal))
        return {};
    std::vector<Vec2> points{network.pointAt(from)};
    for (int left = from.offset < 0 ? kPiecesOfTurn - 1 : -1; left >= 0; --left)
        points.push_back(
            network.pointAt({from.lane, from.via, from.offset * static_cast<float>(left) / kPiecesOfTurn}));
    double offset = from.offset;
    for (const TurnId turn : map.router.turnsBetween(start, goal)) {
        addBends(points, network.roads().lanes[network.turns()[turn].from], std::exchange(offset, 0),
                 HUGE_VAL);
        std::ranges::copy(network.curveOf(turn), std::back_inserter(points));
    }
    addBends(points, network.roads().lanes[goal.lane], offset, goal.offset);
    points.push_back(network.pointAt({goal.lane, {}, goal.offset}));
    return points;
}

std::vector<Vec2> walkAhead(const Person& walker) {
    const WalkGraph& walks = walker.world().city().walks;
    const Situation& situation = walker.situation();
    const Route route = walker.route();
    const double share = situation.isWalking() ? std::min(1.0, situation.shareWalkedAt(walker.now())) : 0;
    const Spot here = route.spotAt(share, walks);
    std::vector<Vec2> points{walks.pointOf(here)};
    for (auto stretch = std::ranges::find(route.stretches, here.edge, &Route::Stretch::edge);
         stretch != route.stretches.end(); ++stretch)
        points.push_back(walks.pointOf({stretch->edge, stretch->to}));
    return points;
}

} // namespace workaday
