#include "exchange/matsim_network.h"

#include "city/walk_index.h"
#include "exchange/credit.h"
#include "exchange/quoting.h"

#include <GeographicLib/TransverseMercator.hpp>
#include <fmt/core.h>

namespace workaday {
namespace {

// An hour.
constexpr int kWalkersOnPavement = 9000;
constexpr int kCarsOnLane = 1800;

/// Those that open lanes lead to from a junction, or that they lead from to it.
std::vector<bool> reachedFrom(RoadJunctionId start,
                              const IdVector<RoadJunctionId, std::vector<RoadJunctionId>>& next) {
    std::vector<bool> isReached(next.size());
    isReached[start.index()] = true;
    for (std::vector open{start}; !open.empty();) {
        const RoadJunctionId here = open.back();
        open.pop_back();
        for (const RoadJunctionId there : next[here]) {
            if (!isReached[there.index()])
                open.push_back(there);
            isReached[there.index()] = true;
        }
    }
    return isReached;
}

/// The largest strongly connected set of junctions; none, unless it has two.
std::vector<bool> coreOf(const Roads& roads) {
    IdVector<RoadJunctionId, std::vector<RoadJunctionId>> ahead(roads.junctions.size());
    IdVector<RoadJunctionId, std::vector<RoadJunctionId>> behind(roads.junctions.size());
    for (const Lane& lane : roads.lanes) {
        if (lane.use == LaneUse::Open) {
            ahead[lane.from].push_back(lane.to);
            behind[lane.to].push_back(lane.from);
        }
    }
    std::vector<bool> core(roads.junctions.size());
    std::vector<bool> isPlaced = core;
    std::ptrdiff_t most = 1;
    for (const RoadJunctionId start : roads.junctions.ids()) {
        if (isPlaced[start.index()])
            continue;
        std::vector<bool> part = reachedFrom(start, ahead);
        const std::vector<bool> back = reachedFrom(start, behind);
        for (std::size_t index = 0; index < part.size(); ++index) {
            part[index] = part[index] && back[index];
            isPlaced[index] = isPlaced[index] || part[index];
        }
        if (const std::ptrdiff_t size = std::count(part.begin(), part.end(), true); size > most) {
            most = size;
            core = std::move(part);
        }
    }
    return core;
}

} // namespace

MatsimNetwork::MatsimNetwork(const World& world, GeoPoint origin)
    : world_(world), projection_(origin),
      zone_(std::clamp(static_cast<int>((origin.longitude + 180) / 6) + 1, 1, 60)),
      isSouth_(origin.latitude < 0), junctions_(coreOf(world.city().roads)) {}

void MatsimNetwork::write(StagedFile& file) const {
    file.write(kXmlDeclaration);
    file.write("<!DOCTYPE network SYSTEM \"http://www.matsim.org/files/dtd/network_v2.dtd\">\n<network>\n");
    file.write(attributes());
    writeNodes(file);
    writeLinks(file);
    file.write("</network>\n");
}

std::string MatsimNetwork::attributes() const {
    const std::string system = fmt::format("EPSG:{}", (isSouth_ ? 32700 : 32600) + zone_);
    return "  <attributes>\n" + matsimAttribute(4, "coordinateReferenceSystem", system) +
           (world_.city().atlas ? matsimAttribute(4, "attribution", creditOf(world_.city())) : "") +
           "  </attributes>\n";
}

Vec2 MatsimNetwork::positionOf(Vec2 point) const {
    const GeoPoint earth = projection_.earthOf(point);
    Vec2 grid;
    GeographicLib::TransverseMercator::UTM().Forward(6.0 * zone_ - 183, earth.latitude, earth.longitude,
                                                     grid.x, grid.y);
    grid = grid + Vec2{500'000, isSouth_ ? 10'000'000.0 : 0.0};
    return {std::round(100 * grid.x) / 100, std::round(100 * grid.y) / 100};
}

std::string MatsimNetwork::linkAt(const City& city, PlaceId place) const {
    if (!city.roads.driveways.empty()) {
        const LaneId lane = city.roads.driveways[place].arrival.lane;
        return has(lane) ? fmt::format("l{}", lane.index()) : "";
    }
    const EdgeId edge = city.places[place].doorEdge;
    const auto& edges = world_.city().walks.edges;
    // A link's activities are at its end, and the door is at the start of its edge.
    return edge.index() < edges.size() && !edges[edge].isClosed ? fmt::format("w{}r", edge.index()) : "";
}

bool MatsimNetwork::has(LaneId lane) const {
    const auto& lanes = world_.city().roads.lanes;
    return lane && lane.index() < lanes.size() && lanes[lane].use == LaneUse::Open &&
           junctions_[lanes[lane].from.index()] && junctions_[lanes[lane].to.index()];
}

void MatsimNetwork::writeNodes(StagedFile& file) const {
    const City& city = world_.city();
    const auto write = [&](char sort, std::size_t number, Vec2 point) {
        const Vec2 position = positionOf(point);
        file.write(fmt::format("    <node id=\"{}{}\" x=\"{:.2f}\" y=\"{:.2f}\"/>\n", sort, number,
                               position.x, position.y));
    };
    std::vector<bool> isUsed(city.walks.nodes.size());
    for (const Edge& edge : city.walks.edges)
        if (!edge.isClosed)
            isUsed[edge.a.index()] = isUsed[edge.b.index()] = true;
    file.write("  <nodes>\n");
    for (const NodeId node : city.walks.nodes.ids())
        if (isUsed[node.index()])
            write('n', node.index(), city.walks.nodes[node]);
    for (const RoadJunctionId junction : city.roads.junctions.ids())
        if (junctions_[junction.index()])
            write('j', junction.index(), city.roads.junctions[junction].centre);
    file.write("  </nodes>\n");
}

void MatsimNetwork::writeLinks(StagedFile& file) const {
    const City& city = world_.city();
    struct End {
        std::string node;
        Vec2 point;
    };
    const auto walkEnd = [&](NodeId node) {
        return End{fmt::format("n{}", node.index()), city.walks.nodes[node]};
    };
    const auto roadEnd = [&](RoadJunctionId junction) {
        return End{fmt::format("j{}", junction.index()), city.roads.junctions[junction].centre};
    };
    const auto open = [&](const std::string& id, const End& from, const End& to, double length) {
        // UTM stretches and rounding shifts, so the straight line is that between the nodes as written.
        const double straight = (positionOf(to.point) - positionOf(from.point)).length();
        return fmt::format(R"(    <link id="{}" from="{}" to="{}" length="{:.2f}" permlanes="1")", id,
                           from.node, to.node, std::max(length, straight + 0.01));
    };
    const std::string onFoot = fmt::format(" freespeed=\"{}\" capacity=\"{}\" modes=\"walk\"/>\n",
                                           world_.scenario().people.walkSpeed, kWalkersOnPavement);
    const auto writeWalk = [&](const std::string& id, const End& one, const End& other) {
        file.write(open(id, one, other, 0) + onFoot);
        file.write(open(id + 'r', other, one, 0) + onFoot);
    };

    file.write("  <links capperiod=\"01:00:00\">\n");
    for (const EdgeId id : city.walks.edges.ids())
        if (const Edge& edge = city.walks.edges[id]; !edge.isClosed)
            writeWalk(fmt::format("w{}", id.index()), walkEnd(edge.a), walkEnd(edge.b));
    for (const LaneId id : city.roads.lanes.ids()) {
        if (!has(id))
            continue;
        const Lane& lane = city.roads.lanes[id];
        const End from = roadEnd(lane.from);
        const End to = roadEnd(lane.to);
        file.write(open(fmt::format("l{}", id.index()), from, to,
                        (lane.start - from.point).length() + lane.length() + (to.point - lane.end).length()));
        file.write(
            fmt::format(" freespeed=\"{:.2f}\" capacity=\"{}\" modes=\"car\">\n      <attributes>\n{}"
                        "      </attributes>\n    </link>\n",
                        lane.speedLimit, kCarsOnLane,
                        matsimAttribute(8, "name", lane.street ? city.streets[lane.street].name : "")));
    }
    // These make one network of the two.
    const WalkIndex pavements(city.walks);
    for (const RoadJunctionId id : city.roads.junctions.ids()) {
        if (!junctions_[id.index()])
            continue;
        const Spot spot = pavements.nearestTo(city.roads.junctions[id].centre);
        const Edge& edge = city.walks.edges[spot.edge];
        writeWalk(fmt::format("c{}", id.index()), roadEnd(id),
                  walkEnd(spot.along < edge.length / 2 ? edge.a : edge.b));
    }
    file.write("  </links>\n");
}

std::string matsimAttribute(int indent, std::string_view name, std::string_view text) {
    return fmt::format("{:{}}<attribute name=\"{}\" class=\"java.lang.String\">{}</attribute>\n", "", indent,
                       name, xmlText(text));
}

} // namespace workaday
