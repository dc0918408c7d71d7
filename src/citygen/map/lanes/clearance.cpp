#include "citygen/map/lanes/clearance.h"

#include "base/box_grid.h"
#include "base/hash.h"
#include "base/threads.h"

#include <bit>

namespace workaday {

struct Clearance::Sweep {
    struct Body {
        OrientedBox box;
        /// Along its lane, or past its stop line.
        double front = 0;
        /// The lowest and highest that a vehicle within it can be at.
        std::pair<int, int> levels;
    };

    std::vector<Body> bodies;
    Rect bounds;
    double length = 0;
};

namespace {

using Sweep = Clearance::Sweep;

// In metres.
constexpr double kStep = 1;
constexpr double kMargin = 0.2;
/// From a body's centre to its corners, and a little.
constexpr double kRadius = 4.3;
/// Two on one way are at least this far apart.
constexpr double kFollowing = 1.5;

constexpr std::size_t kMostBodiesTriedInTurn = 400;

/// A lane, or else a turn.
struct Course {
    LaneId lane;
    const LaidTurn* turn = nullptr;
    std::uint64_t hash = 0;
    std::shared_ptr<const Sweep> sweep;
    bool isFresh = false;
};

std::uint64_t hashOf(std::uint64_t hash, const std::vector<Vec2>& points) {
    for (const Vec2 point : points)
        hash = scatter(scatter(hash ^ std::bit_cast<std::uint64_t>(point.x)) ^
                       std::bit_cast<std::uint64_t>(point.y));
    return scatter(hash);
}

/// The vehicle's front goes from `first` to `last` along the line, and `zero` is where offsets are counted
/// from.
Sweep sweepAlong(const Polyline& line, double first, double last, double zero, const auto& levelAt) {
    Sweep sweep;
    std::vector<Vec2> centres;
    for (int step = 0; first + (step - 1) * kStep < last; ++step) {
        const double front = std::min(last, first + step * kStep);
        const OrientedBox box = bodyOnAxles([&](double metres) { return line.pointAt(front - metres); },
                                            kLongestVehicle, kWidestVehicle + kMargin);
        sweep.bodies.push_back({box, front - zero,
                                std::minmax({levelAt(front - zero + kStep), levelAt(front - zero),
                                             levelAt(front - zero - kLongestVehicle)})});
        centres.push_back(box.centre);
    }
    sweep.bounds = boundsOf(centres).grown(kRadius);
    return sweep;
}

Sweep sweepOf(const Course& course, const Roads& roads) {
    const Lane& lane = roads.lanes[course.turn ? course.turn->to : course.lane];
    if (!course.turn) {
        const Polyline line(lane.points());
        Sweep sweep = sweepAlong(line, roads.isWayIn(course.lane) ? 0 : kLongestVehicle, line.length(), 0,
                                 [&](double offset) { return lane.levelAt(std::max(0.0, offset)); });
        sweep.length = line.length();
        return sweep;
    }
    std::vector<Vec2> points = roads.lanes[course.turn->from].points();
    const double stopLine = roads.lanes[course.turn->from].length();
    points.insert(points.end(), course.turn->bends.begin(), course.turn->bends.end());
    std::ranges::copy(lane.points(), std::back_inserter(points));
    const Polyline line(points);
    const double length = line.length() - lane.length() - stopLine;
    Sweep sweep = sweepAlong(line, stopLine, stopLine + length + kLongestVehicle, stopLine, [&](double past) {
        return past < length ? int{roads.junctions[lane.from].level} : lane.levelAt(past - length);
    });
    sweep.length = length;
    return sweep;
}

/// Whether a body in a turn and one on a lane are on one way, and too near each other to be two vehicles.
bool areOneVehicle(const Course& turn, double past, const Course& lane, double front) {
    return (lane.lane == turn.turn->to &&
            front - kLongestVehicle - (past - turn.sweep->length) < kFollowing) ||
           (lane.lane == turn.turn->from &&
            past - kLongestVehicle - (front - lane.sweep->length) < kFollowing);
}

/// Turns come after lanes, so `one` is a turn if either is.
void findContactsOf(const Course& one, const Course& other, const Roads& roads,
                    std::vector<Contact>& contacts) {
    const auto whereIs = [&](const Course& course, double front) {
        return course.turn ? Whereabouts{.junction = roads.lanes[course.turn->from].to}
                           : Whereabouts{course.lane, front};
    };
    if (other.turn && (whereIs(one, 0).junction == whereIs(other, 0).junction ||
                       one.turn->to == other.turn->from || one.turn->from == other.turn->to))
        return;
    std::vector<const Sweep::Body*> near;
    for (const Sweep::Body& body : one.sweep->bodies)
        if (other.sweep->bounds.grown(kRadius).contains(body.box.centre))
            near.push_back(&body);
    // The two lanes of a long road lie side by side all the way.
    const bool isLong = near.size() > kMostBodiesTriedInTurn;
    BoxGrid grid(4 * kRadius);
    for (std::size_t index = 0; isLong && index < near.size(); ++index)
        grid.add(index, Rect{near[index]->box.centre, near[index]->box.centre}.grown(2 * kRadius + kMargin));
    std::vector<const Sweep::Body*> beside;
    for (const Sweep::Body& theirs : other.sweep->bodies) {
        if (!one.sweep->bounds.grown(kRadius).contains(theirs.box.centre))
            continue;
        if (isLong) {
            beside.clear();
            for (const std::uint32_t index : grid.near({theirs.box.centre, theirs.box.centre}))
                beside.push_back(near[index]);
        }
        const std::vector<const Sweep::Body*>& tried = isLong ? beside : near;
        const auto touching = std::ranges::find_if(tried, [&](const Sweep::Body* own) {
            const Vec2 gap = own->box.centre - theirs.box.centre;
            return gap.dot(gap) < 4 * kRadius * kRadius && own->levels.first <= theirs.levels.second &&
                   theirs.levels.first <= own->levels.second &&
                   !(one.turn && !other.turn && areOneVehicle(one, own->front, other, theirs.front)) &&
                   own->box.overlaps(theirs.box);
        });
        if (touching != tried.end())
            contacts.push_back({whereIs(one, (*touching)->front), whereIs(other, theirs.front)});
    }
}

} // namespace

std::vector<Contact> Clearance::findContacts(const Roads& roads) {
    std::vector<Course> courses;
    for (const LaneId lane : roads.lanes.ids())
        courses.push_back({lane, nullptr, hashOf(0, roads.lanes[lane].points())});
    for (const LaidTurn& turn : roads.turns)
        courses.push_back({{},
                           &turn,
                           hashOf(courses[turn.from.index()].hash + 3 * courses[turn.to.index()].hash +
                                      roads.junctions[roads.lanes[turn.to].from].level,
                                  turn.bends)});
    shareOut(courses.size(), [&](std::size_t index) {
        Course& course = courses[index];
        const auto known = known_.find(course.hash);
        course.isFresh = known == known_.end();
        course.sweep = course.isFresh ? std::make_shared<const Sweep>(sweepOf(course, roads)) : known->second;
    });
    known_.clear();
    BoxGrid grid(50);
    for (std::size_t index = 0; index < courses.size(); ++index) {
        known_.emplace(courses[index].hash, courses[index].sweep);
        grid.add(index, courses[index].sweep->bounds);
    }

    std::vector<std::vector<Contact>> found(courses.size());
    shareOut(courses.size(), [&](std::size_t index) {
        if (!courses[index].isFresh)
            return;
        for (const std::size_t other : grid.near(courses[index].sweep->bounds))
            if ((other < index || !courses[other].isFresh) &&
                courses[other].sweep->bounds.overlaps(courses[index].sweep->bounds))
                findContactsOf(courses[std::max(index, other)], courses[std::min(index, other)], roads,
                               found[index]);
    });
    std::vector<Contact> contacts;
    for (const std::vector<Contact>& some : found)
        contacts.insert(contacts.end(), some.begin(), some.end());
    return contacts;
}

} // namespace workaday
