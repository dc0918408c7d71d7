#include "ui/scene/people/density_map.h"

#include "ui/document/colours.h"
#include "ui/scene/people/walkers.h"

namespace workaday {
namespace {

/// About a house.
constexpr double kLeastMetresPerPixel = 11;
constexpr int kMostPixels = 384;

} // namespace

DensityMap::DensityMap(double reach)
    : side_(std::min(kMostPixels, static_cast<int>(2 * reach / kLeastMetresPerPixel))),
      perMetre_(static_cast<float>(side_ / (2 * reach))), cells_(static_cast<std::size_t>(side_) * side_) {}

void DensityMap::count(const CountedMoment& shown, const Walkers& walkers, std::size_t slices) {
    const std::size_t first = std::exchange(counted_, std::min(kSlices, counted_ + slices));
    const World& world = shown.moment.world();
    PerStatus<QVector4D> colours;
    for (const StatusId status : statusesOf(world.scenario())) {
        const QColor colour = colourOf(status, world);
        colours[status] = {colour.redF(), colour.greenF(), colour.blueF(), 1};
    }
    const std::size_t places = world.city().places.size();
    for (std::size_t index = places * first / kSlices; index < places * counted_ / kSlices; ++index) {
        const PlaceId place(index);
        const auto amountOf = [&](ActivityId activity) {
            return colours[statusOf(activity)] *
                   static_cast<float>(shown.attendance.countAt(place, activity));
        };
        QVector4D amount = amountOf({});
        for (const ActivityId activity : world.scenario().activities.ids())
            amount += amountOf(activity);
        if (amount.w() > 0 && world.kindOf(place).role != PlaceRole::Gate)
            spread(world.city().places[place].grounds, amount);
    }
    walkers.visitRoughly(walkers.size() * first / kSlices, walkers.size() * counted_ / kSlices,
                         shown.moment.time(), [&](ActivityId activity, QVector2D point) {
                             cellAt(indexOf(point.x()), indexOf(-point.y())) += colours[statusOf(activity)];
                         });
}

QImage DensityMap::picture(std::size_t people) const {
    QImage picture(side_, side_, QImage::Format_RGBA8888_Premultiplied);
    const float mean = static_cast<float>(people + 1) / static_cast<float>(cells_.size());
    uchar* channel = picture.bits();
    for (const QVector4D& cell : cells_) {
        const QVector4D scaled = cell * (255 / (cell.w() + mean));
        for (int part = 0; part < 4; ++part)
            *channel++ = static_cast<uchar>(scaled[part]);
    }
    return picture;
}

void DensityMap::spread(const Rect& area, QVector4D amount) {
    const QRect cells(QPoint(indexOf(area.low.x), indexOf(-area.high.y)),
                      QPoint(indexOf(area.high.x), indexOf(-area.low.y)));
    amount /= static_cast<float>(cells.width() * cells.height());
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        for (int column = cells.left(); column <= cells.right(); ++column)
            cellAt(column, row) += amount;
}

int DensityMap::indexOf(double metres) const {
    return std::clamp(static_cast<int>(metres * perMetre_ + side_ / 2.0), 0, side_ - 1);
}

} // namespace workaday
