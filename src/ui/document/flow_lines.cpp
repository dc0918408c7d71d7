#include "ui/document/flow_lines.h"

#include "base/box_grid.h"
#include "city/city.h"

namespace workaday {
namespace {

// In radians and metres.
constexpr double kSameAngle = 0.002;
constexpr double kSamePlace = 0.06;
constexpr double kDeepestIntoJunction = 16;
/// Angles are measured from here, so that they wrap round where no street runs.
constexpr Vec2 kAskew{0.9553, 0.2955};

/// Sorts the items by their keys, and visits each run in which those lie close together.
template <typename Item, typename Visit>
void forEachCluster(std::span<Item> items, double gap, const Visit& visit) {
    std::ranges::sort(items, {}, &Item::key);
    for (auto first = items.begin(); first != items.end();) {
        auto end = first + 1;
        while (end != items.end() && end->key - (end - 1)->key <= gap)
            ++end;
        visit(std::span(std::exchange(first, end), end));
    }
}

} // namespace

struct FlowLines::Course {
    Vec2 from;
    Vec2 to;
    std::size_t link = 0;
    bool isOpen = false;
    double key = 0;
};

std::vector<Vec2> courseOf(const Lane& lane, const City& city) {
    std::vector<Vec2> points = lane.points();
    const auto extend = [&](Vec2& end, Vec2 outward, RoadJunctionId junction) {
        const double toMiddle = (city.roads.junctions[junction].centre - end).dot(outward);
        end = end + outward * (city.atlas ? std::clamp(toMiddle, 0.0, kDeepestIntoJunction) : toMiddle);
    };
    extend(points.front(), -lane.directionAt(0), lane.from);
    extend(points.back(), lane.lastDirection(), lane.to);
    return points;
}

FlowLines::FlowLines(const City& city, FlowMode mode) {
    std::vector<Course> courses;
    if (mode == FlowMode::Walking) {
        for (const Edge& edge : city.walks.edges) {
            const Vec2 a = city.walks.nodes[edge.a];
            const Vec2 b = city.walks.nodes[edge.b];
            const bool isOnward = (b - a).dot(kAskew) > 0;
            courses.push_back({isOnward ? a : b, isOnward ? b : a, courses.size(), !edge.isClosed});
        }
    } else {
        for (const LaneId id : city.roads.lanes.ids()) {
            const Lane& lane = city.roads.lanes[id];
            const std::vector<Vec2> points = courseOf(lane, city);
            for (std::size_t next = 1; next < points.size(); ++next)
                courses.push_back({points[next - 1], points[next], id.index(), lane.use == LaneUse::Open});
        }
    }
    std::erase_if(courses,
                  [](const Course& course) { return (course.to - course.from).length() < kSamePlace; });
    if (city.atlas) {
        match(courses);
        return;
    }
    for (Course& course : courses)
        course.key = std::atan2(kAskew.cross(course.to - course.from), kAskew.dot(course.to - course.from));
    forEachCluster(std::span(courses), kSameAngle, [&](std::span<Course> parallel) {
        const Course& usual = parallel[parallel.size() / 2];
        const Vec2 onward = (usual.to - usual.from).unit();
        for (Course& course : parallel)
            course.key = onward.cross(lerp(course.from, course.to, 0.5));
        forEachCluster(parallel, kSamePlace, [&](std::span<Course> line) { cut(line, onward); });
    });
}

/// On a map lines run at every angle, so they do not fall into clusters. Each open course is a piece. Any
/// other counts toward the pieces that lie along it, or is a piece itself if none does.
void FlowLines::match(std::span<const Course> courses) {
    BoxGrid middles(50);
    const auto addPiece = [&](const Course& course) {
        const Vec2 middle = lerp(course.from, course.to, 0.5);
        middles.add(pieces_.size(), {middle, middle});
        covers_.emplace_back(pieces_.size(), course.link);
        pieces_.push_back({course.from, course.to, course.link});
    };
    for (const Course& course : courses)
        if (course.isOpen)
            addPiece(course);
    for (const Course& course : courses) {
        if (course.isOpen)
            continue;
        const std::size_t before = covers_.size();
        for (const std::uint32_t index :
             middles.near(Rect::spanning(course.from, course.to).grown(kSamePlace)))
            if (const Piece& piece = pieces_[index];
                piece.link != course.link &&
                distanceToLine(lerp(piece.from, piece.to, 0.5), course.from, course.to) < kSamePlace &&
                (piece.to - piece.from).unit().dot((course.to - course.from).unit()) > 0.99)
                covers_.emplace_back(index, course.link);
        if (covers_.size() == before)
            addPiece(course);
    }
}

void FlowLines::cut(std::span<const Course> line, Vec2 onward) {
    struct End {
        double key = 0;
    };
    std::vector<End> ends;
    for (const Course& course : line)
        ends.insert(ends.end(), {End{course.from.dot(onward)}, End{course.to.dot(onward)}});
    std::vector<double> cuts;
    forEachCluster(std::span(ends), kSamePlace,
                   [&](std::span<End> same) { cuts.push_back(same.back().key); });

    std::vector<std::pair<std::size_t, const Course*>> parts;
    const auto cutAt = [&](Vec2 point) {
        return static_cast<std::size_t>(std::ranges::lower_bound(cuts, point.dot(onward)) - cuts.begin());
    };
    for (const Course& course : line)
        for (std::size_t part = cutAt(course.from), end = cutAt(course.to); part < end; ++part)
            parts.emplace_back(part, &course);
    std::ranges::sort(parts, {},
                      [](const auto& part) { return std::pair(part.first, !part.second->isOpen); });

    for (std::size_t last = cuts.size(); const auto& [part, course] : parts) {
        const auto pointAt = [&, on = course](double along) {
            return lerp(on->from, on->to, (along - on->from.dot(onward)) / (on->to - on->from).dot(onward));
        };
        if (std::exchange(last, part) != part)
            pieces_.push_back({pointAt(cuts[part]), pointAt(cuts[part + 1]), course->link});
        covers_.emplace_back(pieces_.size() - 1, course->link);
    }
}

std::vector<double> FlowLines::sum(const std::vector<double>& flows) const {
    std::vector<double> sums(pieces_.size());
    for (const auto& [piece, link] : covers_)
        sums[piece] += link < flows.size() ? flows[link] : 0;
    return sums;
}

} // namespace workaday
