#include "traffic/collisions.h"

namespace workaday {

/// A sweep along a slanting axis, since a whole street of vehicles can share an x or a y.
std::vector<Collision> findCollisions(std::vector<Body>& bodies) {
    static constexpr Vec2 kAxis{0.8, 0.6};
    const auto radiusOf = [](const Body& body) { return body.box.halfLength + body.box.halfWidth; };
    const auto startOf = [&](const Body& body) { return body.box.centre.dot(kAxis) - radiusOf(body); };
    std::ranges::sort(bodies, {}, startOf);
    std::vector<Collision> found;
    for (auto one = bodies.begin(); one != bodies.end(); ++one) {
        const double end = one->box.centre.dot(kAxis) + radiusOf(*one);
        for (auto other = one + 1; other != bodies.end() && startOf(*other) < end; ++other) {
            if ((one->isOnFoot == other->isOnFoot && (one->isOnFoot || one->level != other->level)) ||
                std::abs((other->box.centre - one->box.centre).cross(kAxis)) >
                    radiusOf(*one) + radiusOf(*other) ||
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
