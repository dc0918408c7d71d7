#include "ui/panels/tower/lens.h"

namespace workaday {
namespace {

// In pixels.
constexpr double kFollowingFloor = 38;
constexpr double kHighestWholeFloor = 44;
constexpr double kHighestFloor = 110;
constexpr double kSky = 12;
constexpr double kGround = 20;

/// The seconds in which a glide covers 63 % of its way.
constexpr double kHandLag = 0.07;
constexpr double kFollowLag = 0.22;

/// The middle of a window on a range, kept inside it. A window that is too large has the range at its start.
double within(double middle, double window, double low, double high) {
    return std::max(low + window / 2, std::min(middle, high - window / 2));
}

} // namespace

QRect Lens::boxOf(Reach reach, double bottom, double top) const {
    return {pixelOf(reach.left, top).toPoint(), pixelOf(reach.right, bottom).toPoint() - QPoint(1, 1)};
}

QRect Lens::boxOf(const Place& unit) const {
    return boxOf(Reach::of(unit.tiles), unit.floor, unit.floor + 1);
}

bool Lens::shows(double level) const {
    const double y = pixelOf(0, level).y();
    return y >= area.top() && y - floorHeight <= area.bottom();
}

void LensRig::setTower(const TowerDesign& design) {
    if (design.name != design_.name || design.tiles != design_.tiles)
        now_ = free_ = {};
    design_ = design;
}

void LensRig::zoom(double factor, QPointF toward) {
    Aim& aim = followed_ ? close_ : free_;
    const QPointF anchor = lensOf(aim).pointAt(toward);
    const double wanted = bounded(aim).floorHeight * factor;
    aim.floorHeight = bounded({{}, wanted}).floorHeight;
    const QPointF offset = area_.center() - toward;
    if (!followed_)
        aim.middle =
            anchor + QPointF(offset.x() / tileWidthAt(aim.floorHeight), -offset.y() / aim.floorHeight);
    // Once it is whole it stays so, whatever becomes of the window's size.
    if (wanted < aim.floorHeight)
        aim.floorHeight = 0;
}

void LensRig::pan(QPointF pixels) {
    const Lens shown = lensOf(free_);
    free_.middle =
        bounded(free_).middle + QPointF(-pixels.x() / shown.tileWidth, pixels.y() / shown.floorHeight);
    now_ = free_;
}

void LensRig::reveal(QPointF point) {
    if (!area_.contains(lensOf(free_).pixelOf(point.x(), point.y())))
        free_.middle = point;
}

void LensRig::follow(PersonId person, QPointF point) {
    if (!followed_)
        close_.floorHeight = std::max(kFollowingFloor, free_.floorHeight);
    // Carried along with them, so that the glide never trails a fast lift.
    if (followed_ == person)
        now_.middle += bounded({point, close_.floorHeight}).middle - bounded(close_).middle;
    followed_ = person;
    close_.middle = point;
}

void LensRig::letGo() {
    if (std::exchange(followed_, {}))
        free_ = now_;
}

bool LensRig::advance(double seconds) {
    const Aim& wanted = followed_ ? close_ : free_;
    const Aim goal = bounded(wanted);
    const Aim from = bounded(now_);
    const QPointF toGo = goal.middle - from.middle;
    const double remoteness = std::abs(std::log(goal.floorHeight / from.floorHeight));
    const double share = 1 - std::exp(-seconds / (followed_ || remoteness > 1 ? kFollowLag : kHandLag));
    if (share >= 1 || (remoteness < 2e-3 && std::abs(toGo.x()) * tileWidthAt(goal.floorHeight) < 0.5 &&
                       std::abs(toGo.y()) * goal.floorHeight < 0.5)) {
        now_ = {goal.middle, wanted.floorHeight};
        return false;
    }
    // The edges of the window move evenly, so what is in both views never leaves it on the way.
    now_ = {from.middle + toGo * share, 1 / std::lerp(1 / from.floorHeight, 1 / goal.floorHeight, share)};
    return true;
}

double LensRig::wholeFloorHeight() const {
    return std::clamp((area_.height() - kSky - kGround) / design_.floors, 0.1, kHighestWholeFloor);
}

/// Seen whole, a tower fills the width. One that this stretches grows no wider until it has its true shape.
double LensRig::tileWidthAt(double floorHeight) const {
    const double fitted = area_.width() / design_.tiles;
    return std::max(
        fitted, floorHeight * std::min(design_.tileWidth / design_.floorHeight, fitted / wholeFloorHeight()));
}

LensRig::Aim LensRig::bounded(Aim aim) const {
    const double height = std::clamp(aim.floorHeight, wholeFloorHeight(), kHighestFloor);
    return {
        {within(aim.middle.x(), area_.width() / tileWidthAt(height), 0, design_.tiles),
         within(aim.middle.y(), area_.height() / height, -kGround / height, design_.floors + kSky / height)},
        height};
}

Lens LensRig::lensOf(Aim aim) const {
    const auto [middle, height] = bounded(aim);
    const double width = tileWidthAt(height);
    return {area_, (area_.center() + QPointF(-middle.x() * width, middle.y() * height)).toPoint(), width,
            height};
}

} // namespace workaday
