#include "ui/app/maps/map_picture.h"

#include "city/atlas.h"

#include <QPainter>
#include <QPainterPath>

namespace workaday {
namespace {

constexpr QRgb kLand = 0xfff1eee6;
constexpr QRgb kWater = 0xffa5cbe6;
constexpr QRgb kBuilding = 0xffa89f94;
/// In the order of Surface.
constexpr std::array<QRgb, 10> kSurfaces{0xffe9e8dc, 0xffe6e2de, 0xffe8eccd, 0xffcbe3b4, 0xffa9cf9b,
                                         0xfff0e4bd, 0xffb9dcc3, kWater,     0xffdfdfe2, 0xffe0dde6};

QPolygonF lineOf(const std::vector<Vec2>& points) {
    QPolygonF line;
    for (const Vec2 point : points)
        line.append({point.x, point.y});
    return line;
}

void fill(QPainter& painter, const Polygon& polygon, QRgb colour) {
    QPainterPath path;
    for (const Ring& ring : polygon.rings)
        path.addPolygon(lineOf(ring));
    painter.fillPath(path, QColor(colour));
}

void stroke(QPainter& painter, const std::vector<Vec2>& points, double width, QRgb colour) {
    painter.setPen(QPen(QColor(colour), std::max(width, 0.7 / painter.transform().m11()), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(lineOf(points));
}

} // namespace

QImage pictureOfMap(const City& city, int longerSide) {
    const Atlas& atlas = *city.atlas;
    const Vec2 size = city.bounds.size();
    const double scale = longerSide / std::max(size.x, size.y);
    QImage picture(qRound(size.x * scale), qRound(size.y * scale), QImage::Format_RGB32);
    picture.fill(kLand);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, -scale);
    painter.translate(-city.bounds.low.x, -city.bounds.high.y);

    for (const MapArea& area : atlas.areas)
        fill(painter, area.plan, kSurfaces[static_cast<std::size_t>(area.surface)]);
    for (const MapLine& line : atlas.lines)
        stroke(painter, line.points, line.kind >= MapLine::Kind::Railway ? 1 : line.width,
               line.isWalked()                      ? 0xffffffff
               : line.kind == MapLine::Kind::Stream ? kWater
                                                    : 0xff8f8f96);
    for (const Road& road : atlas.plan.roads)
        stroke(painter, road.points, road.width + 2, 0xffc4c0b8);
    for (const Road& road : atlas.plan.roads)
        stroke(painter, road.points, road.width, road.isMain() ? 0xfffbe7a1 : 0xffffffff);
    const auto isUnreachable = [&](BuildingId building) {
        return !city.places[city.buildings[building].place].isInUse();
    };
    for (const BuildingId building : atlas.structures.ids())
        for (const Polygon& polygon : atlas.structures[building].footprint)
            fill(painter, polygon, isUnreachable(building) ? kUnreachableColour : kBuilding);
    const double radius = longerSide / 90.0 / scale;
    painter.setPen(QPen(QColor(kUnreachableColour), radius / 4));
    for (const BuildingId building : atlas.structures.ids())
        if (const Vec2 centre = city.buildings[building].footprint.centre(); isUnreachable(building))
            painter.drawEllipse({centre.x, centre.y}, radius, radius);
    return picture;
}

} // namespace workaday
