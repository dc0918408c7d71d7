// The flow estimate as the window gets it: a finished value.
#pragma once

#include "base/csv_writer.h"

#include <array>
#include <memory>

namespace workaday {

class World;

enum class FlowMode { Walking, Driving };
inline constexpr std::array kFlowModes{FlowMode::Walking, FlowMode::Driving};

template <typename Item>
struct PerFlowMode {
    Item walking{};
    Item driving{};

    Item& operator[](FlowMode mode) { return mode == FlowMode::Walking ? walking : driving; }
    const Item& operator[](FlowMode mode) const { return mode == FlowMode::Walking ? walking : driving; }
};

/// In the peak hour: people on each edge, both ways together, and vehicles on each lane. What an edit has
/// closed or replaced keeps a flow that dies away.
using LinkFlows = PerFlowMode<std::vector<double>>;

struct FlowEstimate {
    struct Round {
        std::size_t number = 0;
        /// From the round before; see differenceOf.
        PerFlowMode<double> change;
    };

    std::shared_ptr<const World> world;
    LinkFlows flows;
    LinkFlows capacities;
    /// The latest.
    std::vector<Round> rounds;
    /// If so, no other follows until the world changes.
    bool isSteady = false;
};

/// The summed absolute difference, over the summed `flows`. A link that `other` lacks has no flow there.
double differenceOf(const std::vector<double>& flows, const std::vector<double>& other);

/// A row for each edge and lane that is open.
void writeFlows(CsvWriter& csv, const FlowEstimate& estimate);

} // namespace workaday
