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

QPainterPath linesThrough(const QList<QPolygonF>& lines, QPainterPath path = {}) {
    for (const QPolygonF& line : lines)
        path.addPolygon(line);
    return path;
}

QPainterPath boxOf(const QRectF& box, double radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPolygonF dot(double x, double y) {
    return QList<QPointF>{{x, y}, {x + 0.1, y}};
}

/// The centre lines of a glyph that is drawn with a pen, on a square of side 16.
QPainterPath linesOf(Glyph glyph) {
    using Line = QList<QPointF>;
    switch (glyph) {
    case Glyph::Warning:
        return linesThrough(
            {Line{{8, 2}, {15, 14}, {1, 14}, {8, 2}}, Line{{8, 6.5}, {8, 9.5}}, dot(8, 11.8)});
    case Glyph::Pointer:
        return linesThrough(
            {Line{{4, 1.5}, {13, 9.5}, {8, 10}, {4, 13.5}, {4, 1.5}}, Line{{8, 10}, {10, 14.5}}});
    case Glyph::Zone:
        return linesThrough({Line{{2, 8}, {8, 2}}, Line{{2.5, 13.5}, {13.5, 2.5}}, Line{{8, 14}, {14, 8}}},
                            boxOf({2, 2, 12, 12}, 1));
    case Glyph::House:
        return linesThrough({Line{{1.5, 8}, {8, 2}, {14.5, 8}},
                             Line{{3.5, 6.5}, {3.5, 14}, {12.5, 14}, {12.5, 6.5}},
                             Line{{6.5, 14}, {6.5, 9.5}, {9.5, 9.5}, {9.5, 14}}});
    case Glyph::Resize:
        return linesThrough({Line{{8, 8}, {14, 2}}, Line{{9.5, 2}, {14, 2}, {14, 6.5}}},
                            boxOf({2, 8, 6, 6}, 0.5));
    case Glyph::Hammer:
        return linesThrough(
            {Line{{8, 1.5}, {14.5, 8}, {11.5, 11}, {5, 4.5}, {8, 1.5}}, Line{{8, 8}, {2, 14}}});
    case Glyph::Parking:
        return linesThrough(
            {Line{{6, 11.5}, {6, 4.5}, {9.3, 4.5}, {10.5, 5.7}, {10.5, 7.6}, {9.3, 8.8}, {6, 8.8}}},
            boxOf({1.5, 1.5, 13, 13}, 2.5));
    case Glyph::Street:
        return linesThrough({Line{{4.5, 2}, {2, 14}}, Line{{11.5, 2}, {14, 14}}, Line{{8, 2}, {8, 3.5}},
                             Line{{8, 6.5}, {8, 8.5}}, Line{{8, 11.5}, {8, 14}}});
    case Glyph::Footpath:
        return linesThrough({Line{{3, 14.5}, {5, 14.5}}, Line{{11, 10.5}, {13, 10.5}}},
                            boxOf({2, 5.5, 4, 6.5}, 2) + boxOf({10, 1.5, 4, 6.5}, 2));
    case Glyph::Zebra:
        return linesThrough({Line{{1.5, 2}, {14.5, 2}}, Line{{1.5, 14}, {14.5, 14}}, Line{{5, 5}, {11, 5}},
                             Line{{5, 8}, {11, 8}}, Line{{5, 11}, {11, 11}}});
    case Glyph::Cross: return linesThrough({Line{{3, 3}, {13, 13}}, Line{{13, 3}, {3, 13}}});
    case Glyph::Barrier:
        return linesThrough({Line{{4, 9}, {4, 14}}, Line{{12, 9}, {12, 14}}, Line{{4, 9}, {7.5, 3.5}},
                             Line{{8.5, 9}, {12, 3.5}}},
                            boxOf({1, 3.5, 14, 5.5}, 0.5));
    case Glyph::Arrow: return linesThrough({Line{{2, 8}, {14, 8}}, Line{{9.5, 3.5}, {14, 8}, {9.5, 12.5}}});
    case Glyph::Dial:
        return linesThrough({Line{{8, 9}, {11, 5.2}}, dot(4.2, 8.5), dot(5, 5.6), dot(7.6, 4.3)},
                            boxOf({1.5, 1.5, 13, 13}, 6.5));
    case Glyph::GiveWay: return linesThrough({Line{{1.5, 2.5}, {14.5, 2.5}, {8, 14}, {1.5, 2.5}}});
    case Glyph::Signals:
        return linesThrough(
            {Line{{7.5, 4.5}, {8.5, 4.5}}, Line{{7.5, 8}, {8.5, 8}}, Line{{7.5, 11.5}, {8.5, 11.5}}},
            boxOf({4.5, 1, 7, 14}, 2));
    default: return {};
    }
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
    default:
        return QPainterPathStroker(QPen(Qt::black, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
            .createStroke(linesOf(glyph));
    }
    return path;
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const auto role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->fillPath(outlineOf(glyph_), QGuiApplication::palette().brush(group, role));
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
