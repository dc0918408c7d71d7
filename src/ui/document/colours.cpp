#include "ui/document/colours.h"

#include "mind/world.h"

namespace workaday {
namespace {

constexpr QRgb kTravelColour = 0x2f7d62;
constexpr QRgb kIdleColour = 0xc4c8cf;
/// For activities that name no colour. They differ in lightness as well as hue.
constexpr std::array<QRgb, 8> kSpareColours{0x0b5fa5, 0xc9b458, 0x9c3fb0, 0x7fd6b0,
                                            0xf0e442, 0xc4381c, 0x8fd14f, 0x8a5a2b};

} // namespace

QColor colourOf(StatusId status, const World& world) {
    if (status == kTravelStatus)
        return kTravelColour;
    if (status == kIdleStatus)
        return kIdleColour;
    const std::string& chosen = world.scenario().activities[ActivityId(status.index())].colour;
    if (!chosen.empty())
        return {chosen.c_str()};
    const QColor spare = kSpareColours[status.index() % kSpareColours.size()];
    return status.index() < kSpareColours.size() ? spare : spare.darker(160);
}

QColor colourOf(NeedId need, const World& world) {
    QColor colour = colourOf(statusOf(world.reliefOf(need)), world);
    for (const NeedId earlier : IdRange<NeedId>(need.index()))
        if (world.reliefOf(earlier) == world.reliefOf(need))
            colour = colour.darker(140);
    return colour;
}

} // namespace workaday
