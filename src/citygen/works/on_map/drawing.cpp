#include "citygen/works/on_map/drawing.h"

#include "base/phrase.h"
#include "base/polygon.h"
#include "citygen/place_names.h"
#include "citygen/works/obstacles.h"
#include "citygen/works/on_map/ground.h"
#include "citygen/works/on_map/paving.h"
#include "citygen/works/on_map/streets.h"
#include "citygen/works/on_map/walks.h"

namespace workaday::on_map {
namespace {

// In metres.
constexpr double kShortest = 20;
/// Beyond its kerb, an end this near a street joins it.
constexpr double kJoiningReach = 6;
/// A meeting this near a junction is moved to it.
constexpr double kNearJunction = 10;
/// Two streets that meet may overlap for this far.
constexpr double kLongestMouth = 25;
/// A cosine: streets meet at 30° or more.
constexpr double kSharpest = 0.866;

bool canBeJoined(const StreetCourse& course, double along) {
    return course.levelAt(along) == 0 && !(course.road && course.road->roadClass == RoadClass::Motorway);
}

Vec2 meetingOn(const StreetCourse& course, double along) {
    const double length = course.line.length();
    if (std::min(along, length - along) >= kNearJunction)
        return course.line.pointAt(along);
    return 2 * along < length ? course.line.points().front() : course.line.points().back();
}

/// Its ends and where it meets other streets, in order.
std::vector<Vec2> stopsBetween(Vec2 from, Vec2 to, const std::vector<StreetCourse>& others) {
    std::vector<Vec2> meetings;
    for (const StreetCourse& other : others) {
        const std::vector<Vec2>& points = other.line.points();
        for (std::size_t next = 1; next < points.size(); ++next) {
            const double share = shareToMeeting(from, to, points[next - 1], points[next]);
            if (const double along = share < 0 ? 0 : other.line.alongOf(lerp(from, to, share));
                share >= 0 && canBeJoined(other, along))
                meetings.push_back(meetingOn(other, along));
        }
    }
    std::ranges::stable_sort(meetings, {}, [&](Vec2 meeting) { return (meeting - from).dot(to - from); });
    std::vector<Vec2> stops{from};
    for (const Vec2 meeting : meetings)
        if (std::min((meeting - stops.back()).length(), (meeting - to).length()) > 1)
            stops.push_back(meeting);
    stops.push_back(to);
    return stops;
}

/// A piece and another street either meet properly at one of its ends, or keep clear of each other.
void checkBeside(const City& city, Vec2 from, Vec2 to, const StreetCourse& other) {
    const std::string& name = city.streets[other.street].name;
    const double length = (to - from).length();
    const Vec2 onward = (to - from).unit();
    const auto meetsAt = [&](Vec2 end) {
        return other.line.distanceTo(end) < 0.001 && canBeJoined(other, other.line.alongOf(end));
    };
    for (const auto& [end, away] : {std::pair(from, onward), {to, -onward}}) {
        const double along = other.line.alongOf(end);
        for (const double step : {-5, 5}) {
            const Vec2 arm = other.line.pointAt(std::clamp(along + step, 0.0, other.line.length())) - end;
            if (meetsAt(end) && arm.length() > 0.01 && arm.unit().dot(away) > kSharpest)
                throw Objection(say("it would meet {} at less than 30°", name));
        }
    }
    // Those that end within a junction's reach are a part of it.
    const auto sharesJunctionAt = [&](Vec2 end) {
        return meetsAt(end) || (streetOver(city, bandOf(end - onward * 0.1, end + onward * 0.1, 0.1), 0) &&
                                std::min((other.line.points().front() - end).length(),
                                         (other.line.points().back() - end).length()) < kLongestMouth);
    };
    const double clearance = (kNewStreetWidth + other.width) / 2 + city.pavementWidth;
    for (int metres = 0; metres <= length; ++metres) {
        const Vec2 point = from + onward * metres;
        if (other.line.distanceTo(point) < clearance && other.levelNear(point) == 0 &&
            !(metres < kLongestMouth && sharesJunctionAt(from)) &&
            !(length - metres < kLongestMouth && sharesJunctionAt(to)))
            throw Objection(say("it would come too near {} without meeting it", name));
    }
}

void checkPiece(const Draft& draft, Vec2 from, Vec2 to, const std::vector<StreetCourse>& others) {
    const City& city = draft.city;
    for (const StreetCourse& other : others)
        checkBeside(city, from, to, other);
    const OrientedBox ground = bandOf(from, to, kNewStreetWidth / 2 + city.pavementWidth - 0.05);
    object(placeInTheWay(draft, ground));
    object(landscapeInTheWay(city, ground, true));
}

/// No other street has it, which is how a drawn one is known from a part of a mapped one.
std::string newName(const Draft& draft) {
    const auto& streets = draft.city.streets;
    const std::string usual = islandStreetName(draft.scenario.seed + 1, streets.size() % 200 + 67, false);
    std::string name = usual;
    for (int number = 2; std::ranges::count(streets, name, &Street::name) > 0; ++number)
        name = fmt::format("{} {}", usual, number);
    return name;
}

} // namespace

Vec2 streetEndFor(const City& city, Vec2 point) {
    Vec2 end = point;
    double least = HUGE_VAL;
    for (const StreetCourse& course : coursesNear(city, Rect{point, point}.grown(kJoiningReach))) {
        const double along = course.line.alongOf(point);
        if (const double distance = (course.line.pointAt(along) - point).length();
            distance - course.width / 2 < kJoiningReach && canBeJoined(course, along) && distance < least) {
            least = distance;
            end = meetingOn(course, along);
        }
    }
    return end;
}

void drawStreet(Draft& draft, Vec2 from, Vec2 to) {
    City& city = draft.city;
    from = streetEndFor(city, from);
    to = streetEndFor(city, to);
    if (!city.bounds.contains(from) || !city.bounds.contains(to))
        throw Objection(say("it would reach beyond the city's land"));
    if ((to - from).length() < kShortest)
        throw Objection(say("a street must be at least {:.0f} m long", kShortest));
    const Rect surroundings = Rect::spanning(from, to).grown(2 * kLongestMouth);
    const std::vector<StreetCourse> others = coursesNear(city, surroundings);
    const std::vector<Vec2> stops = stopsBetween(from, to, others);
    draft.focusOn(surroundings);
    for (std::size_t next = 1; next < stops.size(); ++next)
        checkPiece(draft, stops[next - 1], stops[next], others);

    const std::string name = newName(draft);
    for (const Vec2 stop : stops)
        for (const StreetCourse& other : coursesNear(city, {stop, stop}))
            if (const double along = other.line.alongOf(stop);
                other.line.distanceTo(stop) < 1e-6 && canBeJoined(other, along) &&
                std::min(along, other.line.length() - along) > 0.01)
                cutStreet(city, other.street, stop);
    std::vector<StreetId> pieces;
    for (std::size_t next = 1; next < stops.size(); ++next) {
        pieces.push_back(city.streets.add({name, stops[next - 1], stops[next], kNewStreetWidth}));
        city.works.patches.push_back({Patch::Kind::Street, stops[next - 1], stops[next], kNewStreetWidth});
    }
    for (const StreetId piece : pieces)
        pave(draft, piece);
    for (const Vec2 stop : stops)
        crossArms(draft, stop);
    rejoinPlaces(draft);
}

} // namespace workaday::on_map
