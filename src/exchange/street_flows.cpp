#include "exchange/street_flows.h"

#include "base/box_grid.h"
#include "city/street_course.h"

namespace workaday {
namespace {

// In metres.
constexpr double kLongestPiece = 4;
constexpr double kSquareSide = 40;
/// Beyond the kerb. A map's own pavements can lie behind parked cars or a verge.
constexpr double kVerge = 6;
/// The cosine of the widest angle at which a link still runs along a street.
constexpr double kAlong = 0.7;

/// Spreads what is travelled on lines over the streets beside them.
class StreetGauge {
public:
    explicit StreetGauge(const City& city) : lengths_(city.streets.size()) {
        for (const StreetId street : city.streets.ids()) {
            const std::vector<Vec2> line = centreLineOf(city, street);
            const double reach = city.streets[street].width / 2 + std::max(kVerge, city.pavementWidth);
            for (std::size_t index = 1; index < line.size(); ++index) {
                grid_.addLine(sides_.size(), line[index - 1], line[index], reach);
                sides_.push_back({street, line[index - 1], line[index], reach});
                lengths_[street] += (line[index] - line[index - 1]).length();
            }
        }
    }

    /// Calls `count` with streets, and shares of their length that the line runs along.
    void measure(Vec2 from, Vec2 to, const auto& count) const {
        const int pieces = static_cast<int>(std::ceil((to - from).length() / kLongestPiece));
        for (int piece = 0; piece < pieces; ++piece)
            if (const Side* side = sideAlong(lerp(from, to, (piece + 0.5) / pieces), (to - from).unit()))
                count(side->street, std::abs((to - from).dot((side->to - side->from).unit())) / pieces /
                                        lengths_[side->street]);
    }

private:
    struct Side {
        StreetId street;
        Vec2 from;
        Vec2 to;
        double reach = 0;
    };

    const Side* sideAlong(Vec2 point, Vec2 direction) const {
        const Side* nearest = nullptr;
        double least = HUGE_VAL;
        for (const std::uint32_t number : grid_.near({point, point})) {
            const Side& side = sides_[number];
            const double distance = distanceToLine(point, side.from, side.to);
            if (distance < std::min(least, side.reach) &&
                std::abs(direction.dot((side.to - side.from).unit())) > kAlong) {
                nearest = &side;
                least = distance;
            }
        }
        return nearest;
    }

    IdVector<StreetId, double> lengths_;
    std::vector<Side> sides_;
    BoxGrid grid_{kSquareSide};
};

} // namespace

void StreetFlows::add(const TripPart& part, const City& city) {
    edges_.growTo(city.walks.edges.size());
    lanes_.growTo(city.roads.lanes.size());
    for (const Route::Stretch& stretch : part.stretches)
        edges_[stretch.edge] += 1.0 * stretch.extent() / city.walks.edges[stretch.edge].length;
    for (const auto& [lane, metres] : part.lanes)
        lanes_[lane] += metres / city.roads.lanes[lane].length();
}

IdVector<StreetId, StreetFlows::Flow> StreetFlows::alongStreets(const City& city) const {
    const StreetGauge gauge(city);
    IdVector<StreetId, Flow> flows(city.streets.size());
    for (const EdgeId id : edges_.ids())
        if (const Edge& edge = city.walks.edges[id]; edges_[id] > 0)
            gauge.measure(
                city.walks.nodes[edge.a], city.walks.nodes[edge.b],
                [&](StreetId street, double share) { flows[street].walking += share * edges_[id]; });
    for (const LaneId id : lanes_.ids()) {
        // A lane stops short of its junctions, and its street does not.
        const Lane& lane = city.roads.lanes[id];
        std::vector<Vec2> line = lane.points();
        line.insert(line.begin(), city.roads.junctions[lane.from].centre);
        line.push_back(city.roads.junctions[lane.to].centre);
        for (std::size_t index = 1; index < line.size(); ++index)
            gauge.measure(line[index - 1], line[index], [&](StreetId street, double share) {
                flows[street].driving += share * lanes_[id];
            });
    }
    return flows;
}

std::vector<Vec2> centreLineOf(const City& city, StreetId street) {
    return isRemoved(city, street) ? std::vector<Vec2>() : courseOf(city, street).line.points();
}

} // namespace workaday
