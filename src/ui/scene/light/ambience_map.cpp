#include "ui/scene/light/ambience_map.h"

#include "ui/scene/map/roofs.h"

#include <QPainter>
#include <QPainterPath>

namespace workaday {
namespace {

constexpr int kAmbienceSize = 1024;
constexpr double kLampReach = 9.5;
/// In metres a texel. From further off the shade round a footprint cannot be seen, and is slow to paint.
constexpr double kCoarsestOutline = 3;

QRectF rectOf(const Rect& area) {
    return {area.low.x, area.low.y, area.size().x, area.size().y};
}

QPainterPath pathOf(const Polygon& plan) {
    QPainterPath path;
    for (const Ring& ring : plan.rings) {
        path.moveTo(ring.back().x, ring.back().y);
        for (const Vec2 corner : ring)
            path.lineTo(corner.x, corner.y);
    }
    return path;
}

} // namespace

QImage ambienceMap(const Rect& area, const std::vector<Mass>& masses, const Scenery& scenery) {
    QImage map(kAmbienceSize, kAmbienceSize, QImage::Format_RGB32);
    map.fill(Qt::black);
    QPainter painter(&map);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setPen(Qt::NoPen);
    painter.scale(kAmbienceSize / area.size().x, -kAmbienceSize / area.size().y);
    painter.translate(-area.low.x, -area.high.y);

    for (const Mass& mass : masses)
        if (mass.plan.rings.empty())
            for (const double reach : {0.5, 1.1, 1.9})
                painter.fillRect(rectOf(mass.footprint.grown(reach)), QColor(56, 0, 0));
        else if (area.size().x / kAmbienceSize < kCoarsestOutline)
            for (const double reach : {0.7, 1.7})
                painter.fillPath(pathOf(inset(mass.plan, -reach)), QColor(76, 0, 0));
    painter.setBrush(QColor(70, 0, 0));
    for (const Tree& tree : scenery.trees)
        painter.drawEllipse(QPointF(tree.position.x, tree.position.y), tree.radius, tree.radius);

    QRadialGradient pool(0.5, 0.5, 0.5);
    pool.setCoordinateMode(QGradient::ObjectMode);
    pool.setStops(
        {{0, QColor(0, 215, 0)}, {0.25, QColor(0, 140, 0)}, {0.55, QColor(0, 42, 0)}, {1, Qt::black}});
    const bool isCoarse = area.size().x / kAmbienceSize > kLampReach / 5;
    for (const Vec2 lamp : scenery.lamps) {
        if (isCoarse)
            painter.fillRect(rectOf(Rect{lamp, lamp}.grown(kLampReach / 2)), QColor(0, 130, 0));
        else
            painter.fillRect(rectOf(Rect{lamp, lamp}.grown(kLampReach)), pool);
    }
    painter.end();
    return map.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace workaday
