#include "routing/floor_router.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace workaday {
namespace {

constexpr Duration kStartAndStop = 4 * kSecond;
/// What people expect of a lift: the wait for it, and the share of the stops on their way that it makes.
constexpr double kUsualWait = 25;
constexpr double kShareOfStopsMade = 0.15;
/// The way across a floor to a connector, as a share of the tower's width.
constexpr double kUsualCrossing = 0.25;
constexpr float kNoWay = std::numeric_limits<float>::infinity();

} // namespace

Duration liftRunOf(int floors, const Connector& lift, const TowerDesign& design) {
    return kStartAndStop + durationOf(std::abs(floors) * design.floorHeight / lift.speed, kSecond);
}

FloorRouter::FloorRouter(FloorGraph graph, const Scenario& scenario, DesignId design)
    : graph_(std::move(graph)),
      secondsPerTile_(scenario.towers[design].tileWidth / scenario.people.walkSpeed),
      seconds_(graph_.plateLimit() * graph_.plateLimit(), kNoWay) {
    const TowerDesign& tower = scenario.towers[design];
    const double crossing = kUsualCrossing * tower.tiles * secondsPerTile_;
    for (const Connector& connector : scenario.connectors) {
        const double stop = connector.doorTime + countOf(kStartAndStop, kSecond);
        const double dislike = connector.kind == ConnectorKind::Stairs ? tower.stairCost : 1;
        paces_.add(connector.isLift() ? Pace{static_cast<float>(crossing + kUsualWait + stop),
                                             static_cast<float>(tower.floorHeight / connector.speed),
                                             static_cast<float>(kShareOfStopsMade * stop)}
                                      : Pace{static_cast<float>(crossing),
                                             static_cast<float>(connector.secondsPerFloor * dislike), 0});
    }
    // Bellman and Ford's rounds. A sweep follows a whole connector, so there is about one for each change.
    for (std::size_t goal = 0; goal < graph_.plateLimit(); ++goal) {
        const std::span seconds =
            std::span(seconds_).subspan(goal * graph_.plateLimit(), graph_.plateLimit());
        seconds[goal] = 0;
        for (bool hasImproved = true; std::exchange(hasImproved, false);) {
            for (const ConnectorId connector : paces_.ids()) {
                const FloorGraph::Line& line = graph_.lines()[connector];
                hasImproved |= line.goesUp && sweep(line, paces_[connector], true, seconds);
                hasImproved |= line.goesDown && sweep(line, paces_[connector], false, seconds);
            }
        }
    }
}

/// It runs against the direction of travel, carrying the time to the goal of someone who is aboard.
bool FloorRouter::sweep(const FloorGraph::Line& line, Pace pace, bool isGoingUp, std::span<float> seconds) {
    bool hasImproved = false;
    float aboard = kNoWay;
    int lastFloor = 0;
    for (std::size_t index = 0; index < line.stops.size(); ++index) {
        const auto [floor, plate] = line.stops[isGoingUp ? line.stops.size() - 1 - index : index];
        aboard += pace.perStop +
                  pace.perFloor * static_cast<float>(std::abs(floor - std::exchange(lastFloor, floor)));
        float& known = seconds[plate.index()];
        hasImproved |= aboard + pace.boarding < known;
        known = std::min(known, aboard + pace.boarding);
        aboard = std::min(aboard, known);
    }
    return hasImproved;
}

double FloorRouter::secondsBetween(Perch from, Perch to) const {
    return secondsTo(graph_.plateAt(to))[graph_.plateAt(from).index()] +
           secondsPerTile_ * std::abs(from.tile - to.tile);
}

FloorRouter::Hop FloorRouter::firstHop(Perch from, Perch to,
                                       const std::function<double(ConnectorId)>& delayOf) const {
    const std::span seconds = secondsTo(graph_.plateAt(to));
    const PlateId plate = graph_.plateAt(from);
    Hop best;
    double least = kNoWay;
    for (const ConnectorId connector : paces_.ids()) {
        const FloorGraph::Line& line = graph_.lines()[connector];
        const auto here = std::ranges::find(line.stops, plate, &FloorGraph::Stop::plate);
        if (here == line.stops.end())
            continue;
        const Pace pace = paces_[connector];
        const double boarding =
            secondsPerTile_ * std::abs(from.tile - line.tile) + pace.boarding + delayOf(connector);
        for (auto stop = line.stops.begin(); stop != line.stops.end(); ++stop) {
            const float rest = seconds[stop->plate.index()];
            if (rest >= seconds[plate.index()] || !(stop > here ? line.goesUp : line.goesDown))
                continue;
            const double total = boarding + rest +
                                 static_cast<double>(pace.perFloor) * std::abs(stop->floor - here->floor) +
                                 pace.perStop * static_cast<double>(std::abs(stop - here));
            if (total < least) {
                least = total;
                best = {connector, stop->floor};
            }
        }
    }
    return best;
}

} // namespace workaday
