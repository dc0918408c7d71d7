#include "record/file/atlas_codecs.h"

#include "city/atlas.h"

namespace workaday {
namespace {

constexpr int kMostLevels = 100;

void transferPoints(auto& codec, auto& points, std::size_t least) {
    codec.size(points);
    ByteReader::expect(points.size() >= least);
    for (auto& point : points)
        transferPoint(codec, point);
}

void transferLevels(auto& codec, auto& levels) {
    codec.size(levels);
    for (auto& [offset, level] : levels) {
        codec.real(offset);
        codec.within(level, -kMostLevels, kMostLevels);
    }
}

void transferPolygon(auto& codec, auto& polygon) {
    codec.size(polygon.rings);
    ByteReader::expect(!polygon.rings.empty());
    for (auto& ring : polygon.rings)
        transferPoints(codec, ring, 3);
}

void transferPlan(auto& codec, auto& plan) {
    codec.size(plan.nodes);
    codec.size(plan.roads);
    codec.size(plan.rules);
    for (auto& node : plan.nodes) {
        transferPoint(codec, node.point);
        codec.within(node.hasSignals, 0, 1);
        codec.within(node.isEdge, 0, 1);
    }
    for (auto& road : plan.roads) {
        transferPoints(codec, road.points, 0);
        transferLevels(codec, road.levels);
        codec.real(road.width);
        codec.real(road.speedLimit);
        codec.within(road.roadClass, 0, static_cast<int>(RoadClass::Motorway));
        codec.within(road.isOneWay, 0, 1);
        codec.within(road.isRoundabout, 0, 1);
        for (const std::size_t end : {0, 1}) {
            codec.idOrNone(road.nodes[end], plan.nodes.size());
            codec.within(road.ranks[end], -1, 100);
            codec.within(road.hasPavement[end], 0, 1);
            ByteReader::expect(road.nodes[end] || road.points.empty());
        }
    }
    for (auto& rule : plan.rules) {
        codec.within(rule.isOnly, 0, 1);
        codec.size(rule.arcs);
        ByteReader::expect(rule.arcs.size() >= 2);
        for (auto& arc : rule.arcs) {
            codec.id(arc.road, plan.roads.size());
            codec.within(arc.isBackward, 0, 1);
        }
    }
}

void transferStructure(auto& codec, auto& structure) {
    codec.size(structure.footprint);
    ByteReader::expect(!structure.footprint.empty());
    for (auto& polygon : structure.footprint)
        transferPolygon(codec, polygon);
    codec.size(structure.parts);
    for (auto& part : structure.parts) {
        transferPolygon(codec, part.plan);
        codec.real(part.base);
        codec.real(part.top);
    }
}

void transferAtlas(auto& codec, auto& atlas) {
    codec.real(atlas.origin.longitude);
    codec.real(atlas.origin.latitude);
    transferPlan(codec, atlas.plan);
    codec.size(atlas.structures);
    for (auto& structure : atlas.structures)
        transferStructure(codec, structure);
    codec.size(atlas.places);
    for (auto& place : atlas.places) {
        codec.text(place.address);
        codec.real(place.floorArea);
    }
    codec.size(atlas.areas);
    for (auto& area : atlas.areas) {
        codec.within(area.surface, 0, static_cast<int>(Surface::Square));
        transferPolygon(codec, area.plan);
    }
    codec.size(atlas.lines);
    for (auto& line : atlas.lines) {
        codec.within(line.kind, 0, static_cast<int>(MapLine::Kind::Tram));
        transferPoints(codec, line.points, 2);
        codec.real(line.width);
        codec.within(line.level, -kMostLevels, kMostLevels);
    }
    transferPoints(codec, atlas.trees, 0);
}

void transferBends(auto& codec, auto& roads) {
    for (auto& junction : roads.junctions)
        codec.within(junction.level, -kMostLevels, kMostLevels);
    for (auto& lane : roads.lanes) {
        transferPoints(codec, lane.bends, 0);
        transferLevels(codec, lane.levels);
    }
    codec.size(roads.turns);
    ByteReader::expect(roads.turns.size() < std::numeric_limits<std::uint16_t>::max());
    for (auto& turn : roads.turns) {
        codec.id(turn.from, roads.lanes.size());
        codec.id(turn.to, roads.lanes.size());
        transferPoints(codec, turn.bends, 0);
        ByteReader::expect(roads.lanes[turn.from].to == roads.lanes[turn.to].from);
    }
    ByteReader::expect(std::ranges::is_sorted(roads.turns, {}, &LaidTurn::from));
}

} // namespace

void writeAtlas(ByteWriter& writer, const City& city, bool isRevision) {
    transferBends(writer, city.roads);
    if (!isRevision)
        transferAtlas(writer, *city.atlas);
}

void readAtlas(ByteReader& reader, City& city, const City* site) {
    transferBends(reader, city.roads);
    if (site) {
        city.atlas = site->atlas;
        return;
    }
    Atlas atlas;
    transferAtlas(reader, atlas);
    ByteReader::expect(atlas.plan.roads.size() == city.streets.size() &&
                       atlas.structures.size() == city.buildings.size() &&
                       atlas.places.size() == city.places.size());
    city.atlas = {std::make_shared<const Atlas>(std::move(atlas))};
}

} // namespace workaday
