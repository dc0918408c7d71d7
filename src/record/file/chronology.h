// Which world each part of a run's file belongs to.
#pragma once

#include "mind/world.h"
#include "record/event.h"

#include <algorithm>
#include <vector>

namespace workaday {

class Chronology {
public:
    explicit Chronology(std::shared_ptr<const World> first) : inputs_{{Time(), std::move(first)}} {}

    /// They must come in order.
    void add(const Input& input) {
        // Only another city or another connector changes what an event can name.
        if (&input.world->city() != &latest().city() ||
            input.world->scenario().connectors.size() != latest().scenario().connectors.size())
            inputs_.push_back(input);
    }

    const World& at(Time time) const {
        return *std::prev(std::ranges::upper_bound(inputs_, time, {}, &Input::time))->world;
    }
    /// It has every place, edge and lane that any has had.
    const World& latest() const { return *inputs_.back().world; }

private:
    std::vector<Input> inputs_;
};

} // namespace workaday
