#include "routing/dissection.h"

#include <numeric>

namespace workaday {
namespace {

constexpr std::array<Vec2, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

class Dissection {
public:
    explicit Dissection(const JunctionGraph& graph)
        : positions_(graph.junctions()), neighbours_(positions_.size()),
          places_(positions_.size(), kOutside) {
        for (const JunctionGraph::Link& link : graph.links()) {
            neighbours_[link.a].push_back(link.b);
            neighbours_[link.b].push_back(link.a);
        }
    }

    /// Puts one side first, then the other, and then the junctions that part them.
    void order(std::span<JunctionId> part) {
        if (part.size() <= 2)
            return;
        Cut best;
        for (const Vec2 direction : kDirections)
            best = std::min(best, bestCutAlong(part, direction));
        lineUp(part, best.direction);
        const auto beyond = std::stable_partition(
            part.begin() + static_cast<std::ptrdiff_t>(best.place), part.end(),
            [&](JunctionId junction) { return firstNeighbourOf(junction) >= best.place; });
        for (const JunctionId junction : part)
            places_[junction] = kOutside;
        order(part.first(best.place));
        order({part.begin() + static_cast<std::ptrdiff_t>(best.place), beyond});
    }

private:
    static constexpr std::size_t kOutside = std::numeric_limits<std::size_t>::max();

    /// Those from `place` on that have a neighbour before it are the ones that part the two sides.
    struct Cut {
        double cost = std::numeric_limits<double>::infinity();
        Vec2 direction;
        std::size_t place = 0;

        bool operator<(const Cut& other) const { return cost < other.cost; }
    };

    void lineUp(std::span<JunctionId> part, Vec2 direction) {
        std::vector<std::pair<double, JunctionId>> keyed;
        keyed.reserve(part.size());
        for (const JunctionId junction : part)
            keyed.emplace_back(positions_[junction].dot(direction), junction);
        std::ranges::sort(keyed);
        for (std::size_t place = 0; place < part.size(); ++place)
            places_[part[place] = keyed[place].second] = place;
    }

    std::size_t firstNeighbourOf(JunctionId junction) const {
        std::size_t first = places_[junction];
        for (const JunctionId neighbour : neighbours_[junction])
            first = std::min(first, places_[neighbour]);
        return first;
    }

    Cut bestCutAlong(std::span<JunctionId> part, Vec2 direction) {
        lineUp(part, direction);
        std::vector<int> widths(part.size() + 1);
        for (const JunctionId junction : part) {
            ++widths[firstNeighbourOf(junction) + 1];
            --widths[places_[junction] + 1];
        }
        std::partial_sum(widths.begin(), widths.end(), widths.begin());
        Cut best;
        for (std::size_t place = part.size() / 3; place <= 2 * part.size() / 3; ++place) {
            const auto smallerSide = std::min(static_cast<double>(place),
                                              static_cast<double>(part.size() - place) - widths[place]);
            best = std::min(best, {(widths[place] + 0.5) / (smallerSide + 0.5), direction, place});
        }
        return best;
    }

    const IdVector<JunctionId, Vec2>& positions_;
    IdVector<JunctionId, std::vector<JunctionId>> neighbours_;
    /// Where each stands in the part that is being cut.
    IdVector<JunctionId, std::size_t> places_;
};

} // namespace

std::vector<JunctionId> dissectionOrder(const JunctionGraph& graph) {
    std::vector<JunctionId> order;
    for (const JunctionId junction : graph.junctions().ids())
        order.push_back(junction);
    Dissection(graph).order(order);
    return order;
}

} // namespace workaday
