#include "citygen/works/street_drawing.h"

#include "base/phrase.h"
#include "city/lookup.h"
#include "citygen/lanes.h"
#include "citygen/place_names.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/drawing.h"

namespace workaday {
namespace {

constexpr double kSame = 0.01;

bool areParallel(const Street& one, const Street& other) {
    return std::abs(one.direction().dot(other.direction())) > 0.5;
}

/// The least distance between two junctions on streets of these widths, from centre to centre.
double spacingOf(const City& city, double width, double otherWidth) {
    return setbackOf(city, width) + setbackOf(city, otherWidth) +
           (city.roads.lanes.empty() ? 2 : kShortestLane);
}

/// A new stop, where a street of that width crosses, must be one of the old or well clear of them all.
void checkSpacing(const City& city, const std::vector<StreetStop>& stops, double along, double width) {
    for (const StreetStop& stop : stops) {
        const double least = spacingOf(city, width, stop.crossWidth);
        const double overshoot = stop.isJunction ? 0 : width / 2;
        if (const double distance = std::abs(stop.along - along);
            distance > overshoot + kSame && distance < least - kSame)
            throw Objection(
                say("it would be within {:.0f} m of another junction, or of a street's end", least));
    }
}

/// Two streets either meet properly, or keep clear of each other.
void checkBeside(const City& city, const Street& drawn, const Street& other) {
    if (other.length() == 0 || !groundOf(drawn, city).grown(2).overlaps(groundOf(other, city)))
        return;
    const Vec2 meeting = drawn.pointAt(drawn.alongOf(other.from));
    if (!areParallel(drawn, other) && drawn.holds(meeting) && other.holds(meeting)) {
        const std::vector<StreetStop> stops = stopsOf(city, other);
        const auto isThere = [&](const StreetStop& stop) {
            return stop.crossWidth > 0 && std::abs(stop.along - other.alongOf(meeting)) < kSame;
        };
        if (std::ranges::none_of(stops, isThere))
            checkSpacing(city, stops, other.alongOf(meeting), drawn.width);
        return;
    }
    const bool isInLine = areParallel(drawn, other) && (meeting - other.from).length() < kSame;
    const auto [first, last] = std::minmax({drawn.alongOf(other.from), drawn.alongOf(other.to)});
    if (isInLine && (std::abs(last) < kSame || std::abs(first - drawn.length()) < kSame))
        return;
    throw Objection(isInLine && last > 0 && first < drawn.length()
                        ? say("{} is there already", other.name)
                        : say("it would come too near {} without meeting it", other.name));
}

Street checkedStreet(Draft& draft, const CityEdit& edit) {
    const City& city = draft.city;
    const Rect line = Rect::spanning(edit.from.value_or(Vec2()), edit.to.value_or(Vec2()));
    if (std::min(line.size().x, line.size().y) > 0)
        throw Objection(say("a street must run north and south, or east and west"));
    if (!city.bounds.contains(line.low) || !city.bounds.contains(line.high))
        throw Objection(say("it would reach beyond the city's land"));
    Street street{islandStreetName(draft.scenario.seed + 1, city.streets.size() + 67, false), line.low,
                  line.high, newStreetWidthOf(draft.scenario)};
    for (const Street& other : city.streets)
        if (areParallel(street, other) && (other.holds(street.from) || other.holds(street.to)))
            street = {other.name, street.from, street.to, other.width, other.isMain};
    if (const double least = spacingOf(city, 0, 0); street.length() < least)
        throw Objection(say("a street must be at least {:.0f} m long", least));

    for (const Street& other : city.streets)
        checkBeside(city, street, other);
    const std::vector<StreetStop> stops = stopsOf(city, street);
    for (const StreetStop& stop : stops)
        checkSpacing(city, stops, stop.along, stop.crossWidth);
    for (const double end : {stops.front().along, street.length() - stops.back().along})
        if (end > kSame)
            throw Objection(say("it must end in the middle of the street that it meets"));
    const Rect ground = groundOf(street, city);
    draft.focusOn(ground.grown(2 * street.width + 40));
    object(placeInTheWay(draft, ground));
    object(footpathInTheWay(city, ground));
    return street;
}

class Paver {
public:
    Paver(Draft& draft, const Street& street)
        : draft_(draft), street_(street), aside_((street.width + draft.city.pavementWidth) / 2) {}

    void pave(const std::vector<StreetStop>& stops) {
        for (const StreetStop& stop : stops) {
            if (stop.crossWidth > 0)
                paveJunction(stop);
            else if (stop.isJunction)
                draft_.closeWithin(
                    Rect::spanning(pointAt(stop.along, -0.9), pointAt(stop.along, 0.9)).grown(0.1));
            else
                lay(pointAt(stop.along, -1), pointAt(stop.along, 1), EdgeKind::Pavement);
        }
        for (std::size_t next = 1; next < stops.size(); ++next)
            for (const double side : {-1, 1})
                lay(pointAt(stops[next - 1].along + reachOf(stops[next - 1]), side),
                    pointAt(stops[next].along - reachOf(stops[next]), side), EdgeKind::Pavement);
    }

private:
    /// On the middle of a pavement for a side of 1 or −1.
    Vec2 pointAt(double along, double side) const {
        return street_.pointAt(along) + street_.direction().turnedRight() * (side * aside_);
    }

    /// To the middle of the pavements of the street that crosses.
    double reachOf(const StreetStop& stop) const {
        return stop.crossWidth > 0 ? (stop.crossWidth + draft_.city.pavementWidth) / 2 : 0;
    }

    /// Walks round the square of its four corners: a crossing over each arm, and pavement between the rest.
    void paveJunction(const StreetStop& stop) {
        const double reach = reachOf(stop);
        const Vec2 centre = street_.pointAt(stop.along);
        const std::array corners{pointAt(stop.along - reach, -1), pointAt(stop.along - reach, 1),
                                 pointAt(stop.along + reach, 1), pointAt(stop.along + reach, -1)};
        std::array<bool, 4> areWanted{};
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            areWanted[corner] = draft_.edgeThrough(corners[corner]) ||
                                street_.holds(street_.pointAt(street_.alongOf(corners[corner])));
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            if (areWanted[corner])
                draft_.nodeAt(corners[corner]);

        const Rect square = Rect::spanning(corners[0], corners[2]);
        draft_.closeWithin(square.shrunk(0.2));
        for (const EdgeId edge : draft_.edges())
            if (draft_.city.walks.edges[edge].kind != EdgeKind::Pavement &&
                square.grown(kShortestLane / 2).contains(draft_.middleOf(edge)))
                draft_.close(edge);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const std::size_t next = (corner + 1) % corners.size();
            const Vec2 beyond = lerp(centre, lerp(corners[corner], corners[next], 0.5), 1.5);
            const bool isArm = std::ranges::any_of(draft_.city.streets,
                                                   [&](const Street& arm) { return arm.holds(beyond); });
            if (areWanted[corner] && areWanted[next])
                lay(corners[corner], corners[next], isArm ? EdgeKind::Crossing : EdgeKind::Pavement);
        }
    }

    /// A crossing replaces whatever lay along it. Pavement keeps the nodes on its way, which may be doors.
    void lay(Vec2 from, Vec2 to, EdgeKind kind) {
        std::map<double, NodeId> halts{{0, draft_.nodeAt(from)}, {(to - from).length(), draft_.nodeAt(to)}};
        const Rect line = Rect::spanning(from, to).grown(0.04);
        if (kind == EdgeKind::Crossing)
            draft_.closeWithin(line);
        else
            for (const EdgeId edge : draft_.edges())
                for (const NodeId node : {draft_.city.walks.edges[edge].a, draft_.city.walks.edges[edge].b})
                    if (const Vec2 point = draft_.city.walks.nodes[node]; line.contains(point))
                        halts.try_emplace((point - from).length(), node);
        for (auto halt = std::next(halts.begin()); halt != halts.end(); ++halt)
            draft_.join(std::prev(halt)->second, halt->second, kind);
    }

    Draft& draft_;
    const Street& street_;
    double aside_;
};

} // namespace

void drawStreet(Draft& draft, const CityEdit& edit) {
    if (draft.city.atlas)
        return on_map::drawStreet(draft, edit.from.value_or(Vec2()), edit.to.value_or(Vec2()));
    const Street street = checkedStreet(draft, edit);
    const std::vector<StreetStop> stops = stopsOf(draft.city, street);
    draft.city.streets.add(street);
    draft.city.works.patches.push_back({Patch::Kind::Street, street.from, street.to, street.width});
    Paver(draft, street).pave(stops);
    // Doors that a removed street had left behind open on the new pavement.
    for (const PlaceId id : draft.places())
        if (const Vec2 door = draft.city.walks.nodes[draft.city.places[id].door]; draft.edgeThrough(door))
            draft.city.places[id].door = draft.nodeAt(door);
}

double newStreetWidthOf(const Scenario& scenario) {
    if (scenario.city.kind == CityKind::Map)
        return on_map::kNewStreetWidth;
    return scenario.city.kind == CityKind::Island ? 2 * kLaneWidth : scenario.city.roadWidth;
}

} // namespace workaday
