#include "ui/scene/daylight.h"

#include "base/sun.h"
#include "ui/scene/space.h"

#include <array>

namespace workaday {
namespace {

struct Mood {
    double sunHeight;
    QRgb light;
    float strength;
    QRgb ambient;
    QRgb zenith;
    QRgb horizon;
    QRgb glow;
};

/// The light fades out at kMoonrise, where it changes from the sun to the moon.
constexpr double kMoonrise = -0.16;
constexpr std::array<Mood, 7> kMoods{{
    {-1.0, 0x9fb4ff, 0.17F, 0x424c74, 0x0b1130, 0x232d56, 0x000000},
    {-0.38, 0x9fb4ff, 0.15F, 0x444e78, 0x101840, 0x2b3562, 0x000000},
    {kMoonrise, 0xff8a50, 0.0F, 0x70709a, 0x27346e, 0x74699a, 0xa85038},
    {0.0, 0xffb070, 0.95F, 0xa6a0b8, 0x5580c4, 0xe6c3b4, 0xc07830},
    {0.22, 0xffdcae, 1.0F, 0xabb2c8, 0x5a96dc, 0xdfe0e2, 0x70562c},
    {0.55, 0xfff2dc, 0.92F, 0xaab7d0, 0x4f93e0, 0xd0e2f0, 0x282418},
    {1.0, 0xfff8ec, 0.86F, 0xacbad2, 0x4a90e2, 0xcde1f2, 0x181818},
}};

/// The sun passes to the south, 56° up at noon.
constexpr float kNoonRise = 0.83F;
constexpr float kNoonLean = 0.56F;
constexpr float kLowestLight = 0.24F;

} // namespace

Daylight daylightAt(Time time) {
    const double hour = countOf(timeOfDay(time), kHour);
    const double height = sunHeight(hour);
    const auto* above =
        std::ranges::lower_bound(kMoods.begin() + 1, kMoods.end() - 1, height, {}, &Mood::sunHeight);
    const Mood& below = *std::prev(above);
    const auto share = static_cast<float>((height - below.sunHeight) / (above->sunHeight - below.sunHeight));
    const auto blend = [&](QRgb Mood::* colour) {
        return linearColour(below.*colour) * (1 - share) + linearColour(above->*colour) * share;
    };

    const auto up = static_cast<float>(height);
    const QVector3D toSun(static_cast<float>(sunHeight(hour + 6)), up * kNoonRise, up * kNoonLean);
    QVector3D toLight = height > kMoonrise ? toSun : QVector3D(-toSun.x(), -toSun.y(), -toSun.z());
    toLight.setY(std::hypot(std::max(0.0F, toLight.y()), kLowestLight));
    toLight.setZ(std::abs(toLight.z()) + 0.15F);
    return {.toSun = toSun.normalized(),
            .toLight = toLight.normalized(),
            .lightColour = blend(&Mood::light) * std::lerp(below.strength, above->strength, share),
            .ambient = blend(&Mood::ambient),
            .zenith = blend(&Mood::zenith),
            .horizon = blend(&Mood::horizon),
            .glow = blend(&Mood::glow),
            .night = static_cast<float>(1 - smoothStep(-0.25, 0.1, height))};
}

} // namespace workaday
