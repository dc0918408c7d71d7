#include "ui/panels/tower/bustle_painter.h"

#include "ui/document/colours.h"

#include <QPainter>

namespace workaday {
namespace {

// In pixels.
constexpr int kSmallestFigure = 8;
constexpr int kLowestCar = 9;
/// A shorter line can be counted by eye.
constexpr std::size_t kLongLine = 4;

int heightOfPeople(const Lens& lens) {
    const double filling = std::min<double>(lens.floorHeight - 1, kSmallestFigure);
    return std::max(2, static_cast<int>(std::max(filling, 0.56 * lens.floorHeight)));
}

/// A square picture, with the feet in the middle of its lower edge. The shapes are in heights, facing right.
QPixmap spriteOf(Pose pose, bool facesLeft, const QColor& colour, int height, double pixelRatio,
                 bool isDark) {
    QPixmap sprite(QSize(height, height) * pixelRatio);
    sprite.setDevicePixelRatio(pixelRatio);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(height / 2.0, height);
    painter.scale(facesLeft ? -height : height, -height);
    const auto stroke = [&](const QPolygonF& points, const QColor& ink, double width) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
    };
    const QColor legs = isDark ? colour.darker(135) : colour.darker(165);
    QPointF hip(0, 0.44);
    QPointF neck(0, 0.6);
    QPointF head(0.01, 0.86);
    if (pose == Pose::Lying) {
        std::tie(hip, neck, head) = std::tuple(QPointF(0, 0.17), QPointF(-0.1, 0.17), QPointF(-0.36, 0.19));
        stroke({hip, {0.42, 0.1}}, legs, 0.15);
    } else if (pose == Pose::Seated) {
        std::tie(hip, neck, head) =
            std::tuple(QPointF(-0.08, 0.32), QPointF(-0.07, 0.46), QPointF(-0.04, 0.72));
        stroke({{-0.08, 0.25}, {0.2, 0.26}, {0.2, 0.05}}, legs, 0.12);
    } else {
        const double stride = pose == Pose::Striding ? 0.2 : pose == Pose::Stepping ? 0.09 : 0.05;
        stroke({{-stride, 0.05}, hip, {stride, 0.05}}, legs, 0.12);
    }
    stroke({hip, neck}, colour, 0.29);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(head, 0.125, 0.125);
    return sprite;
}

/// Each over its line, or at the lobby under it. One that would cover a longer line's is left out.
void paintLengths(QPainter& painter, std::vector<Bustle::Line> lines, const Lens& lens, const Inks& inks) {
    std::ranges::stable_sort(lines, std::greater(), &Bustle::Line::length);
    const QFontMetrics metrics = painter.fontMetrics();
    std::vector<QRectF> taken;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Bustle::Line& line : lines) {
        if (line.length < kLongLine || !lens.shows(line.floor))
            continue;
        const QString number = QString::number(line.length);
        QRectF pill(0, 0, metrics.horizontalAdvance(number) + 8, metrics.height() - 1);
        const QPointF foot = lens.pixelOf(line.reach.at(0.5), line.floor);
        const double rise = line.floor == 0 ? -4 : heightOfPeople(lens) + 1 + pill.height();
        pill.moveTopLeft(QPointF(foot.x() - pill.width() / 2, foot.y() - rise).toPoint());
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(pill); }))
            continue;
        taken.push_back(pill);
        painter.setPen(Qt::NoPen);
        painter.setBrush(inks.warning);
        painter.drawRoundedRect(pill, 5, 5);
        painter.setPen(inks.room);
        painter.drawText(pill, Qt::AlignCenter, number);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

QRectF boxOf(const Occupant& occupant, const Lens& lens) {
    const double height = heightOfPeople(lens);
    const double width = std::max(2.0, 0.4 * height);
    return {lens.pixelOf(occupant.tile, occupant.level) - QPointF(width / 2, height), QSizeF(width, height)};
}

void BustlePainter::paint(QPainter& painter, const Bustle& bustle, const World& world, const Lens& lens,
                          const Inks& inks, bool showsStayers) {
    Style style{{}, heightOfPeople(lens), painter.device()->devicePixelRatioF(), inks.isDark};
    for (const StatusId status : statusesOf(world.scenario()))
        style.colours[status] = inks.strong(colourOf(status, world));
    if (std::exchange(style_, style) != style)
        sprites_.clear();

    for (const Bustle::Line& line : bustle.lines) {
        const QRect box = lens.boxOf(line.reach, line.floor, line.floor);
        painter.fillRect(box.left(), box.top(), box.width(), 2, inks.warning);
    }
    for (const Bustle::Cabin& cabin : bustle.cabins)
        if (lens.shows(cabin.level))
            paintCabin(painter, cabin, bustle, lens, inks);
    for (const Occupant& occupant : std::span(bustle.people).subspan(showsStayers ? 0 : bustle.stayers))
        if (occupant.pose != Pose::Riding && lens.shows(occupant.level))
            paintPerson(painter, occupant, lens);
    paintLengths(painter, bustle.lines, lens, inks);
}

void BustlePainter::paintPerson(QPainter& painter, const Occupant& occupant, const Lens& lens) {
    const StatusId status = statusOf(occupant.activity);
    const QPoint foot = lens.pixelOf(occupant.tile, occupant.level).toPoint();
    const int height = style_.height;
    if (height < kSmallestFigure) {
        const QSize size = occupant.pose == Pose::Lying    ? QSize(std::max(3, height - 1), 2)
                           : occupant.pose == Pose::Seated ? QSize(2, std::max(2, height - 1))
                                                           : QSize(2, height);
        painter.fillRect(QRect(foot - QPoint(size.width() / 2, size.height()), size), style_.colours[status]);
        return;
    }
    QPixmap& sprite = sprites_[{status, occupant.pose, occupant.facesLeft}];
    if (sprite.isNull())
        sprite = spriteOf(occupant.pose, occupant.facesLeft, style_.colours[status], height,
                          style_.pixelRatio, style_.isDark);
    painter.drawPixmap(foot - QPoint(height / 2, height), sprite);
}

/// A car fills from the bottom with a cell for each rider, so that it is full to the top when it is full.
void BustlePainter::paintCabin(QPainter& painter, const Bustle::Cabin& cabin, const Bustle& bustle,
                               const Lens& lens, const Inks& inks) const {
    QRect box = lens.boxOf(cabin.reach, cabin.level, cabin.level).adjusted(0, 0, 1, 0);
    const int height = std::max(kLowestCar, qRound(0.85 * lens.floorHeight));
    box = {box.left(), box.top() - height + 1, box.width(), height};
    painter.fillRect(box, cabin.isOpen ? inks.text : inks.frame);
    const int rim = box.width() > 10 && cabin.isOpen ? 2 : 1;
    const QRectF inside = box.adjusted(rim, rim, -rim, -rim);
    painter.fillRect(inside, inks.car);

    const auto cells = static_cast<double>(std::max(cabin.load, static_cast<std::size_t>(cabin.capacity)));
    const double columns = std::max(1.0, std::round(std::sqrt(cells * inside.width() / inside.height())));
    const QSizeF cell(inside.width() / columns, inside.height() / std::ceil(cells / columns));
    const double gap = std::min(cell.width(), cell.height()) >= 3.5 ? 0.5 : 0;
    for (std::size_t rank = 0; rank < cabin.load; ++rank) {
        const double row = std::floor(static_cast<double>(rank) / columns);
        const QPointF corner(inside.left() + (static_cast<double>(rank) - row * columns) * cell.width(),
                             inside.bottom() - (row + 1) * cell.height());
        painter.fillRect(QRectF(corner, cell).adjusted(gap, gap, -gap, -gap),
                         style_.colours[statusOf(bustle.people[cabin.first + rank].activity)]);
    }
    if (const QString load = QString::number(cabin.load);
        cabin.load > 0 && box.width() + 1 >= painter.fontMetrics().horizontalAdvance(QStringLiteral("88"))) {
        painter.setPen(inks.text);
        painter.drawText(box.adjusted(-9, -40, 9, -height), Qt::AlignHCenter | Qt::AlignBottom, load);
    }
}

} // namespace workaday
