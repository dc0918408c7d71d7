// What the signals of a junction show. It follows from the clock alone.
#pragma once

#include "base/hash.h"
#include "base/time.h"
#include "routing/roads/road_network.h"

namespace workaday {

enum class Signal : std::uint8_t { None, Green, Amber, Red };

inline constexpr Duration kAmber = 4 * kSecond;

/// At the end of a lane. Its junction's two roads take turns.
inline Signal signalOf(const RoadNetwork::Way& way, Duration green, Time time) {
    if (way.signalGroup < 0)
        return Signal::None;
    const Duration turn = green + kAmber;
    const Duration lead =
        static_cast<int>(scatter(way.junction.index()) % 60) * kSecond + way.signalGroup * turn;
    const Duration phase = (time.time_since_epoch() + lead) % (2 * turn);
    return phase < green ? Signal::Green : phase < turn ? Signal::Amber : Signal::Red;
}

} // namespace workaday
