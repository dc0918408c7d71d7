// The fair's choice written directly in C++, for its rules to be checked and timed against.
#pragma once

#include "record/people.h"

namespace workaday {

class DirectFair {
public:
    explicit DirectFair(const World& world);

    /// For someone who stands at a place, at a whole second.
    PlaceId choose(const Person& visitor) const;
    std::size_t offerCount() const { return offers_.size(); }

private:
    struct Offer {
        PlaceId place;
        NeedId need;
        double gain = 0;
        Vec2 middle;
    };

    std::vector<Offer> offers_;
};

} // namespace workaday
