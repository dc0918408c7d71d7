// The canvas's dots: drawing them, and finding the one under the pointer.
#include "ui/charts/chart_canvas.h"

namespace workaday {
namespace {

// In pixels.
constexpr double kDotReach = 12;
constexpr double kHalfCap = 3;
/// Beyond these counts dots are small, and then plain squares, which are far quicker to draw.
constexpr std::size_t kMostLargeDots = 150;
constexpr std::size_t kMostRoundDots = 3000;

/// Cut to the area, with a cap at each end that is within it.
void drawWhisker(QPainter& painter, const QLineF& whisker, const QRectF& area) {
    const auto within = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), area.left(), area.right()),
                       std::clamp(point.y(), area.top(), area.bottom()));
    };
    painter.drawLine(within(whisker.p1()), within(whisker.p2()));
    const QPointF cap = whisker.dx() == 0 ? QPointF(kHalfCap, 0) : QPointF(0, kHalfCap);
    for (const QPointF end : {whisker.p1(), whisker.p2()})
        if (area.contains(end))
            painter.drawLine(end - cap, end + cap);
}

} // namespace

void ChartCanvas::drawDots(QPainter& painter) const {
    if (content_.dots.empty())
        return;
    const QTransform pixels = toPixels();
    const bool areRound = content_.dots.size() <= kMostRoundDots;
    const double radius = content_.dots.size() <= kMostLargeDots ? 3.5 : areRound ? 2.2 : 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, areRound);
    for (const PlotContent::Dot& dot : content_.dots) {
        const QPointF middle = pixels.map(dot.at);
        if (!area_.adjusted(-1, -1, 1, 1).contains(middle))
            continue;
        const QColor colour = dot.colour.isValid() ? dot.colour : palette().color(QPalette::Text);
        const QRectF box(middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        if (!areRound) {
            painter.fillRect(box, colour);
            continue;
        }
        painter.setPen(QPen(colour, 1.4));
        if (!dot.whisker.isNull())
            drawWhisker(painter, pixels.map(dot.whisker), area_);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(box);
    }
    painter.restore();
}

std::optional<std::size_t> ChartCanvas::dotNear(QPointF pixel) const {
    const QTransform pixels = toPixels();
    std::optional<std::size_t> nearest;
    double least = kDotReach * kDotReach;
    for (std::size_t index = 0; index < content_.dots.size(); ++index) {
        const QPointF offset = pixels.map(content_.dots[index].at) - pixel;
        if (const double square = QPointF::dotProduct(offset, offset); square < least) {
            least = square;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace workaday
