#include "traffic/flow/assignment.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace workaday {
namespace {

// A small network has more slices in a round, since each costs less.
constexpr double kSlicesTimesLinks = 200'000;
constexpr double kFewestSlices = 64;
constexpr double kMostSlices = 500;

double tripsOf(std::span<const Demand> pairs) {
    double trips = 0;
    for (const Demand& pair : pairs)
        trips += pair.trips;
    return trips;
}

/// A fractional power costs several times a link's share of a search, so such times are updated less often.
std::size_t slicesPerUpdate(const std::vector<FlowLink>& links, std::size_t slicesPerRound) {
    const auto fractional = static_cast<std::size_t>(std::ranges::count_if(
        links, [](const FlowLink& link) { return link.beta != std::floor(link.beta); }));
    constexpr std::size_t kPowersPerRound = 50'000;
    constexpr std::size_t kMostSlicesPerUpdate = 8;
    return std::min(1 + fractional * slicesPerRound / kPowersPerRound, kMostSlicesPerUpdate);
}

} // namespace

Assigner::Assigner(const LinkNetwork& network, std::vector<Demand> demand)
    : network_(network), tree_(network) {
    const auto endsOf = [](const Demand& pair) { return std::pair(pair.origin, pair.destination); };
    std::ranges::stable_sort(demand, {}, endsOf);
    for (const Demand& pair : demand) {
        if (!demand_.empty() && endsOf(demand_.back()) == endsOf(pair))
            demand_.back().trips += pair.trips;
        else if (pair.trips > 0 && pair.origin != pair.destination)
            demand_.push_back(pair);
    }
    for (auto first = demand_.begin(); first != demand_.end();) {
        const auto last = std::ranges::upper_bound(demand_, first->origin, {}, &Demand::origin);
        origins_.emplace_back(first, last);
        first = last;
    }
    planVisits();
}

/// Large steps oscillate. So an origin with many of the trips is visited many times, evenly through the
/// round.
void Assigner::planVisits() {
    const double wanted = std::clamp(kSlicesTimesLinks / static_cast<double>(network_.links.size()),
                                     kFewestSlices, kMostSlices);
    const double total = tripsOf(demand_);
    double offset = 0;
    for (const std::span<const Demand> pairs : origins_) {
        const double count = std::max(1.0, std::ceil(wanted * tripsOf(pairs) / total));
        // Steps of the golden ratio keep neighbouring origins apart in the round.
        offset = std::fmod(offset + std::numbers::phi, 1.0);
        for (int visit = 0; visit < count; ++visit)
            visits_.push_back({pairs, 1 / count, (visit + offset) / count});
    }
    std::ranges::stable_sort(visits_, {}, &Visit::phase);
}

std::vector<std::pair<std::size_t, std::size_t>> Assigner::pairsWithoutRoute() {
    const std::vector<double> steps(network_.links.size(), 1);
    std::vector<std::pair<std::size_t, std::size_t>> stranded;
    for (const std::span<const Demand> pairs : origins_) {
        tree_.grow(pairs, steps);
        for (const Demand& pair : pairs)
            if (std::isinf(tree_.timeTo(pair.destination)))
                stranded.emplace_back(pair.origin, pair.destination);
    }
    return stranded;
}

Assignment Assigner::run(const AssignmentSettings& settings, const Progress& progress) {
    FlowEstimator estimator;
    estimator.setLinks(network_.links);
    const std::size_t stride = slicesPerUpdate(network_.links, visits_.size());
    const int unsettled = settings.rounds / 2;
    std::vector<double> flows(network_.links.size());
    for (int round = 0; round < settings.rounds; ++round) {
        const double weight = round < unsettled ? 0 : 1.0 / (settings.rounds - unsettled);
        for (const Visit& visit : visits_) {
            tree_.grow(visit.pairs, estimator.times());
            estimator.beginSlice(settings.decay, visits_.size());
            tree_.load([&](std::size_t link, double trips) {
                estimator.add(link, visit.share * trips);
                flows[link] += weight * visit.share * trips;
            });
            if (estimator.counts().slices % stride == 0)
                estimator.updateTimes();
            if (progress)
                progress((round + visit.phase) / settings.rounds);
        }
    }
    return assess(std::move(flows));
}

Assignment Assigner::assess(std::vector<double> flows) {
    Assignment result{.flows = std::move(flows)};
    for (std::size_t link = 0; link < result.flows.size(); ++link) {
        result.times.push_back(network_.links[link].timeAt(result.flows[link]));
        result.totalTime += result.flows[link] * result.times[link];
    }
    double quickest = 0;
    for (const std::span<const Demand> pairs : origins_) {
        tree_.grow(pairs, result.times);
        for (const Demand& pair : pairs)
            quickest += pair.trips * tree_.timeTo(pair.destination);
    }
    result.relativeGap = result.totalTime > 0 ? std::max(0.0, 1 - quickest / result.totalTime) : 0;
    return result;
}

} // namespace workaday
