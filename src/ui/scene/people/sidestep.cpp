#include "ui/scene/people/sidestep.h"

#include "base/dice.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace workaday {
namespace {

/// A walker starts to swerve this far from someone, in metres. It is also the side of a cell.
constexpr double kForesight = 3;
/// The gap that people want between their centres, at an avoidance of 1.
constexpr double kWidestGap = 1.7;
/// In a throng, the first few in each cell stand for the rest.
constexpr std::uint32_t kMostPerCell = 6;

struct Neighbour {
    Vec2 position;
    PersonId person;
    bool isWalking = false;
};

/// The figures by the cell that they are in. Cells are hashed so that three from south to north lie together.
class Neighbourhood {
public:
    explicit Neighbourhood(std::span<const Figure> figures)
        : mask_(std::bit_ceil(4 * figures.size() + 64) - 1), starts_(mask_ + 4) {
        for (const Figure& figure : figures) {
            std::uint32_t& count = starts_[slotOf(figure.position) + 1];
            count = std::min(count + 1, kMostPerCell);
        }
        std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
        neighbours_.resize(starts_.back());
        std::vector<std::uint32_t> next = starts_;
        for (const Figure& figure : figures)
            if (const std::size_t slot = slotOf(figure.position); next[slot] < starts_[slot + 1])
                neighbours_[next[slot]++] = {figure.position, figure.person, figure.isWalking};
    }

    template <typename Visit>
    void visitNear(const Figure& figure, Visit visit) const {
        const auto visitSlots = [&](std::size_t first, std::size_t end) {
            for (std::uint32_t index = starts_[first]; index < starts_[end]; ++index)
                if (neighbours_[index].person != figure.person)
                    visit(neighbours_[index]);
        };
        const std::size_t own = slotOf(figure.position);
        for (const std::size_t middle : {own - kSlotsToEast, own, own + kSlotsToEast}) {
            const std::size_t south = (middle - 1) & mask_;
            visitSlots(south, south + 3);
            if (south + 2 > mask_) // they go on at the table's start
                visitSlots(0, south + 2 - mask_);
        }
    }

private:
    static constexpr std::size_t kSlotsToEast = 7919;

    std::size_t slotOf(Vec2 point) const {
        constexpr double kBias = 1 << 15; // so that truncating rounds down
        const auto cell = [](double metres) {
            return static_cast<std::uint32_t>(metres / kForesight + kBias);
        };
        return (cell(point.x) * kSlotsToEast + cell(point.y)) & mask_;
    }

    std::size_t mask_;
    /// Of each slot in `neighbours_`, and of two empty ones past the last.
    std::vector<std::uint32_t> starts_;
    std::vector<Neighbour> neighbours_;
};

double laneOf(const Figure& figure, double avoidance) {
    const double habit = Dice(0, Purpose("lane"), figure.person.index()).between(0.05, 0.5);
    return figure.isWalking ? habit * figure.room * std::min(1.0, 2 * avoidance) : 0;
}

/// How far to the right a walker wants to be moved, to pass someone.
double swerve(const Figure& walker, const Neighbour& other, double gap) {
    const Vec2 offset = other.position - walker.position;
    const double toRight = offset.dot(walker.heading.turnedRight());
    const double nearness =
        std::clamp((kForesight - std::abs(offset.dot(walker.heading))) / (kForesight - 1), 0.0, 1.0);
    // Not smoothStep, which costs a call for every pair.
    const double urgency = nearness * nearness * (3 - 2 * nearness);
    const double share = other.isWalking ? 0.5 : 1; // a walker will make the other half
    return std::max(0.0, gap - std::abs(toRight)) * urgency * share * (toRight > 0 ? -1 : 1);
}

Vec2 shuffle(const Figure& standing, const Neighbour& other, double gap) {
    const Vec2 away = standing.position - other.position;
    if (other.isWalking || away.dot(away) >= gap * gap)
        return {};
    return away.unit() * ((gap - away.length()) / 2);
}

} // namespace

void stepAside(std::span<Figure> figures, double avoidance) {
    if (avoidance == 0)
        return;
    for (Figure& figure : figures)
        figure.position = figure.position + figure.heading.turnedRight() * laneOf(figure, avoidance);

    const double gap = kWidestGap * avoidance;
    const Neighbourhood neighbourhood(figures);
    for (Figure& figure : figures) {
        if (figure.isWalking) {
            const double lane = laneOf(figure, avoidance);
            double wanted = lane;
            neighbourhood.visitNear(figure,
                                    [&](const Neighbour& other) { wanted += swerve(figure, other, gap); });
            const double moved = std::clamp(wanted, -figure.room, figure.room) - lane;
            figure.position = figure.position + figure.heading.turnedRight() * moved;
        } else {
            Vec2 push;
            neighbourhood.visitNear(
                figure, [&](const Neighbour& other) { push = push + shuffle(figure, other, gap); });
            figure.position = figure.position + push.unit() * std::min(push.length(), figure.room);
        }
    }
}

} // namespace workaday
