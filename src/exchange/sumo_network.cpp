#include "exchange/sumo_network.h"

#include "exchange/credit.h"
#include "exchange/quoting.h"

#include <fmt/core.h>

#include <map>

namespace workaday {
namespace {

// In metres.
constexpr double kShapeTolerance = 0.05;
constexpr double kSpurLength = 8;
/// It takes four of SUMO's walkers abreast.
constexpr double kFootwayWidth = 3;
/// In metres a second. Walkers keep their own pace.
constexpr double kFootwaySpeed = 2.78;

std::string shapeOf(std::span<const Vec2> points) {
    std::string shape;
    for (const Vec2 point : points)
        shape += fmt::format("{}{:.2f},{:.2f}", shape.empty() ? "" : " ", point.x, point.y);
    return fmt::format(R"( spreadType="center" shape="{}")", shape);
}

/// Without the file of connections, netconvert lets nobody turn round where a road merely goes on. An unused
/// spur makes such a place a junction. This gives the far end of each.
std::map<RoadJunctionId, Vec2> spursOf(const Roads& roads) {
    IdVector<RoadJunctionId, int> lanes(roads.junctions.size());
    for (const Lane& lane : roads.lanes) {
        lanes[lane.from] += lane.use == LaneUse::Open ? 1 : 0;
        lanes[lane.to] += lane.use == LaneUse::Open ? 1 : 0;
    }
    std::map<RoadJunctionId, Vec2> spurs;
    for (const LaidTurn& turn : roads.turns)
        if (const Lane& lane = roads.lanes[turn.from];
            roads.lanes[turn.to].to == lane.from && lanes[lane.to] == 4)
            spurs[lane.to] =
                roads.junctions[lane.to].centre + lane.lastDirection().turnedRight() * kSpurLength;
    return spurs;
}

void writeNodes(StagedFile& file, const City& city, const Footways& footways, GeoPoint origin) {
    const auto write = [&](const std::string& id, Vec2 point, std::string_view rest) {
        file.write(
            fmt::format("  <node id=\"{}\" x=\"{:.2f}\" y=\"{:.2f}\" {}/>\n", id, point.x, point.y, rest));
    };
    const std::string bounds = fmt::format("{:.2f},{:.2f},{:.2f},{:.2f}", city.bounds.low.x,
                                           city.bounds.low.y, city.bounds.high.x, city.bounds.high.y);
    const GeoPoint low = Projection(origin).earthOf(city.bounds.low);
    const GeoPoint high = Projection(origin).earthOf(city.bounds.high);
    file.write(fmt::format(
        "<nodes>\n  <location netOffset=\"0,0\" convBoundary=\"{}\" origBoundary=\"{:.6f},{:.6f},{:.6f},{:.6f}\" "
        "projParameter=\"+proj=tmerc +lat_0={:.9f} +lon_0={:.9f} +k=1 +ellps=WGS84 +units=m +no_defs\"/>\n",
        bounds, low.longitude, low.latitude, high.longitude, high.latitude, origin.latitude,
        origin.longitude));
    for (const RoadJunctionId id : city.roads.junctions.ids()) {
        const Junction& junction = city.roads.junctions[id];
        write(fmt::format("j{}", id.index()), junction.centre,
              junction.hasSignals ? R"(type="traffic_light")" : R"(type="priority")");
    }
    for (const LaneId id : city.roads.lanes.ids())
        if (const Lane& lane = city.roads.lanes[id]; lane.use == LaneUse::Open && lane.from == lane.to)
            write(fmt::format("l{}{}", id.index(), kLoopSuffix), lane.end, R"(type="priority")");
    for (const auto& [junction, end] : spursOf(city.roads))
        write(fmt::format("s{}", junction.index()), end, R"(type="dead_end")");
    std::set<NodeId> forks;
    for (const Footways::Way& way : footways.ways())
        forks.insert({way.from, way.to});
    for (const NodeId node : forks)
        write(fmt::format("n{}", node.index()), city.walks.nodes[node], R"(type="priority")");
    file.write("</nodes>\n");
}

void writeEdges(StagedFile& file, const City& city, const Footways& footways) {
    file.write("<edges>\n");
    for (const LaneId id : city.roads.lanes.ids()) {
        const Lane& lane = city.roads.lanes[id];
        if (lane.use != LaneUse::Open)
            continue;
        const std::string name = fmt::format("l{}", id.index());
        const std::string rules = fmt::format(
            R"(priority="{}" numLanes="1" speed="{:.2f}" width="{}" disallow="pedestrian" name="{}")",
            lane.rank, lane.speedLimit, kLaneWidth,
            lane.street ? xmlText(city.streets[lane.street].name) : "");
        const std::string end =
            lane.from == lane.to ? name + std::string(kLoopSuffix) : fmt::format("j{}", lane.to.index());
        file.write(fmt::format("  <edge id=\"{}\" from=\"j{}\" to=\"{}\" {} length=\"{:.2f}\"{}/>\n", name,
                               lane.from.index(), end, rules, lane.length(),
                               city.atlas ? shapeOf(lane.points()) : ""));
        if (lane.from == lane.to)
            file.write(
                fmt::format("  <edge id=\"{0}\" from=\"{0}\" to=\"j{1}\" {2} spreadType=\"center\"/>\n", end,
                            lane.to.index(), rules));
    }
    for (const auto& [junction, end] : spursOf(city.roads))
        file.write(fmt::format("  <edge id=\"s{0}\" from=\"j{0}\" to=\"s{0}\" allow=\"emergency\"/>\n",
                               junction.index()));
    for (const FootwayId id : footways.ways().ids()) {
        const Footways::Way& way = footways.ways()[id];
        file.write(fmt::format(R"(  <edge id="w{}" from="n{}" to="n{}" numLanes="1" speed="{}" width="{}")"
                               " allow=\"pedestrian\" length=\"{:.2f}\"{}/>\n",
                               id.index(), way.from.index(), way.to.index(), kFootwaySpeed, kFootwayWidth,
                               way.length, shapeOf(simplified(way.points, kShapeTolerance))));
    }
    file.write("</edges>\n");
}

/// Where no turns are laid, netconvert's own guess is right: every turn but back.
void writeConnections(StagedFile& file, const Roads& roads) {
    IdVector<LaneId, std::vector<LaneId>> onward(roads.turns.empty() ? 0 : roads.lanes.size());
    for (const LaidTurn& turn : roads.turns)
        if (roads.lanes[turn.to].use == LaneUse::Open)
            onward[turn.from].push_back(turn.to);
    const auto connect = [&](const std::string& from, const std::string& to) {
        file.write(
            fmt::format("  <connection from=\"{}\" to=\"{}\" fromLane=\"0\" toLane=\"0\"/>\n", from, to));
    };
    file.write("<connections>\n");
    for (const LaneId id : onward.ids()) {
        const Lane& lane = roads.lanes[id];
        if (lane.use != LaneUse::Open)
            continue;
        const std::string from = fmt::format("l{}{}", id.index(), lane.from == lane.to ? kLoopSuffix : "");
        if (lane.from == lane.to)
            connect(fmt::format("l{}", id.index()), from);
        if (onward[id].empty())
            file.write(fmt::format("  <connection from=\"{}\"/>\n", from));
        for (const LaneId to : onward[id])
            connect(from, fmt::format("l{}", to.index()));
    }
    file.write("</connections>\n");
}

} // namespace

void writeSumoNetwork(const FormatWriter::Commission& commission, const Footways& footways) {
    const City& city = commission.world.city();
    writeNodes(openSumoFile(commission, kSumoFiles[0]), city, footways, commission.plan.origin);
    writeEdges(openSumoFile(commission, kSumoFiles[1]), city, footways);
    writeConnections(openSumoFile(commission, kSumoFiles[2]), city.roads);
    openSumoFile(commission, kSumoFiles[3])
        .write(fmt::format(R"(<configuration>
  <node-files value="city.nod.xml"/>
  <edge-files value="city.edg.xml"/>
  <connection-files value="city.con.xml"/>
  <output-file value="city.net.xml"/>
  <lefthand value="{}"/>
  <no-turnarounds value="true"/>
  <tls.green.time value="{:.0f}"/>
</configuration>
)",
                           city.roads.drivesOnLeft, commission.world.scenario().traffic.green));
}

StagedFile& openSumoFile(const FormatWriter::Commission& commission, std::string_view name) {
    StagedFile& file = commission.files.add(name);
    file.write(kXmlDeclaration);
    if (commission.world.city().atlas)
        file.write(fmt::format("<!-- {} -->\n", creditOf(commission.world.city())));
    return file;
}

} // namespace workaday
