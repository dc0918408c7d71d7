#include "city/map_lookup.h"

#include "city/atlas.h"

#include <map>

namespace workaday {
namespace {

StreetStop stopOn(const City& city, const StreetCourse& course, bool isLast) {
    const Vec2 point = isLast ? course.line.points().back() : course.line.points().front();
    StreetStop stop{isLast ? course.line.length() : 0};
    int arms = 0;
    for (const StreetId id : city.streets.ids()) {
        const Street& other = city.streets[id];
        if (id == course.street || other.width == 0 || (other.from != point && other.to != point))
            continue;
        ++arms;
        stop.crossWidth = std::max(stop.crossWidth, other.width);
    }
    stop.isJunction = arms > 0;
    stop.crossWidth = arms > 1 ? stop.crossWidth : 0;
    return stop;
}

/// The part of a line round a point, as far as the nearest points that it shares with another way.
std::vector<Vec2> partBetweenJunctions(const Atlas& atlas, const MapLine& path, Vec2 point) {
    const Polyline line(path.points);
    const Rect bounds = boundsOf(path.points);
    const double along = std::clamp(line.alongOf(point), 0.0, line.length() * (1 - 1e-9));
    std::size_t first = 0;
    std::size_t last = line.points().size() - 1;
    const auto stopAt = [&](const std::vector<Vec2>& points) {
        for (const Vec2 shared : points) {
            for (std::size_t index = first + 1; bounds.contains(shared) && index < last; ++index)
                if (line.points()[index] == shared)
                    (line.distances()[index] <= along ? first : last) = index;
        }
    };
    for (const MapLine& other : atlas.lines)
        if (&other != &path && other.isWalked())
            stopAt(other.points);
    for (const Road& road : atlas.plan.roads)
        stopAt(road.points);
    const auto part = std::span(line.points()).subspan(first, last - first + 1);
    return {part.begin(), part.end()};
}

} // namespace

std::optional<Stretch> stretchOnMap(const City& city, Vec2 point, double slack) {
    const std::vector<StreetCourse> courses =
        coursesNear(city, Rect{point, point}.grown(std::max(0.0, slack)));
    const StreetCourse* nearest = nullptr;
    std::pair least{true, HUGE_VAL};
    for (const StreetCourse& course : courses) {
        // Where roads overlap, each is found by its own centre line.
        const double distance = course.line.distanceTo(point);
        const double beyondKerb = distance - course.width / 2;
        if (const std::pair rank{beyondKerb > 0, beyondKerb > 0 ? beyondKerb : distance};
            beyondKerb < city.pavementWidth + slack && rank < least) {
            least = rank;
            nearest = &course;
        }
    }
    if (!nearest)
        return std::nullopt;
    const std::vector<Vec2>& points = nearest->line.points();
    return Stretch{nearest->street,
                   stopOn(city, *nearest, false),
                   stopOn(city, *nearest, true),
                   points.front(),
                   points.back(),
                   nearest->width,
                   {points.begin() + 1, points.end() - 1}};
}

std::optional<Vec2> junctionOnMap(const City& city, Vec2 point, double reach) {
    std::map<std::tuple<double, double, double>, int> arms;
    for (const Street& street : city.streets)
        for (const Vec2 end : {street.from, street.to})
            if (const double distance = (end - point).length(); street.width > 0 && distance <= reach)
                ++arms[{distance, end.x, end.y}];
    for (const auto& [end, count] : arms)
        if (count >= 3)
            return Vec2{std::get<1>(end), std::get<2>(end)};
    return std::nullopt;
}

/// A building comes before the park that it stands in, and a small one before a large.
PlaceId placeOnMap(const City& city, Vec2 point) {
    std::tuple<bool, double, PlaceId> best{true, HUGE_VAL, {}};
    for (const PlaceId id : city.places.ids()) {
        const Place& place = city.places[id];
        if (place.isGone() || !place.grounds.contains(point))
            continue;
        if (const Structure* structure = place.building ? structureOf(city, place.building) : nullptr;
            !structure || contains(structure->footprint, point))
            best = std::min(best, {!place.building, place.grounds.size().x * place.grounds.size().y, id});
    }
    return std::get<PlaceId>(best);
}

std::optional<Footpath> mappedPathNear(const City& city, Vec2 point, double reach) {
    std::optional<Footpath> nearest;
    double least = HUGE_VAL;
    for (const MapLine& line : city.atlas->lines) {
        const double within = std::max(reach, line.width / 2);
        if (!line.isWalked() || !comesNear(line.points, Rect{point, point}.grown(within)))
            continue;
        const double distance = Polyline(line.points).distanceTo(point);
        if (distance > within || distance >= least)
            continue;
        Footpath path{partBetweenJunctions(*city.atlas, line, point), line.width, true};
        const auto hasReplacedIt = [&, middle = path.middle()](const Patch& patch) {
            return patch.kind == Patch::Kind::Grass && patch.width == line.width &&
                   distanceToLine(middle, patch.from, patch.to) < 0.06;
        };
        if (std::ranges::none_of(city.works.patches, hasReplacedIt)) {
            least = distance;
            nearest = std::move(path);
        }
    }
    return nearest;
}

} // namespace workaday
