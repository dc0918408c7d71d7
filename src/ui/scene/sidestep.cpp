#include "ui/scene/sidestep.h"

#include "base/dice.h"
#include "ui/scene/space.h"

#include <utility>

namespace workaday {
namespace {

/// A walker starts to swerve this far from someone, in metres. It is also the side of a cell.
constexpr double kForesight = 3;
/// The gap that people want between their centres, at an avoidance of 1.
constexpr double kWidestGap = 1.7;
/// In a throng, the first few in each cell stand for the rest.
constexpr int kMostPerCell = 6;

/// The figures by the cell that they are in, hashed into a table of linked lists.
class Neighbourhood {
public:
    explicit Neighbourhood(std::span<const Figure> figures)
        : figures_(figures.begin(), figures.end()), first_(4 * figures.size() + 1, kNone),
          next_(figures.size()) {
        for (std::size_t index = 0; index < figures_.size(); ++index)
            next_[index] = std::exchange(first_[slotOf(figures_[index].position)], index);
    }

    template <typename Visit>
    void visitNear(const Figure& figure, Visit visit) const {
        for (const double east : {-kForesight, 0.0, kForesight}) {
            for (const double north : {-kForesight, 0.0, kForesight}) {
                std::size_t index = first_[slotOf(figure.position + Vec2{east, north})];
                for (int seen = 0; index != kNone && seen < kMostPerCell; index = next_[index], ++seen)
                    if (figures_[index].person != figure.person)
                        visit(figures_[index]);
            }
        }
    }

private:
    static constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

    std::size_t slotOf(Vec2 point) const {
        constexpr double kBias = 1 << 15; // so that truncating rounds down
        const auto cell = [](double metres) {
            return static_cast<std::uint32_t>(metres / kForesight + kBias);
        };
        return (cell(point.x) * 7919U + cell(point.y)) % static_cast<std::uint32_t>(first_.size());
    }

    std::vector<Figure> figures_;
    std::vector<std::size_t> first_;
    std::vector<std::size_t> next_;
};

double laneOf(const Figure& figure, double avoidance) {
    const double habit = Dice(0, Purpose("lane"), figure.person.index()).between(0.05, 0.5);
    return figure.isWalking ? habit * figure.room * std::min(1.0, 2 * avoidance) : 0;
}

/// How far to the right a walker wants to be moved, to pass someone.
double swerve(const Figure& walker, const Figure& other, double gap) {
    const Vec2 offset = other.position - walker.position;
    const double toRight = offset.dot(walker.heading.turnedRight());
    const double urgency = 1 - smoothStep(1, kForesight, std::abs(offset.dot(walker.heading)));
    const double share = other.isWalking ? 0.5 : 1; // a walker will make the other half
    return std::max(0.0, gap - std::abs(toRight)) * urgency * share * (toRight > 0 ? -1 : 1);
}

Vec2 shuffle(const Figure& standing, const Figure& other, double gap) {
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
                                    [&](const Figure& other) { wanted += swerve(figure, other, gap); });
            const double moved = std::clamp(wanted, -figure.room, figure.room) - lane;
            figure.position = figure.position + figure.heading.turnedRight() * moved;
        } else {
            Vec2 push;
            neighbourhood.visitNear(figure,
                                    [&](const Figure& other) { push = push + shuffle(figure, other, gap); });
            figure.position = figure.position + push.unit() * std::min(push.length(), figure.room);
        }
    }
}

} // namespace workaday
