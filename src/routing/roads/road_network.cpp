#include "routing/roads/road_network.h"

#include "routing/roads/crossing_survey.h"
#include "routing/roads/turn_survey.h"

namespace workaday {

RoadNetwork::RoadNetwork(const Roads& roads, const WalkGraph& walks)
    : roads_(roads), arriving_(roads.junctions.size()), turnsInto_(roads.lanes.size()),
      crossingsOn_(walks.edges.size()) {
    for (const LaneId id : roads.lanes.ids()) {
        const Lane& lane = roads.lanes[id];
        directions_.add(lane.lastDirection());
        if (!roads.turns.empty())
            courses_.add(Polyline(lane.points()));
        Way& way = ways_[ways_.add(
            {static_cast<float>(lane.length()), static_cast<float>(lane.speedLimit), lane.to, TurnId(0)})];
        way.isOpen = lane.use == LaneUse::Open;
        if (lane.use == LaneUse::Gone)
            continue;
        arriving_[lane.to].push_back(id);
        const bool isSecond =
            std::abs(directions_[id].dot(directions_[arriving_[lane.to].front()])) < kSameMouth;
        way.signalGroup = static_cast<std::int8_t>(roads.junctions[lane.to].hasSignals ? isSecond : -1);
        way.isWayOut = roads.isWayOut(id);
    }
    TurnSurvey(*this).make();
    CrossingSurvey(*this, walks).make();
}

TurnId RoadNetwork::turnBetween(LaneId from, LaneId to) const {
    for (std::size_t index = 0; index < ways_[from].turnCount; ++index)
        if (const TurnId turn(ways_[from].firstTurn.index() + index); turns_[turn].to == to)
            return turn;
    return {};
}

std::vector<TurnId> RoadNetwork::turnsAt(RoadJunctionId junction) const {
    std::vector<TurnId> turns;
    for (const LaneId lane : arriving_[junction])
        for (std::size_t turn = 0; turn < ways_[lane].turnCount; ++turn)
            turns.emplace_back(ways_[lane].firstTurn.index() + turn);
    return turns;
}

Vec2 RoadNetwork::pointAt(RoadPosition position) const {
    const bool isBent = !courses_.empty();
    if (position.offset >= 0 || !position.via)
        return isBent ? courses_[position.lane].pointAt(position.offset)
                      : roads_.lanes[position.lane].start + directions_[position.lane] * position.offset;
    const Polyline& curve = curves_[position.via];
    const double along = curve.length() + position.offset;
    if (along > 0)
        return curve.pointAt(along);
    const LaneId from = turns_[position.via].from;
    return isBent ? courses_[from].pointAt(courses_[from].length() + along)
                  : curve.points().front() + directions_[from] * along;
}

OrientedBox RoadNetwork::bodyAt(RoadPosition front, double length, double width) const {
    const auto behindFront = [&](double metres) {
        return pointAt({front.lane, front.via, front.offset - static_cast<float>(metres)});
    };
    if (!front.via && courses_.empty())
        return {behindFront(0.5 * length), directions_[front.lane], length / 2, width / 2};
    return bodyOnAxles(behindFront, length, width);
}

int RoadNetwork::levelAt(RoadPosition position) const {
    const Lane& lane = roads_.lanes[position.lane];
    return position.offset < 0 ? roads_.junctions[lane.from].level : lane.levelAt(position.offset);
}

} // namespace workaday
