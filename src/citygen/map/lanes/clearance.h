// Finds where vehicles that no rule of the road keeps apart could touch.
#pragma once

#include "base/polyline.h"
#include "city/roads.h"

#include <memory>
#include <unordered_map>

namespace workaday {

/// A vehicle wholly on a lane, or else partly in a junction.
struct Whereabouts {
    LaneId lane;
    /// The offset of its front.
    double front = 0;
    RoadJunctionId junction;
};

struct Contact {
    Whereabouts one;
    Whereabouts other;
};

/// It sweeps the largest vehicle along every lane and through every turn.
class Clearance {
public:
    /// It passes over any two that are as they were at the last call, since each contact must have changed
    /// one.
    std::vector<Contact> findContacts(const Roads& roads);

    struct Sweep;

private:
    /// By a hash of their lines.
    std::unordered_map<std::uint64_t, std::shared_ptr<const Sweep>> known_;
};

} // namespace workaday
