#include "ui/scene/light/shadow_field.h"

#include "ui/scene/map/roofs.h"

namespace workaday {
namespace {

constexpr int kSize = ShadowField::kSize;
constexpr double kUnitsPerMetre = 65535 / ShadowField::kCeiling;

void carryShadow(const std::int16_t* before, const std::int16_t* heights, std::int16_t drop, int count,
                 std::int16_t* shade) {
    for (int column = 0; column < count; ++column)
        shade[column] = std::max(heights[column], static_cast<std::int16_t>(before[column] - drop));
}

} // namespace

ShadowField::ShadowField(const Rect& area, const std::vector<Mass>& masses, const std::vector<Tree>& trees)
    : area_(area), eastRows_(std::size_t{kSize} * kSize), northRows_(eastRows_) {
    // A little inside each wall, so that a building does not shade its own sunny side.
    for (const Mass& mass : masses) {
        if (mass.plan.rings.empty())
            raise(mass.footprint.shrunk(texelSize() / 2), mass.height, false);
        else
            raise(inset(mass.plan, texelSize() / 2), mass.height);
    }
    for (const Tree& tree : trees)
        raise(Rect::around(tree.position, Vec2{1.6, 1.6} * tree.radius), tree.height * 0.7, true);
}

void ShadowField::raise(const Rect& box, double height, bool isRound) {
    const Vec2 low = (box.low - area_.low) * (1 / texelSize());
    const Vec2 high = (box.high - area_.low) * (1 / texelSize());
    const auto texel = [](double at) { return std::clamp(static_cast<int>(std::lround(at)), 1, kSize - 1); };
    for (int y = texel(low.y); y < texel(high.y); ++y) {
        for (int x = texel(low.x); x < texel(high.x); ++x) {
            if (isRound && (Vec2{x + 0.5, y + 0.5} - lerp(low, high, 0.5)).length() > (high.x - low.x) / 2)
                continue;
            raiseTexel(x, y, height);
        }
    }
}

/// Row by row, the texels whose middles are within it.
void ShadowField::raise(const Polygon& plan, double height) {
    const auto texel = [&](double metres) {
        return std::clamp(static_cast<int>(std::lround(metres / texelSize())), 1, kSize - 1);
    };
    const Rect bounds = plan.bounds();
    std::vector<double> crossings;
    for (int y = texel(bounds.low.y - area_.low.y); y < texel(bounds.high.y - area_.low.y); ++y) {
        const double north = area_.low.y + (y + 0.5) * texelSize();
        crossings.clear();
        forEachSide(plan, [&](Vec2 a, Vec2 b) {
            if ((a.y < north) != (b.y < north))
                crossings.push_back(lerp(a, b, (north - a.y) / (b.y - a.y)).x - area_.low.x);
        });
        std::ranges::sort(crossings);
        for (std::size_t leaves = 1; leaves < crossings.size(); leaves += 2)
            for (int x = texel(crossings[leaves - 1]); x < texel(crossings[leaves]); ++x)
                raiseTexel(x, y, height);
    }
}

void ShadowField::raiseTexel(int x, int y, double height) {
    const auto units = static_cast<std::int16_t>(std::min<double>(height, kCeiling / 2 - 1) * kUnitsPerMetre);
    std::int16_t& standing = eastRows_[y * kSize + x];
    northRows_[x * kSize + y] = standing = std::max(standing, units);
}

ShadowField::Shadows ShadowField::cast(QVector3D toLight) const {
    // Rows lie across the light as nearly as they can, so that a shadow moves at most a texel sideways a row.
    const Vec2 away = -groundOf(toLight);
    const bool rowsRunEast = std::abs(away.y) >= std::abs(away.x);
    const double forward = rowsRunEast ? away.y : away.x;
    const double shear = (rowsRunEast ? away.x : away.y) / forward;
    const std::vector<std::int16_t>& heights = rowsRunEast ? eastRows_ : northRows_;
    const auto drop = static_cast<std::int16_t>(
        std::clamp(std::lround(toLight.y() / std::abs(forward) * texelSize() * kUnitsPerMetre), 1L, 32767L));

    QByteArray texels(qsizetype{kSize} * kSize * 2, Qt::Uninitialized);
    const std::vector<std::int16_t> daylight(kSize);
    const std::int16_t* before = daylight.data();
    for (int step = 0; step < kSize; ++step) {
        const std::ptrdiff_t row = forward > 0 ? step : kSize - 1 - step;
        const auto offset =
            static_cast<int>((std::lround(shear * (static_cast<double>(row) + 0.5)) + kSize) % kSize);
        const int untilEdge = kSize - offset;
        std::int16_t* shade = reinterpret_cast<std::int16_t*>(texels.data()) + row * kSize;
        carryShadow(before, &heights[row * kSize + offset], drop, untilEdge, shade);
        carryShadow(before + untilEdge, &heights[row * kSize], drop, offset, shade + untilEdge);
        shade[untilEdge % kSize] = 0; // what leaves by one edge does not come back by the other
        before = shade;
    }

    const auto perTexel = static_cast<float>(1 / texelSize());
    const QVector3D east = QVector3D(1, 0, static_cast<float>(-area_.low.x)) * perTexel;
    const QVector3D north = QVector3D(0, -1, static_cast<float>(-area_.low.y)) * perTexel;
    const QVector3D toRow = rowsRunEast ? north : east;
    return {texels, (rowsRunEast ? east : north) - toRow * static_cast<float>(shear), toRow};
}

} // namespace workaday
