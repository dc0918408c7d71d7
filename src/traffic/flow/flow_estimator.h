// Counts of trips on links that decay as they grow, and the times that follow from them.
#pragma once

#include <cstdint>
#include <vector>

namespace workaday {

/// Its time rises with flow over capacity, by the formula of the Bureau of Public Roads (1964).
struct FlowLink {
    double freeTime = 0;
    /// Above 0.
    double capacity = 1;
    double alpha = 0.15;
    double beta = 4;

    double timeAt(double flow) const;
};

/// All that an estimator has to keep.
struct FlowCounts {
    /// For each link, its count times 1 − r, which means the same whatever r is.
    std::vector<double> means;
    /// 1 − r to the power of the rounds so far: how far the means have come from their empty start.
    double maturity = 0;
    std::uint64_t slices = 0;

    bool operator==(const FlowCounts&) const = default;
};

/// Its user goes round all trips again and again, a slice at a time, routing each on `times()`. Counts decay
/// by r a round, spread evenly over its slices, so a link that gains a in each round settles at a / (1 − r).
class FlowEstimator {
public:
    explicit FlowEstimator(FlowCounts saved = {}) : counts_(std::move(saved)) {}

    /// A link keeps its count for as long as it keeps its number.
    void setLinks(std::vector<FlowLink> links);
    const std::vector<FlowLink>& links() const { return links_; }

    /// `decay` is r, above 0 and below 1.
    void beginSlice(double decay, std::size_t slicesPerRound);
    void add(std::size_t link, double trips) { counts_.means[link] += gain_ * trips; }
    /// Brings the times up to the flows.
    void updateTimes();

    /// With the latest slice's r.
    double count(std::size_t link) const { return counts_.means[link] / (1 - decay_); }
    /// Trips in a round: the count times 1 − r, corrected for the first rounds.
    double flow(std::size_t link) const {
        return counts_.maturity > 0 ? counts_.means[link] / counts_.maturity : 0;
    }
    std::vector<double> flows() const;
    const std::vector<double>& times() const { return times_; }

    const FlowCounts& counts() const { return counts_; }
    std::size_t bytes() const { return links_.size() * (sizeof(FlowLink) + 2 * sizeof(double)); }

private:
    std::vector<FlowLink> links_;
    FlowCounts counts_;
    std::vector<double> times_;
    double decay_ = 0;
    double gain_ = 0;
};

/// The r at which counts halve in that many rounds.
double decayOfHalfLife(double rounds);

} // namespace workaday
