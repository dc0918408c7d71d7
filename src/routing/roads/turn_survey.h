// Finds the turns of a network whose lanes are known: their curves, which of them clash, and who yields.
#pragma once

#include "routing/roads/road_network.h"

namespace workaday {

/// The cosine within which two directions belong to one arm of a junction.
inline constexpr double kSameMouth = 0.7;

class TurnSurvey {
public:
    explicit TurnSurvey(RoadNetwork& network) : network_(network), roads_(network.roads()) {}

    void make();

    /// Where the largest vehicle is, step by step, from its stop line until it is clear of the junction.
    static std::vector<OrientedBox> sweepOf(const RoadNetwork& network, TurnId turn);

private:
    void addEveryTurnButBack();
    void addLaidTurns();
    RoadTurn::Kind kindOf(LaneId from, LaneId to) const;
    void add(LaneId from, LaneId to, std::span<const Vec2> curve, float mostSpeed);
    std::vector<TurnSet> findClashes(std::span<const TurnId> turns) const;
    bool mustYield(const RoadTurn& turn, const RoadTurn& other) const;

    RoadNetwork& network_;
    const Roads& roads_;
};

} // namespace workaday
