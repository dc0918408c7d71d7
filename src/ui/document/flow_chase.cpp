#include "ui/document/flow_chase.h"

namespace workaday {
namespace {

/// After so many, a thousandth is left of what was counted before a change.
constexpr double kHalfLivesToForget = 10;
/// Trips an hour. It is steady sooner if no link has more than this still to gain or lose.
constexpr double kNegligible = 0.01;
constexpr std::size_t kRoundsKept = 60;

LinkFlows flowsIn(const CityFlows& flows) {
    return {flows.walking().flows(), flows.driving().flows()};
}

bool isSameRule(const FlowSettings& one, const FlowSettings& other) {
    return one.halfLife == other.halfLife && one.peakShare == other.peakShare;
}

} // namespace

void FlowChase::follow(const std::shared_ptr<const World>& world,
                       const std::shared_ptr<const World>& former) {
    const std::shared_ptr<const World> left = flows_.world();
    const bool keepsRule = isSameRule(left->scenario().flow, world->scenario().flow);
    if (former != former_ || !keepsRule) {
        former_ = former;
        twin_.reset();
        before_.reset();
        if (former == left && keepsRule && isSteady_ && left->population().size() <= CityFlows::kMostInRound)
            before_ = lastRound_;
    }
    if (world == left)
        return;
    // Going back, the counts of links that do not exist yet would be missing from those that they replaced.
    if (world->city().walks.edges.size() < left->city().walks.edges.size() ||
        world->city().roads.lanes.size() < left->city().roads.lanes.size()) {
        flows_ = CityFlows(world, CityFlows::Scope::WalkingToo);
        twin_.reset();
        before_.reset();
    } else {
        flows_.moveTo(world);
    }
    unsettle();
}

void FlowChase::seekBefore() {
    if (!former_ || before_ || twin_)
        return;
    Scenario scenario = former_->scenario();
    scenario.flow = flows_.world()->scenario().flow;
    twin_.emplace(std::make_shared<const World>(*former_, std::move(scenario), former_->cities().now,
                                                former_->sharedPopulation()),
                  CityFlows::Scope::WalkingToo, FlowCounts{.slices = slices()});
    unsettle();
}

void FlowChase::unsettle() {
    slicesSinceChange_ = 0;
    isSteady_ = false;
}

void FlowChase::step() {
    flows_.step();
    if (twin_)
        twin_->step();
    ++slicesSinceChange_;
    if (hasEndedRound())
        endRound();
}

void FlowChase::endRound() {
    LinkFlows flows = flowsIn(flows_);
    FlowEstimate::Round round{++roundCount_};
    double largest = 0;
    for (const FlowMode mode : kFlowModes) {
        lastRound_[mode].resize(flows[mode].size());
        round.change[mode] = differenceOf(flows[mode], lastRound_[mode]);
        for (std::size_t link = 0; link < flows[mode].size(); ++link)
            largest = std::max(largest, std::abs(flows[mode][link] - lastRound_[mode][link]));
    }
    lastRound_ = std::move(flows);
    if (roundCount_ > 1)
        rounds_.push_back(round);
    if (rounds_.size() > kRoundsKept)
        rounds_.erase(rounds_.begin());

    const std::size_t wholeRounds = slicesSinceChange_ / CityFlows::kSlicesPerRound;
    if (twin_ && wholeRounds > 0)
        before_ = flowsIn(*twin_);
    const double halfLife = flows_.world()->scenario().flow.halfLife;
    const double decay = decayOfHalfLife(halfLife);
    isSteady_ = static_cast<double>(wholeRounds) >= kHalfLivesToForget * halfLife ||
                (wholeRounds > 0 && !twin_ && largest * decay / (1 - decay) < kNegligible);
}

FlowEstimate FlowChase::estimate() const {
    FlowEstimate estimate{flows_.world(), flowsIn(flows_), {}, rounds_, isSteady_};
    for (const FlowMode mode : kFlowModes)
        for (const FlowLink& link : (mode == FlowMode::Walking ? flows_.walking() : flows_.driving()).links())
            estimate.capacities[mode].push_back(link.capacity);
    return estimate;
}

} // namespace workaday
