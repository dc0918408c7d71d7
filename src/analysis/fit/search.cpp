#include "analysis/fit/search.h"

#include "base/shuffle.h"

#include <nlopt.h>

#include <cmath>
#include <memory>

namespace workaday {
namespace {

/// A setting at the start of the search and at its end. Lengths are shares of an axis.
struct Schedule {
    double first;
    double last;

    double at(double stage) const { return std::lerp(first, last, stage); }
};

constexpr Schedule kReach{0.04, 0.012};
constexpr double kLongestStep = 0.1;
/// The weight of a round's slopes against all earlier ones.
constexpr double kFreshness = 0.4;
/// Errors well below this count by their square, and those above by their size.
constexpr Schedule kSoftness{0.03, 0.008};
// What a squared length costs, against the mean error: from the centre, from the start, and between
// neighbours.
constexpr Schedule kDamping{0.055, 0.22};
constexpr double kHoming = 0.00003;
constexpr double kSmoothing = 0.0003;

/// The least prime that is no less, and is 3 more than a multiple of 4.
std::size_t paleyPrimeFrom(std::size_t least) {
    const auto isPrime = [](std::size_t number) {
        for (std::size_t factor = 2; factor * factor <= number; ++factor)
            if (number % factor == 0)
                return false;
        return true;
    };
    std::size_t prime = least | 3;
    while (!isPrime(prime))
        prime += 4;
    return prime;
}

/// Rows of signs whose columns are orthogonal: some columns of Paley's Hadamard matrix, each flipped or not.
std::vector<std::vector<double>> orthogonalSigns(std::size_t axes, Dice dice) {
    constexpr std::size_t kFewestPairs = 19;
    const std::size_t prime = paleyPrimeFrom(std::max(axes, kFewestPairs));
    std::vector<double> pattern(prime, -1);
    for (std::size_t root = 0; root < prime; ++root)
        pattern[root * root % prime] = 1;
    const std::vector<std::size_t> columns = shuffledIndexes(prime, dice);
    std::vector<std::vector<double>> signs(prime + 1, std::vector<double>(axes));
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const double flip = dice.chance(0.5) ? 1 : -1;
        for (std::size_t row = 0; row <= prime; ++row)
            signs[row][axis] = flip * (row == prime ? -1 : pattern[(row + columns[axis]) % prime]);
    }
    return signs;
}

/// What NLopt minimises: the cells' errors as the slopes foretell them, and what holds a step back.
struct LocalModel {
    const Position& start;
    const Position& centre;
    const Search::Neighbours& neighbours;
    const std::vector<std::vector<double>>& slopes;
    /// NaN for a cell that does not count.
    Search::Cells errors;
    double damping;
    double softness;
    double weightOfCell =
        1 /
        static_cast<double>(std::ranges::count_if(errors, [](double error) { return !std::isnan(error); }));

    double costAt(const double* position, double* gradient) const {
        const std::size_t axes = centre.size();
        std::fill_n(gradient, axes, 0);
        double cost = 0;
        const auto pull = [&](std::size_t axis, double toward, double weight) {
            const double gap = position[axis] - toward;
            cost += weight * gap * gap;
            gradient[axis] += 2 * weight * gap;
            return 2 * weight * gap;
        };
        for (std::size_t axis = 0; axis < axes; ++axis) {
            pull(axis, centre[axis], damping);
            pull(axis, start[axis], kHoming);
        }
        for (const auto& [one, other] : neighbours)
            gradient[other] -= pull(one, position[other], kSmoothing);
        for (std::size_t cell = 0; cell < errors.size(); ++cell) {
            if (std::isnan(errors[cell]))
                continue;
            double error = errors[cell];
            for (std::size_t axis = 0; axis < axes; ++axis)
                error += slopes[cell][axis] * (position[axis] - centre[axis]);
            const double size = std::sqrt(error * error + softness * softness);
            cost += size * weightOfCell;
            for (std::size_t axis = 0; axis < axes; ++axis)
                gradient[axis] += weightOfCell * error / size * slopes[cell][axis];
        }
        return cost;
    }
};

Position bestPointOf(LocalModel model) {
    Position best = model.centre;
    Position least;
    Position most;
    for (const double position : best) {
        least.push_back(std::max(0.0, position - kLongestStep));
        most.push_back(std::min(1.0, position + kLongestStep));
    }
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(NLOPT_LD_CCSAQ, static_cast<unsigned>(best.size())), nlopt_destroy);
    if (!optimiser)
        throw std::bad_alloc();
    const auto objective = [](unsigned axes, const double* position, double* gradient, void* data) {
        std::vector<double> unwanted(gradient ? 0 : axes);
        return static_cast<const LocalModel*>(data)->costAt(position, gradient ? gradient : unwanted.data());
    };
    nlopt_set_min_objective(optimiser.get(), objective, &model);
    nlopt_set_lower_bounds(optimiser.get(), least.data());
    nlopt_set_upper_bounds(optimiser.get(), most.data());
    nlopt_set_ftol_rel(optimiser.get(), 1e-7);
    nlopt_set_maxeval(optimiser.get(), 500);
    double cost = 0;
    const nlopt_result result = nlopt_optimize(optimiser.get(), best.data(), &cost);
    if (result < 0 && result != NLOPT_ROUNDOFF_LIMITED)
        throw std::runtime_error(std::string("NLopt: ") + nlopt_result_to_string(result));
    return best;
}

} // namespace

Search::Search(Position start, std::vector<double> leastReaches, Neighbours neighbours, Cells target)
    : start_(std::move(start)), leastReaches_(std::move(leastReaches)), neighbours_(std::move(neighbours)),
      target_(std::move(target)) {}

std::vector<Position> Search::probes(int round, double stage) {
    reaches_ = leastReaches_;
    for (double& reach : reaches_)
        reach = std::max(reach, kReach.at(stage));
    signs_ = orthogonalSigns(centre_.size(), Dice(round, Purpose("probes")));
    std::vector<Position> points;
    for (const std::vector<double>& signs : signs_) {
        for (const double side : {1, -1}) {
            Position& point = points.emplace_back();
            for (std::size_t axis = 0; axis < centre_.size(); ++axis)
                point.push_back(std::clamp(centre_[axis], reaches_[axis], 1 - reaches_[axis]) +
                                side * signs[axis] * reaches_[axis]);
        }
    }
    return points;
}

void Search::updateSlopes(const std::vector<Cells>& atProbes) {
    const double fresh = slopes_.empty() ? 1 : kFreshness;
    slopes_.resize(target_.size(), std::vector<double>(centre_.size()));
    const double scale = fresh / static_cast<double>(atProbes.size());
    for (std::size_t cell = 0; cell < target_.size(); ++cell) {
        for (double& slope : slopes_[cell])
            slope *= 1 - fresh;
        for (std::size_t pair = 0; pair < signs_.size(); ++pair) {
            const Cells& ahead = atProbes[2 * pair];
            const Cells& behind = atProbes[2 * pair + 1];
            if (ahead.empty() || behind.empty())
                continue;
            for (std::size_t axis = 0; axis < centre_.size(); ++axis)
                slopes_[cell][axis] +=
                    scale * signs_[pair][axis] * (ahead[cell] - behind[cell]) / reaches_[axis];
        }
    }
}

void Search::learn(const Cells& atCentre, const std::vector<Cells>& atProbes, double stage) {
    updateSlopes(atProbes);
    Cells errors(target_.size());
    std::ranges::transform(atCentre, target_, errors.begin(), std::minus());
    centre_ = bestPointOf(
        {start_, centre_, neighbours_, slopes_, errors, kDamping.at(stage * stage), kSoftness.at(stage)});

    constexpr double kSettledStage = 0.75;
    settledRounds_ = stage < kSettledStage ? 1 : settledRounds_ + 1;
    for (std::size_t axis = 0; axis < centre_.size(); ++axis)
        settled_[axis] = std::lerp(settled_[axis], centre_[axis], 1.0 / settledRounds_);
}

} // namespace workaday
