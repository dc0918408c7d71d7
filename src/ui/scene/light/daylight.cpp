#include "ui/scene/light/daylight.h"

#include "base/sun.h"
#include "ui/scene/space.h"

#include <array>

namespace workaday {
namespace {

struct SkyMood {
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
constexpr std::array<SkyMood, 7> kMoods{{
    {-1.0, 0x9fb4ff, 0.24F, 0x4a5584, 0x0c1234, 0x28335f, 0x000000},
    {-0.38, 0x9fb4ff, 0.2F, 0x4d5888, 0x121a46, 0x313c6c, 0x000000},
    {kMoonrise, 0xff8a50, 0.0F, 0x8482ac, 0x27346e, 0x74699a, 0xa85038},
    {0.0, 0xffb478, 1.25F, 0xb9b4cc, 0x5a86cc, 0xe6c8ba, 0xb87030},
    {0.22, 0xffe0b4, 1.3F, 0xbcc2d6, 0x5a96dc, 0xd8e0ea, 0x66502c},
    {0.55, 0xfff2dc, 1.05F, 0xb4c0d8, 0x4f93e0, 0xcde1f2, 0x282418},
    {1.0, 0xfff8ec, 0.9F, 0xb2bfd6, 0x4a90e2, 0xcae0f4, 0x181818},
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
        std::ranges::lower_bound(kMoods.begin() + 1, kMoods.end() - 1, height, {}, &SkyMood::sunHeight);
    const SkyMood& below = *std::prev(above);
    const auto share = static_cast<float>((height - below.sunHeight) / (above->sunHeight - below.sunHeight));
    const auto blend = [&](QRgb SkyMood::* colour) {
        return linearColour(below.*colour) * (1 - share) + linearColour(above->*colour) * share;
    };

    const auto up = static_cast<float>(height);
    const QVector3D toSun(static_cast<float>(sunHeight(hour + 6)), up * kNoonRise, up * kNoonLean);
    QVector3D toLight = height > kMoonrise ? toSun : QVector3D(-toSun.x(), -toSun.y(), -toSun.z());
    toLight.setY(std::hypot(std::max(0.0F, toLight.y()), kLowestLight));
    toLight.setZ(std::abs(toLight.z()) + 0.15F);
    return {.toSun = toSun.normalized(),
            .toLight = toLight.normalized(),
            .lightColour = blend(&SkyMood::light) * std::lerp(below.strength, above->strength, share),
            .ambient = blend(&SkyMood::ambient),
            .zenith = blend(&SkyMood::zenith),
            .horizon = blend(&SkyMood::horizon),
            .glow = blend(&SkyMood::glow),
            .night = static_cast<float>(1 - smoothStep(-0.25, 0.1, height))};
}

} // namespace workaday
