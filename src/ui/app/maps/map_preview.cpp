#include "ui/app/maps/map_preview.h"

#include "city/atlas.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace workaday {
namespace {

/// A smaller drag is a click, in pixels.
constexpr double kLeastDrag = 8;

QString sizeOf(const GeoBox& box) {
    const QLocale locale;
    return MapPreview::tr("%1 × %2 km")
        .arg(locale.toString(box.size().x / 1000, 'f', 1), locale.toString(box.size().y / 1000, 'f', 1));
}

} // namespace

MapPreview::MapPreview() {
    setObjectName("mapPreview");
    setAccessibleName(tr("Preview of the map"));
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapPreview::showMap(QImage picture, const GeoBox& area) {
    picture_ = std::move(picture);
    area_ = area;
    setCursor(Qt::CrossCursor);
    update();
}

void MapPreview::showNothing() {
    picture_ = {};
    area_.reset();
    unsetCursor();
    update();
}

QRectF MapPreview::frame() const {
    const Vec2 metres = area_ ? area_->size() : Vec2{1, 1};
    QRectF fitted(
        {}, QSizeF(std::max(1.0, metres.x), std::max(1.0, metres.y)).scaled(size(), Qt::KeepAspectRatio));
    fitted.moveCenter(QRectF(rect()).center());
    return fitted;
}

QRectF MapPreview::dragged() const {
    return drag_ ? QRectF(drag_->p1(), drag_->p2()).normalized() & frame() : QRectF();
}

GeoBox MapPreview::boxOf(const QRectF& part) const {
    const GeoBox area = area_.value_or(GeoBox());
    const QRectF whole = frame();
    const auto pointAt = [&](QPointF pixel) {
        return GeoPoint{std::lerp(area.southWest.longitude, area.northEast.longitude,
                                  (pixel.x() - whole.left()) / whole.width()),
                        std::lerp(area.southWest.latitude, area.northEast.latitude,
                                  (whole.bottom() - pixel.y()) / whole.height())};
    };
    return {pointAt(part.bottomLeft()), pointAt(part.topRight())};
}

void MapPreview::drawNote(QPainter& painter, const QString& text, Qt::Alignment corner) const {
    const QRectF box =
        painter.boundingRect(QRectF(rect()).adjusted(6, 4, -6, -4), static_cast<int>(corner), text);
    painter.fillRect(box.adjusted(-4, -2, 4, 2), QColor(255, 255, 255, 215));
    painter.setPen(Qt::black);
    painter.drawText(box, text);
}

void MapPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (!area_) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The map appears here once it has been read."));
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (picture_.isNull()) {
        painter.drawRect(frame().adjusted(0, 0, -1, -1));
        painter.drawText(frame(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The map covers this area. Drag out a part of it."));
    } else {
        painter.drawImage(frame(), picture_);
        drawNote(painter, QString::fromUtf8(kMapCredit), Qt::AlignRight | Qt::AlignBottom);
    }
    if (!dragged().isEmpty()) {
        QPainterPath outside;
        outside.addRect(frame());
        outside.addRect(dragged());
        painter.fillPath(outside, QColor(0, 0, 0, 110));
    }
    drawNote(painter, sizeOf(dragged().isEmpty() ? *area_ : boxOf(dragged())),
             Qt::AlignLeft | Qt::AlignBottom);
}

void MapPreview::mousePressEvent(QMouseEvent* event) {
    if (area_ && event->button() == Qt::LeftButton)
        drag_ = QLineF(event->position(), event->position());
}

void MapPreview::mouseMoveEvent(QMouseEvent* event) {
    if (drag_)
        drag_->setP2(event->position());
    update();
}

void MapPreview::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const QRectF part = dragged();
    drag_.reset();
    if (std::min(part.width(), part.height()) >= kLeastDrag)
        emit cropped(boxOf(part));
}

} // namespace workaday
