// Steps a city's flows toward their steady state as the world changes, and knows when they are there.
#pragma once

#include "sim/flow/city_flows.h"
#include "ui/document/flow_estimate.h"

#include <optional>

namespace workaday {

/// It is for one thread and one run.
class FlowChase {
public:
    explicit FlowChase(const std::shared_ptr<const World>& world)
        : flows_(world, CityFlows::Scope::WalkingToo) {}

    /// `former` is the world before the latest edit of the city, or null.
    void follow(const std::shared_ptr<const World>& world, const std::shared_ptr<const World>& former);
    /// Has `before` worked out, if it is not known.
    void seekBefore();
    /// One slice.
    void step();

    bool isSteady() const { return isSteady_; }
    bool hasFormer() const { return former_ != nullptr; }
    bool hasEndedRound() const { return slices() > 0 && slices() % CityFlows::kSlicesPerRound == 0; }
    FlowEstimate estimate() const;
    /// The flows of the former world, under the estimate's present settings. Null until they are known.
    const LinkFlows* before() const { return before_ ? &*before_ : nullptr; }

private:
    std::uint64_t slices() const { return flows_.driving().counts().slices; }
    void unsettle();
    void endRound();

    CityFlows flows_;
    LinkFlows lastRound_;
    std::vector<FlowEstimate::Round> rounds_;
    std::size_t roundCount_ = 0;
    std::size_t slicesSinceChange_ = 0;
    bool isSteady_ = false;

    std::shared_ptr<const World> former_;
    std::optional<LinkFlows> before_;
    /// It routes the same people in each slice as the estimate, so that taking a sample makes no difference.
    std::optional<CityFlows> twin_;
};

} // namespace workaday
