// Which stretches of a map's roads carry lanes, and which lie within junctions, while that is being worked
// out.
#pragma once

#include "base/polyline.h"
#include "city/road_plan.h"

namespace workaday {

using JointId = Id<struct JointTag>;
using LinkId = Id<struct LinkTag>;

/// A road's node, or a point at which a road has been cut.
struct Joint {
    Vec2 point;
    int level = 0;
    bool hasSignals = false;
    bool isExit = false;
};

/// A road, or a stretch of it. Its end 0 is toward the road's first point.
struct Link {
    enum class Use : std::uint8_t {
        Lanes,
        Inside, ///< Too short for lanes, so its joints are one junction and turns run along it.
        Dropped,
    };

    StreetId road;
    std::array<JointId, 2> joints;
    /// Along the road.
    std::array<double, 2> span{};
    /// From each joint to where its lanes end.
    std::array<double, 2> setbacks{};
    /// Whether those who arrive at each end may turn round.
    std::array<bool, 2> turnsRound{};
    Use use = Use::Lanes;

    double length() const { return span[1] - span[0]; }
    double room() const { return length() - setbacks[0] - setbacks[1]; }
};

/// A link in one of its directions.
struct Heading {
    LinkId link;
    bool isBackward = false;

    auto operator<=>(const Heading&) const = default;
    std::size_t firstEnd() const { return isBackward ? 1 : 0; }
    std::size_t lastEnd() const { return isBackward ? 0 : 1; }
};

/// From a road's end to where a loop for turning round begins, in metres.
inline constexpr double kTurningLoop = 13;

class LinkPlan {
public:
    /// It refers to the plan. A one-way road that just ends is an exit, as is a main one off the map if
    /// `hasTwoWayExits`.
    LinkPlan(const RoadPlan& given, bool isLeftHand, bool hasTwoWayExits);

    const RoadPlan& plan;
    const bool drivesOnLeft;
    IdVector<JointId, Joint> joints;
    IdVector<LinkId, Link> links;
    /// Joints that are one junction though no link joins them, since vehicles at both could touch.
    std::vector<std::pair<JointId, JointId>> ties;

    const Road& roadOf(LinkId link) const { return plan.roads[links[link].road]; }
    /// To the right of the road's middle, for someone on it.
    double asideOf(LinkId link) const;
    /// The line that is driven, from that far after its first joint to that far before its last.
    std::vector<Vec2> courseOf(Heading heading, double after, double before) const;
    /// Of the road's middle, that far from the joint at one end.
    Vec2 pointNear(LinkId link, std::size_t end, double metres) const;

    void letTurnRound(LinkId link, std::size_t end);
    /// It keeps the part before, and returns the new joint.
    JointId cut(LinkId link, double along);
    /// Takes the lanes from each link that has no room for them.
    void absorbShortLinks();

private:
    IdVector<StreetId, Polyline> lines_;
};

} // namespace workaday
