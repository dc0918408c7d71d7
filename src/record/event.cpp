#include "record/event.h"

#include "base/hash.h"

#include <array>

namespace workaday {

std::uint64_t chainEvent(std::uint64_t hash, const Event& event) {
    const auto pair = [](auto high, auto low) {
        return static_cast<std::uint64_t>(high) << 32 | static_cast<std::uint32_t>(low);
    };
    const std::array words{
        static_cast<std::uint64_t>(event.time.time_since_epoch().count()),
        pair(event.person.index(), event.place.index()),
        pair(event.activity.index() << 8 | static_cast<std::size_t>(event.kind), event.walk.duration.count()),
        pair(event.walk.from.edge.index(), event.walk.from.along) ^ event.detail,
    };
    return chainHash(hash, words);
}

} // namespace workaday
