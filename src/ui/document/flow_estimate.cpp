#include "ui/document/flow_estimate.h"

#include "mind/world.h"

namespace workaday {

double differenceOf(const std::vector<double>& flows, const std::vector<double>& other) {
    double apart = 0;
    double whole = 0;
    for (std::size_t link = 0; link < flows.size(); ++link) {
        apart += std::abs(flows[link] - (link < other.size() ? other[link] : 0));
        whole += flows[link];
    }
    return whole > 0 ? apart / whole : 0;
}

void writeFlows(CsvWriter& csv, const FlowEstimate& estimate) {
    csv.header({"mode", "link", "street", "from_x", "from_y", "to_x", "to_y", "flow_per_hour",
                "capacity_per_hour", "congestion"});
    const auto write = [&](FlowMode mode, std::size_t link, std::string_view street, Vec2 from, Vec2 to) {
        const double flow = estimate.flows[mode][link];
        const double capacity = estimate.capacities[mode][link];
        csv.text(mode == FlowMode::Walking ? "walking" : "driving").whole(static_cast<std::int64_t>(link));
        csv.text(street).number(from.x, 2).number(from.y, 2).number(to.x, 2).number(to.y, 2);
        csv.number(flow, 2).number(capacity, 0).number(flow / capacity, 4).endRow();
    };
    const City& city = estimate.world->city();
    for (const EdgeId id : city.walks.edges.ids())
        if (const Edge& edge = city.walks.edges[id]; !edge.isClosed)
            write(FlowMode::Walking, id.index(), {}, city.walks.nodes[edge.a], city.walks.nodes[edge.b]);
    for (const LaneId id : city.roads.lanes.ids())
        if (const Lane& lane = city.roads.lanes[id]; lane.use == LaneUse::Open)
            write(FlowMode::Driving, id.index(), city.streets[lane.street].name, lane.start, lane.end);
}

} // namespace workaday
