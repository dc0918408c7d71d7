#include "ui/scene/people/still_figure.h"

#include "base/dice.h"
#include "ui/scene/buildings/tower_mesh.h"

namespace workaday {
namespace {

/// In metres.
constexpr double kLineSpacing = 1.1;
/// A line keeps to the kerb's side of the pavement, clear of those who have been let in.
constexpr double kTowardKerb = 0.28;

/// The stretch of the same block's pavement that follows, or none.
EdgeId edgeAfter(EdgeId id, const WalkGraph& walks) {
    const auto leadsTo = [&](EdgeId from, EdgeId to) {
        return walks.edges[to].kind == EdgeKind::Pavement && walks.edges[from].b == walks.edges[to].a;
    };
    if (const EdgeId next(id.index() + 1); next.index() < walks.edges.size() && leadsTo(id, next))
        return next;
    EdgeId first = id;
    while (first.index() > 0 && !leadsTo(id, first) && leadsTo(EdgeId(first.index() - 1), first))
        first = EdgeId(first.index() - 1);
    return leadsTo(id, first) ? first : EdgeId();
}

/// From the door along the pavement, and round the corner if need be.
Figure inLine(const Person& person) {
    const City& city = person.world().city();
    const Place& place = city.places[person.situation().place];
    const std::vector<PersonId>& line = person.commons()->places[person.situation().place].line;
    const auto directionOf = [&](EdgeId edge) {
        return (city.walks.nodes[city.walks.edges[edge].b] - city.walks.nodes[city.walks.edges[edge].a])
            .unit();
    };
    double along = kLineSpacing * static_cast<double>(std::ranges::find(line, person.id()) - line.begin());
    EdgeId edge = place.doorEdge;
    for (EdgeId next;
         along > metresOf(city.walks.edges[edge].length) && (next = edgeAfter(edge, city.walks));)
        along -= metresOf(city.walks.edges[std::exchange(edge, next)].length);
    const Vec2 onward = directionOf(edge);
    const double kerbSide = directionOf(place.doorEdge).turnedRight().dot(place.facing);
    return {.person = person.id(),
            .position = city.walks.nodes[city.walks.edges[edge].a] + onward * along +
                        onward.turnedRight() * (kerbSide * kTowardKerb * city.pavementWidth),
            .heading = -onward,
            .activity = person.situation().activity,
            .presence = Presence::InLine};
}

/// Side by side with any others, where their walk will go on from.
Figure atKerb(const Person& person) {
    const WalkGraph& walks = person.world().city().walks;
    const Spot kerb = person.situation().walk.from;
    const Edge& edge = walks.edges[kerb.edge];
    const Vec2 across =
        (walks.nodes[edge.b] - walks.nodes[edge.a]).unit() * (kerb.along < edge.length / 2 ? 1 : -1);
    const double aside = Dice(0, Purpose("kerb"), person.id().index()).between(-0.5, 0.5);
    return {.person = person.id(),
            .position = walks.pointOf(kerb) + across.turnedRight() * aside,
            .heading = across,
            .room = 0.5,
            .activity = person.situation().activity};
}

/// Its x is a tile, and its y a floor.
Vec2 pointOnTheWay(const Person& person) {
    const Situation& situation = person.situation();
    const Passage& passage = person.memory()->passage;
    const Vec2 from{static_cast<double>(passage.from.tile), static_cast<double>(passage.from.floor)};
    if (situation.leg == Leg::Riding)
        return {from.x,
                person.commons()->banks[person.standing()->bank].cars[passage.car].floorAt(person.now())};
    if (situation.leg == Leg::Calling || situation.walk.duration.count() == 0)
        return from;
    return lerp(from, {static_cast<double>(passage.to.tile), static_cast<double>(passage.to.floor)},
                std::min(1.0, situation.shareWalkedAt(person.now())));
}

Figure indoors(const Person& person, TowerId tower, Vec2 point) {
    const City& city = person.world().city();
    const TowerDesign& design = person.world().designOf(tower);
    const Place& door = city.places[city.firstUnitOf(tower)];
    return {.person = person.id(),
            .position = onFrontOf(door, point.x / design.tiles, 0.5),
            .heading = door.facing,
            .activity = person.situation().activity,
            .presence = Presence::Indoors,
            .height = static_cast<float>(point.y * design.floorHeight)};
}

} // namespace

Figure stillFigureOf(const Person& person) {
    const Situation& situation = person.situation();
    const City& city = person.world().city();
    if (situation.leg == Leg::Waiting)
        return atKerb(person);
    if (situation.leg == Leg::Driving) {
        Figure figure =
            standingAt(person.memory()->outing.car, person.id(), situation.activity, city, person.now());
        figure.presence = Presence::InVehicle;
        return figure;
    }
    if (situation.isInTransit())
        return indoors(person, person.memory()->passage.tower, pointOnTheWay(person));
    if (const Place& unit = city.places[situation.place]; unit.tower && situation.leg != Leg::Absent)
        return indoors(person, unit.tower,
                       {static_cast<double>(unit.perch().tile), static_cast<double>(unit.floor)});
    if (situation.leg == Leg::Queueing)
        return inLine(person);
    Figure figure = standingAt(situation.place, person.id(), situation.activity, city, person.now());
    if (situation.leg == Leg::Absent || !showsVisitors(situation.place, person.world()))
        figure.presence = Presence::Away;
    return figure;
}

bool showsVisitors(PlaceId place, const World& world) {
    return !world.doorwayOf(place).tower && world.kindOf(place).role != PlaceRole::Gate;
}

PlaceId unitNear(Vec2 point, double height, TowerId tower, const World& world) {
    const City& city = world.city();
    const TowerDesign& design = world.designOf(tower);
    const PlaceId first = city.firstUnitOf(tower);
    const Vec2 left = onFrontOf(city.places[first], 0, 0);
    const Vec2 front = onFrontOf(city.places[first], 1, 0) - left;
    const auto tile = static_cast<int>(design.tiles * (point - left).dot(front) / front.dot(front));
    const auto floor = static_cast<int>(height / design.floorHeight);
    const auto distanceTo = [&](PlaceId id) {
        const Place& unit = city.places[id];
        return std::pair(std::abs(unit.floor - floor),
                         std::max({0, unit.tiles.first - tile, tile + 1 - unit.tiles.end}));
    };
    PlaceId nearest = first;
    for (const PlaceId unit : city.towers[tower].units)
        if (!city.places[unit].isGone() &&
            (city.places[nearest].isGone() || distanceTo(unit) < distanceTo(nearest)))
            nearest = unit;
    return nearest;
}

} // namespace workaday
