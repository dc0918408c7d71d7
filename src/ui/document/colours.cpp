#include "ui/document/colours.h"

#include "mind/world.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

constexpr QRgb kTravelColour = 0x2f7d62;
constexpr QRgb kIdleColour = 0xc4c8cf;
/// For activities that name no colour, in order. They differ in lightness as well as hue, and the first few
/// lie far from the town's. None is so dark that it is lost on the legend or in the dark theme.
constexpr std::array<QRgb, kMostActivities> kSpareColours{
    0x8fd14f, 0xc4381c, 0x1a6cb8, 0xe6d22e, 0xa06c38, 0xc9a0f0, 0x7fe0c0, 0x9c3aa0,
    0xffb3a0, 0x6c7d18, 0x9cc4ff, 0x96384c, 0x0f8f9c, 0xb08a86, 0x1fa03a, 0x666d7e};
constexpr QRgb kHappyColour = 0x4fae8a;
/// From Okabe and Ito's palette for colour-blind eyes.
constexpr PerCause<QRgb> kCauseColours{{0xcc79a7, 0xe69f00, 0x56b4e9, 0xd5401c, 0x7a6a58}};

} // namespace

QColor colourOf(StatusId status, const Scenario& scenario) {
    if (status == kTravelStatus)
        return kTravelColour;
    if (status == kIdleStatus)
        return kIdleColour;
    const auto activity = scenario.activities.begin() + static_cast<std::ptrdiff_t>(status.index());
    if (!activity->colour.empty())
        return {activity->colour.c_str()};
    const auto isSpare = [](const Activity& earlier) { return earlier.colour.empty(); };
    return kSpareColours[static_cast<std::size_t>(
        std::count_if(scenario.activities.begin(), activity, isSpare))];
}

QColor colourOf(StatusId status, const World& world) {
    return colourOf(status, world.scenario());
}

QColor colourOf(NeedId need, const Model& model) {
    const ActivityId own = model.ownActivityOf(need);
    if (!own)
        return kSpareColours[kSpareColours.size() - 1 - need.index()];
    QColor colour = colourOf(statusOf(own), model.scenario());
    for (const NeedId earlier : IdRange<NeedId>(need.index()))
        if (model.ownActivityOf(earlier) == own)
            colour = colour.darker(140);
    return colour;
}

QColor colourOf(NeedId need, const World& world) {
    return colourOf(need, world.model());
}

QColor colourOf(Cause cause) {
    return cause ? kCauseColours[cause] : kHappyColour;
}

QColor colourAlong(std::span<const QRgb> ramp, double position) {
    const double scaled = std::clamp(position, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(scaled), ramp.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(ramp[low]), channel(ramp[low + 1]), scaled - static_cast<double>(low)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

} // namespace workaday
