#include "ui/panels/island_sketch.h"

#include <QPainter>

#include <map>
#include <set>

namespace workaday {
namespace {

constexpr QRgb kSea = 0x24628f;
constexpr QRgb kLand = 0xdfd8bd;
constexpr QRgb kSection = 0xb9cf9a;
constexpr QRgb kMainRoad = 0x33363d;
constexpr QRgb kStreet = 0x767a83;
constexpr QRgb kNewRoad = 0xe8590c;
/// In pixels.
constexpr int kKeyWidth = 130;

QColor colourOf(PlaceForm form) {
    switch (form) {
    case PlaceForm::House: return 0xe6a574;
    case PlaceForm::Stall: return 0xd9483b;
    case PlaceForm::Ride: return 0xf08ab0;
    case PlaceForm::Stage: return 0x6a5fe0;
    case PlaceForm::Toilets: return 0x1d8f96;
    case PlaceForm::Entrance: return 0x8a5a2b;
    case PlaceForm::Shop: return 0xf0d343;
    case PlaceForm::Tower: return 0x4fb7dd;
    case PlaceForm::Park: return 0x3f9a4a;
    case PlaceForm::Waterfront: return 0x8fdcc4;
    case PlaceForm::CarPark: return 0xf4f4f6;
    case PlaceForm::Hall: return 0xc77fd6;
    }
    return {};
}

} // namespace

IslandSketch::IslandSketch() {
    setAccessibleName(tr("The island's plan"));
    setMinimumSize(200, 100);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void IslandSketch::setPlan(const Scenario& scenario, IslandPlan before, IslandPlan plan) {
    before_ = std::move(before);
    plan_ = std::move(plan);
    swatches_.clear();
    std::map<PlaceForm, int> earlier;
    for (const PlaceKind& kind : scenario.placeKinds)
        swatches_.push_back(
            {QString::fromStdString(kind.name), colourOf(kind.form).darker(100 + 45 * earlier[kind.form]++)});
    swatches_.push_back({tr("tower"), QColor(0x2b3f9e)});
    setShare(0);
}

void IslandSketch::setShare(double share) {
    share_ = share;
    update();
}

void IslandSketch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(kSea));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rectOf({0, 0, plan_.side - 1, plan_.side - 1}), QColor(kLand));
    for (int row = 0; row < plan_.side; row += kTilesPerChunk)
        for (int column = 0; column < plan_.side; column += kTilesPerChunk)
            if ((row + column) / kTilesPerChunk % 2 == 1)
                painter.fillRect(rectOf({column, row, column + kTilesPerChunk - 1, row + kTilesPerChunk - 1}),
                                 QColor(kLand).darker(106));
    paintSections(painter);
    paintRoads(painter);
    paintKey(painter);
}

/// The island is in the middle, unless the key needs the room.
QRectF IslandSketch::rectOf(TileArea tiles) const {
    const double side = std::min(width() - kKeyWidth, height());
    const double tile = side / (plan_.side + 2 * kBridgeTiles);
    const QPointF corner(std::max<double>(kKeyWidth, (width() - side) / 2), (height() - side) / 2);
    return {corner + QPointF(tiles.west + kBridgeTiles, plan_.side - 1 - tiles.north + kBridgeTiles) * tile,
            QSizeF(tiles.width(), tiles.depth()) * tile};
}

std::size_t IslandSketch::swatchOf(const IslandPlan::Lot& lot) const {
    return lot.kind ? lot.kind.index() : swatches_.size() - 1;
}

void IslandSketch::paintSections(QPainter& painter) const {
    for (std::size_t index = 0; index < plan_.sections.size(); ++index) {
        const IslandPlan::Section& section = plan_.sections[index];
        const bool isDue = static_cast<double>(index) < share_ * static_cast<double>(plan_.sections.size());
        if (!isDue && before_.sections.empty())
            continue;
        // It reaches under its roads, since those that cut it may be yet to come.
        const TileArea all = section.tiles;
        painter.fillRect(rectOf({all.west - 1, all.south - 1, all.east, all.north}), QColor(kSection));
        if (isDue || (index < before_.sections.size() && !before_.sections[index].lots.empty()))
            for (const IslandPlan::Lot& lot : section.lots)
                painter.fillRect(rectOf(lot.tiles).adjusted(0.5, 0.5, -0.5, -0.5),
                                 swatches_[swatchOf(lot)].colour);
    }
}

void IslandSketch::paintRoads(QPainter& painter) const {
    const std::size_t old = before_.roads.size();
    const auto due =
        old + static_cast<std::size_t>(std::ceil(share_ * static_cast<double>(plan_.roads.size() - old)));
    for (const bool isMain : {false, true})
        for (std::size_t index = 0; index < old; ++index)
            if (plan_.roads[index].isMain == isMain)
                painter.fillRect(rectOf(plan_.roads[index].tiles), QColor(isMain ? kMainRoad : kStreet));
    for (std::size_t index = old; index < due; ++index)
        painter.fillRect(rectOf(plan_.roads[index].tiles), QColor(kNewRoad));
}

void IslandSketch::paintKey(QPainter& painter) const {
    std::vector<Swatch> key;
    if (plan_.roads.size() > before_.roads.size())
        key.push_back({tr("new road"), QColor(kNewRoad)});
    for (const bool isMain : {true, false})
        if (std::ranges::count(before_.roads, isMain, &IslandPlan::Road::isMain) > 0)
            key.push_back(
                {isMain ? tr("main road") : tr("minor road"), QColor(isMain ? kMainRoad : kStreet)});
    if (!plan_.sections.empty())
        key.push_back({tr("free land"), QColor(kSection)});
    std::set<std::size_t> used;
    for (const IslandPlan::Section& section : plan_.sections)
        for (const IslandPlan::Lot& lot : section.lots)
            used.insert(swatchOf(lot));
    for (const std::size_t swatch : used)
        key.push_back(swatches_[swatch]);

    painter.setPen(Qt::white);
    const int line = fontMetrics().height() + 3;
    for (int top = 10; const Swatch& swatch : key) {
        painter.setBrush(swatch.colour);
        painter.drawRect(QRectF(10.5, top + line / 2.0 - 5, 10, 10));
        const QRect room(27, top, kKeyWidth - 27, line);
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().elidedText(swatch.name, Qt::ElideRight, room.width()));
        top += line;
    }
}

} // namespace workaday
