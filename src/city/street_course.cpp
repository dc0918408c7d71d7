#include "city/street_course.h"

#include "city/atlas.h"

namespace workaday {
namespace {

/// None for a street that was drawn.
StreetId mappedRoadOf(const City& city, StreetId id) {
    constexpr double kOnLine = 1e-4;
    if (!city.atlas)
        return {};
    const auto& roads = city.atlas->plan.roads;
    if (id.index() < roads.size())
        return id;
    const Street& street = city.streets[id];
    const Rect start = Rect{street.from, street.from}.grown(kOnLine);
    for (const StreetId road : roads.ids()) {
        if (city.streets[road].name != street.name || !comesNear(roads[road].points, start))
            continue;
        if (const Polyline line(roads[road].points);
            line.distanceTo(street.from) < kOnLine && line.distanceTo(street.to) < kOnLine)
            return road;
    }
    return {};
}

} // namespace

bool isRemoved(const City& city, StreetId street) {
    return city.atlas ? city.streets[street].width == 0 : city.streets[street].length() == 0;
}

StreetCourse courseOf(const City& city, StreetId street) {
    const Street& own = city.streets[street];
    const StreetId mapped = mappedRoadOf(city, street);
    if (!mapped)
        return {street, Polyline(std::array{own.from, own.to}), own.width};
    const Road& road = city.atlas->plan.roads[mapped];
    StreetCourse course{street, Polyline(road.points), own.width, &road, mapped};
    const bool reachesEnd = own.to == road.points.back();
    if (mapped == street && reachesEnd)
        return course;
    course.start = mapped == street ? 0 : course.line.alongOf(own.from);
    std::vector<Vec2> points =
        course.line.between(course.start, reachesEnd ? course.line.length() : course.line.alongOf(own.to));
    points.front() = own.from; // exactly, since streets meet where their ends are equal
    points.back() = own.to;
    course.line = Polyline(points);
    return course;
}

std::vector<StreetCourse> coursesNear(const City& city, const Rect& area) {
    std::vector<StreetCourse> courses;
    for (const StreetId id : city.streets.ids()) {
        const Rect reach = area.grown(city.streets[id].width / 2 + city.pavementWidth);
        const bool isMapped = city.atlas && id.index() < city.atlas->plan.roads.size();
        if (isRemoved(city, id) || (isMapped && !comesNear(city.atlas->plan.roads[id].points, reach)))
            continue;
        if (StreetCourse course = courseOf(city, id); comesNear(course.line.points(), reach))
            courses.push_back(std::move(course));
    }
    return courses;
}

bool comesNear(std::span<const Vec2> points, const Rect& area) {
    for (std::size_t next = 1; next < points.size(); ++next)
        if (Rect::spanning(points[next - 1], points[next]).overlaps(area))
            return true;
    return false;
}

} // namespace workaday
