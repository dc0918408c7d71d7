#include "analysis/sweep/sampling.h"

#include "base/dice.h"
#include "base/shuffle.h"

#include <boost/random/sobol.hpp>

namespace workaday {

std::vector<UnitPoint> latinHypercube(std::size_t axes, std::size_t count, std::int64_t seed) {
    std::vector<UnitPoint> points(count, UnitPoint(axes));
    for (std::size_t axis = 0; axis < axes; ++axis) {
        Dice dice(seed, Purpose("latin hypercube"), axis);
        const std::vector<std::size_t> stretches = shuffledIndexes(count, dice);
        for (std::size_t point = 0; point < count; ++point)
            points[point][axis] =
                (static_cast<double>(stretches[point]) + dice.unit()) / static_cast<double>(count);
    }
    return points;
}

std::vector<UnitPoint> morrisPaths(std::size_t axes, std::size_t paths, std::int64_t seed) {
    constexpr std::size_t kLevels = 4;
    const auto positionOf = [](std::size_t level) {
        return static_cast<double>(level % kLevels) / (kLevels - 1);
    };
    std::vector<UnitPoint> points;
    for (std::size_t path = 0; path < paths; ++path) {
        Dice dice(seed, Purpose("morris path"), path);
        std::vector<std::size_t> levels;
        UnitPoint point;
        // Every four paths start once from each level, or a few paths could miss half of a range.
        for (std::size_t axis = 0; axis < axes; ++axis) {
            Dice ofFour(seed, Purpose("morris levels"), axis, path / kLevels);
            point.push_back(
                positionOf(levels.emplace_back(shuffledIndexes(kLevels, ofFour)[path % kLevels])));
        }
        points.push_back(point);
        for (const std::size_t axis : shuffledIndexes(axes, dice)) {
            point[axis] = positionOf(levels[axis] + kLevels / 2);
            points.push_back(point);
        }
    }
    return points;
}

std::vector<UnitPoint> saltelliBlocks(std::size_t axes, std::size_t blocks, std::int64_t seed) {
    boost::random::sobol sequence(2 * axes);
    std::vector<UnitPoint> points;
    for (std::size_t block = 0; block < blocks; ++block) {
        // Boost leaves out the sequence's first point, without which a power of two is not balanced. The same
        // bits are flipped in every point, which keeps the balance and moves them off the cube's faces.
        Dice flips(seed, Purpose("sobol shift"));
        UnitPoint first;
        UnitPoint second;
        for (UnitPoint* point : {&first, &second})
            for (std::size_t axis = 0; axis < axes; ++axis)
                point->push_back(static_cast<double>(((block == 0 ? 0 : sequence()) ^ flips.bits()) >> 11) *
                                 0x1.0p-53);
        points.insert(points.end(), {first, second});
        for (std::size_t axis = 0; axis < axes; ++axis)
            points.emplace_back(first)[axis] = second[axis];
    }
    return points;
}

} // namespace workaday
