#include "traffic/collisions.h"

namespace workaday {

/// A sweep along a slanting axis, since a whole street of vehicles can share an x or a y.
std::vector<Collision> findCollisions(const std::vector<Body>& bodies) {
    static constexpr Vec2 kAxis{0.8, 0.6};
    struct Reach {
        double start;
        double aside;
        double radius;
        const Body* body;
    };
    thread_local std::vector<Reach> reaches;
    reaches.clear();
    for (const Body& body : bodies) {
        const double radius = body.box.halfLength + body.box.halfWidth;
        reaches.push_back({body.box.centre.dot(kAxis) - radius, body.box.centre.cross(kAxis), radius, &body});
    }
    std::ranges::sort(reaches, {}, &Reach::start);
    std::vector<Collision> found;
    for (auto first = reaches.begin(); first != reaches.end(); ++first) {
        const double end = first->start + 2 * first->radius;
        for (auto next = first + 1; next != reaches.end() && next->start < end; ++next) {
            if (std::abs(next->aside - first->aside) > first->radius + next->radius)
                continue;
            const Body* one = first->body;
            const Body* other = next->body;
            if ((one->isOnFoot == other->isOnFoot && (one->isOnFoot || one->level != other->level)) ||
                !one->box.overlaps(other->box))
                continue;
            const bool isInOrder =
                std::pair(one->isOnFoot, one->number) < std::pair(other->isOnFoot, other->number);
            const Body& second = isInOrder ? *other : *one;
            found.push_back({(isInOrder ? *one : *other).number, second.number, second.isOnFoot});
        }
    }
    return found;
}

} // namespace workaday
