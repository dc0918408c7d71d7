#include "traffic/flow/flow_estimator.h"

#include "base/portable_math.h"

namespace workaday {

double FlowLink::timeAt(double flow) const {
    const double load = flow / capacity;
    const double power = beta == 4   ? load * load * load * load
                         : beta == 1 ? load
                         : beta == 0 ? 1
                                     : raised(load, beta);
    return freeTime * (1 + alpha * power);
}

void FlowEstimator::setLinks(std::vector<FlowLink> links) {
    links_ = std::move(links);
    counts_.means.resize(links_.size());
    updateTimes();
}

void FlowEstimator::beginSlice(double decay, std::size_t slicesPerRound) {
    const auto slices = static_cast<double>(slicesPerRound);
    const double kept = raised(decay, 1 / slices);
    // Denormal numbers are slow, and would be all that a closed street had left.
    constexpr double kNothing = 1e-30;
    for (double& mean : counts_.means)
        mean = mean < kNothing ? 0 : mean * kept;
    counts_.maturity = counts_.maturity * kept + (1 - kept);
    ++counts_.slices;
    decay_ = decay;
    gain_ = slices * (1 - kept);
}

void FlowEstimator::updateTimes() {
    times_.resize(links_.size());
    for (std::size_t link = 0; link < links_.size(); ++link)
        times_[link] = links_[link].timeAt(flow(link));
}

std::vector<double> FlowEstimator::flows() const {
    std::vector<double> all(links_.size());
    for (std::size_t link = 0; link < all.size(); ++link)
        all[link] = flow(link);
    return all;
}

double decayOfHalfLife(double rounds) {
    return raised(0.5, 1 / rounds);
}

} // namespace workaday
