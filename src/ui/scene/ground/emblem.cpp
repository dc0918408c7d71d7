#include "ui/scene/ground/emblem.h"

#include <numbers>

namespace workaday {
namespace {

constexpr QRgb kRed = 0xd8281e;
constexpr QRgb kBlue = 0x1a5fc4;
constexpr QRgb kYellow = 0xffc61a;
constexpr QRgb kBlack = 0x16181c;
constexpr int kRound = 16;
/// In metres.
constexpr float kBetweenColours = 0.012F;

/// Of a digit, in shares of its box: top, upper right, lower right, bottom, lower left, upper left, middle.
constexpr std::array<Rect, 7> kSegments{{{{0, 0.84}, {1, 1}},
                                         {{0.7, 0.42}, {1, 1}},
                                         {{0.7, 0}, {1, 0.58}},
                                         {{0, 0}, {1, 0.16}},
                                         {{0, 0}, {0.3, 0.58}},
                                         {{0, 0.42}, {0.3, 1}},
                                         {{0, 0.42}, {1, 0.58}}}};
/// A bit for each segment.
constexpr std::array<unsigned, 10> kDigits{0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};

} // namespace

void Emblem::drawArrow() {
    takeColour(kSignWhite);
    fill(cornersOf({{-0.15, -0.72}, {0.15, 0.1}}));
    fill(std::array<Vec2, 3>{{{-0.48, 0.1}, {0.48, 0.1}, {0, 0.78}}});
}

void Emblem::drawOneWay() {
    fillRegular(kRound, 1, kBlue);
    drawArrow();
}

void Emblem::drawNoEntry() {
    fillRegular(kRound, 1, kRed);
    takeColour(kSignWhite);
    fill(cornersOf(Rect::around({}, {1.45, 0.36})));
}

void Emblem::drawLimit(int speed) {
    fillRegular(kRound, 1, kRed);
    fillRegular(kRound, 0.78, kSignWhite);
    takeColour(kBlack);
    const Vec2 size{0.46, 0.85};
    if (speed >= 10)
        drawDigit(speed / 10, Rect::around({-0.29, 0}, size));
    drawDigit(speed % 10, Rect::around({speed >= 10 ? 0.29 : 0, 0}, size));
}

void Emblem::drawPriority() {
    fillRegular(4, 1.1, kSignWhite);
    fillRegular(4, 0.75, kYellow);
}

void Emblem::drawGiveWay() {
    fillRegular(3, 1.2, kRed);
    fillRegular(3, 0.72, kSignWhite);
}

void Emblem::takeColour(QRgb colour) {
    finish_.colour = colour;
    middle_ += QVector3D::normal(right_, up_) * kBetweenColours;
}

void Emblem::fill(std::span<const Vec2> corners) {
    const auto placed = [&](Vec2 point) {
        return middle_ + right_ * static_cast<float>(point.x) + up_ * static_cast<float>(point.y);
    };
    for (std::size_t next = 2; next < corners.size(); ++next)
        mesh_.addTriangle(placed(corners[0]), placed(corners[next - 1]), placed(corners[next]), finish_);
}

void Emblem::fillRegular(int sides, double radius, QRgb colour) {
    takeColour(colour);
    std::vector<Vec2> corners;
    for (int corner = 0; corner < sides; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / sides;
        corners.push_back(Vec2{std::sin(angle), -std::cos(angle)} * radius);
    }
    fill(corners);
}

void Emblem::drawDigit(int digit, const Rect& box) {
    for (std::size_t segment = 0; segment < kSegments.size(); ++segment)
        if (const auto [low, high] = kSegments[segment];
            (kDigits.at(static_cast<std::size_t>(digit)) >> segment & 1U) != 0)
            fill(cornersOf({box.at(low.x, low.y), box.at(high.x, high.y)}));
}

} // namespace workaday
