#include "ui/panels/tower/shafts.h"

#include <QPainter>

namespace workaday {
namespace {

constexpr int kSteps = 7;

/// A shaft is open to view on the floors that it serves, and has a sill there. On the rest it runs express.
void paintLift(QPainter& painter, const Section::Shaft& shaft, const FloorGraph::Line& line, const Lens& lens,
               const Inks& inks) {
    const QRect box = lens.boxOf(shaft.reach, shaft.floors.first, shaft.floors.end);
    QColor veil = inks.shaft;
    veil.setAlpha(130);
    painter.fillRect(box, veil);
    for (const FloorGraph::Stop& stop : line.stops) {
        if (!lens.shows(stop.floor))
            continue;
        const QRect landing = lens.boxOf(shaft.reach, stop.floor, stop.floor + 1);
        painter.fillRect(landing, inks.shaft);
        if (lens.floorHeight >= kRoomyFloor)
            painter.fillRect(landing.left(), landing.bottom(), landing.width(), 1, inks.slab);
    }
    QColor rail = inks.slab;
    rail.setAlpha(90);
    for (int car = 1; car < shaft.connector->cars; ++car)
        painter.fillRect(lens.boxOf(shaft.reachOfCar(static_cast<std::size_t>(car)), 0, 0).left(), box.top(),
                         1, box.height(), rail);
    painter.setPen(inks.slab);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

void paintArrow(QPainter& painter, QPointF middle, double size, bool isUp, const Inks& inks) {
    const double tip = isUp ? -size : size;
    const std::array corners{middle + QPointF(0, tip), middle - QPointF(size, 0.7 * tip),
                             middle - QPointF(-size, 0.7 * tip)};
    painter.setPen(QPen(inks.hall, 1));
    painter.setBrush(inks.text);
    painter.drawPolygon(corners.data(), static_cast<int>(corners.size()));
}

void paintFlights(QPainter& painter, const Section::Shaft& shaft, const Lens& lens, const Inks& inks) {
    const ConnectorKind kind = shaft.connector->kind;
    const bool isRoomy = lens.floorHeight >= kRoomyFloor;
    const QRect box = lens.boxOf(shaft.reach, shaft.floors.first, shaft.floors.end);
    painter.fillRect(box.adjusted(0, 1, 0, 0), inks.hall);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto pixelAt = [&](double level) { return lens.pixelOf(shaft.tileAt(level), level); };
    for (int floor = shaft.floors.first; floor + 1 < shaft.floors.end; ++floor) {
        if (!lens.shows(floor))
            continue;
        QPolygonF flight{pixelAt(floor)};
        for (int step = 1; isRoomy && kind == ConnectorKind::Stairs && step <= kSteps; ++step) {
            const QPointF tread = pixelAt(floor + static_cast<double>(step) / kSteps);
            flight << QPointF(flight.back().x(), tread.y()) << tread;
        }
        flight << pixelAt(floor + 1);
        const bool isBold = isRoomy && kind != ConnectorKind::Stairs;
        painter.setPen(QPen(isRoomy ? inks.frame : inks.slab, isBold ? 2.5 : 1));
        painter.drawPolyline(flight);
        if (isBold)
            paintArrow(painter, lens.pixelOf(shaft.tileAt(floor + 0.95), floor + 0.3), 4,
                       kind == ConnectorKind::EscalatorUp, inks);
    }
    if (!isRoomy && kind != ConnectorKind::Stairs)
        paintArrow(painter, QRectF(box).center(), 4.5, kind == ConnectorKind::EscalatorUp, inks);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

void paintShaft(QPainter& painter, const Section::Shaft& shaft, const Section& section, const Lens& lens,
                const Inks& inks) {
    if (shaft.connector->isLift())
        paintLift(painter, shaft, section.world().floorsOf(section.tower()).graph().lines()[shaft.id], lens,
                  inks);
    else
        paintFlights(painter, shaft, lens, inks);
    if (!shaft.connector->isOpen) {
        painter.setBrushOrigin(lens.origin);
        painter.fillRect(lens.boxOf(shaft.reach, shaft.floors.first, shaft.floors.end),
                         QBrush(inks.frame, Qt::BDiagPattern));
    }
}

} // namespace workaday
