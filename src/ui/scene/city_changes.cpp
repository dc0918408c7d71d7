#include "ui/scene/city_changes.h"

#include "city/street_course.h"
#include "ui/scene/buildings/building_texels.h"

#include <span>

namespace workaday {
namespace {

/// As far as a front path or a junction's paint reaches from what it belongs to, in metres.
constexpr double kReach = 30;

/// Calls `note` with both forms of each item that differs, and with those that only one list has.
template <typename List, typename IsAlike, typename Note>
void compareByNumber(const List& one, const List& other, IsAlike isAlike, Note note) {
    const auto [left, right] =
        std::pair(std::span(one.begin(), one.end()), std::span(other.begin(), other.end()));
    for (std::size_t index = 0; index < std::max(left.size(), right.size()); ++index) {
        if (index < std::min(left.size(), right.size()) && isAlike(left[index], right[index]))
            continue;
        if (index < left.size())
            note(left[index]);
        if (index < right.size())
            note(right[index]);
    }
}

bool looksAlike(const Place& one, const Place& other) {
    return one.kind == other.kind && one.grounds == other.grounds && one.use == other.use &&
           one.door == other.door && one.facing == other.facing && one.building == other.building;
}

/// Its street's number is not drawn, and changes with any street before it.
bool looksAlikeAsLane(Lane one, const Lane& other) {
    one.street = other.street;
    return one == other;
}

/// Of the first city. The numbers of nodes mean the same in both.
void addCrossingsOnlyIn(const WalkGraph& one, const WalkGraph& other, std::vector<Rect>& areas) {
    for (const EdgeId id : one.edges.ids())
        if (const Edge& edge = one.edges[id];
            edge.kind == EdgeKind::Crossing && (id.index() >= other.edges.size() || other.edges[id] != edge))
            areas.push_back(Rect::spanning(one.nodes[edge.a], one.nodes[edge.b]));
}

/// Of the first city, which is a map.
void addStreetsOnlyIn(const City& one, const City& other, std::vector<Rect>& areas) {
    for (const StreetId id : one.streets.ids())
        if (!isRemoved(one, id) &&
            (id.index() >= other.streets.size() || other.streets[id] != one.streets[id]))
            areas.push_back(boundsOf(courseOf(one, id).line.points()));
}

} // namespace

std::vector<Rect> changesBetween(const City& one, const City& other) {
    std::vector<Rect> areas;
    const auto noteLine = [&](const auto& work) { areas.push_back(Rect::spanning(work.from, work.to)); };
    compareByNumber(one.works.patches, other.works.patches, std::equal_to(), noteLine);
    compareByNumber(one.works.signs, other.works.signs, std::equal_to(), [&](const Sign& sign) {
        areas.push_back(boundsOf(std::array{sign.from, sign.post, sign.to}));
    });
    compareByNumber(one.places, other.places, looksAlike,
                    [&](const Place& place) { areas.push_back(place.grounds); });
    compareByNumber(one.buildings, other.buildings, std::equal_to(),
                    [&](const Building& building) { areas.push_back(building.footprint); });
    compareByNumber(one.roads.lanes, other.roads.lanes, looksAlikeAsLane,
                    [&](const Lane& lane) { areas.push_back(Rect::spanning(lane.start, lane.end)); });
    compareByNumber(one.roads.junctions, other.roads.junctions, std::equal_to(),
                    [&](const Junction& junction) { areas.push_back({junction.centre, junction.centre}); });
    addCrossingsOnlyIn(one.walks, other.walks, areas);
    addCrossingsOnlyIn(other.walks, one.walks, areas);
    if (one.atlas) {
        addStreetsOnlyIn(one, other, areas);
        addStreetsOnlyIn(other, one, areas);
    }
    if (BuildingTexels(one).count() != BuildingTexels(other).count())
        for (const Tower& tower : one.towers)
            areas.push_back(one.buildings[tower.building].footprint);

    for (Rect& area : areas)
        area = area.grown(kReach);
    // A block is drawn whole by the chunk that holds its middle.
    const std::vector<Rect> direct = areas;
    for (const Block& block : one.blocks)
        if (std::ranges::any_of(direct, [&](const Rect& area) { return area.overlaps(block.kerb); }))
            areas.push_back(Rect::around(block.kerb.centre(), {1, 1}));
    return areas;
}

} // namespace workaday
