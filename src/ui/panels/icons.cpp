#include "ui/panels/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace workaday {
namespace {

/// Its arms run from the tip toward the side, which is 1 or −1.
QPolygonF chevron(double tip, double side) {
    return {{{tip, 8},
             {tip + 5 * side, 3},
             {tip + 7.5 * side, 3},
             {tip + 2.5 * side, 8},
             {tip + 7.5 * side, 13},
             {tip + 5 * side, 13}}};
}

/// On a square of side 16.
QPainterPath outlineOf(Glyph glyph) {
    QPainterPath path;
    switch (glyph) {
    case Glyph::Play: path.addPolygon(QPolygonF({{4, 2}, {14, 8}, {4, 14}})); break;
    case Glyph::Pause:
        path.addRect(3, 2, 4, 12);
        path.addRect(9, 2, 4, 12);
        break;
    case Glyph::StepBack:
        path.addRect(3, 3, 2, 10);
        path.addPolygon(QPolygonF({{13, 3}, {5, 8}, {13, 13}}));
        break;
    case Glyph::StepForward:
        path.addPolygon(QPolygonF({{3, 3}, {11, 8}, {3, 13}}));
        path.addRect(11, 3, 2, 10);
        break;
    case Glyph::Restart:
        path.arcMoveTo(2, 3, 12, 12, 90);
        path.arcTo(2, 3, 12, 12, 90, -290);
        path.arcTo(4, 5, 8, 8, -200, 290);
        path.closeSubpath();
        path.addPolygon(QPolygonF({{8, 0.5}, {3.5, 4}, {8, 7.5}}));
        break;
    case Glyph::Add:
        path.setFillRule(Qt::WindingFill);
        path.addRect(7, 2, 2, 12);
        path.addRect(2, 7, 12, 2);
        break;
    case Glyph::Left: path.addPolygon(chevron(4, 1)); break;
    case Glyph::Right: path.addPolygon(chevron(12, -1)); break;
    case Glyph::FarLeft:
        path.addPolygon(chevron(1.5, 1));
        path.addPolygon(chevron(7, 1));
        break;
    case Glyph::FarRight:
        path.addPolygon(chevron(14.5, -1));
        path.addPolygon(chevron(9, -1));
        break;
    case Glyph::More:
        for (const double x : {1.0, 6.5, 12.0})
            path.addEllipse(x, 6.5, 3, 3);
        break;
    }
    return path;
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->fillPath(outlineOf(glyph_), QGuiApplication::palette().brush(group, QPalette::ButtonText));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty())
            return {};
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Glyph glyph_;
};

} // namespace

QIcon iconOf(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
}

} // namespace workaday
