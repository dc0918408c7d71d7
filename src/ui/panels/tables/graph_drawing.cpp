#include "ui/panels/tables/graph_drawing.h"

#include "ui/panels/tables/layered_layout.h"

namespace workaday {
namespace {

constexpr double kLane = 6;
constexpr double kBetweenBoxes = 8;
constexpr double kHeadLength = 7;
constexpr double kMargin = 10;

/// Works in distances along the flow and across it.
class Frame {
public:
    explicit Frame(Qt::Orientation flow) : isSideways_(flow == Qt::Horizontal) {}

    QPointF at(double along, double across) const {
        return isSideways_ ? QPointF(along, across) : QPointF(across, along);
    }
    double depthOf(QSizeF size) const { return isSideways_ ? size.width() : size.height(); }
    double breadthOf(QSizeF size) const { return isSideways_ ? size.height() : size.width(); }
    double betweenLayers() const { return isSideways_ ? 44 : 34; }

    /// Of each layer.
    std::vector<double> middles;
    std::vector<double> depths;

private:
    bool isSideways_;
};

/// Arrows of each style have their own point on a box's side, so that no head hides another kind.
GraphDrawing::Arrow arrowAlong(const std::vector<LayeredLayout::Spot>& route, const RuleOutline::Link& link,
                               const Frame& frame, double fromDepth, double toDepth) {
    const double way = route.back().layer > route.front().layer ? 1 : -1;
    const double aside =
        (link.isForNextTick ? 10 : 0) + (link.isNegated ? (link.isForNextTick ? -20 : -8) : 0);
    const auto middleOf = [&](const LayeredLayout::Spot& spot) { return frame.middles[spot.layer]; };
    const auto halfOf = [&](const LayeredLayout::Spot& spot) { return way * frame.depths[spot.layer] / 2; };

    GraphDrawing::Arrow arrow{link};
    double across = route.front().across + aside;
    arrow.line.moveTo(frame.at(middleOf(route.front()) + way * fromDepth / 2, across));
    for (std::size_t step = 1; step < route.size(); ++step) {
        const bool isLast = step + 1 == route.size();
        const double leaves = middleOf(route[step - 1]) + halfOf(route[step - 1]);
        const double enters = middleOf(route[step]) - halfOf(route[step]) - (isLast ? way * kHeadLength : 0);
        const double next = route[step].across + (isLast ? aside : 0);
        arrow.line.lineTo(frame.at(leaves, across));
        arrow.line.cubicTo(frame.at((leaves + enters) / 2, across), frame.at((leaves + enters) / 2, next),
                           frame.at(enters, next));
        across = next;
    }
    const double tip = middleOf(route.back()) - way * toDepth / 2;
    arrow.line.lineTo(frame.at(tip - way * kHeadLength, across));
    arrow.head = arrowHead(frame.at(tip, across), frame.at(way, 0), link.isNegated);
    return arrow;
}

} // namespace

QPainterPath arrowHead(QPointF tip, QPointF direction, bool isNegated) {
    QPainterPath head;
    const QPointF base = tip - direction * kHeadLength;
    const QPointF aside = QPointF(-direction.y(), direction.x()) * 3;
    if (isNegated)
        head.addEllipse((tip + base) / 2, kHeadLength / 2, kHeadLength / 2);
    else
        head.addPolygon(QPolygonF({tip, base + aside, base - aside, tip}));
    return head;
}

GraphDrawing::GraphDrawing(const RuleOutline& outline, const rules::Program& program,
                           const QFontMetricsF& metrics, Qt::Orientation flow) {
    Frame frame(flow);
    std::vector<std::size_t> boxOf(outline.entries.size());
    std::vector<double> breadths;
    for (std::size_t index = 0; index < outline.entries.size(); ++index) {
        const RuleOutline::Entry& entry = outline.entries[index];
        if (!entry.isUsed)
            continue;
        const QString name =
            metrics.elidedText(QString::fromStdString(program.predicates[entry.parts.front()].name) +
                                   (entry.isRecursive ? " ↻" : ""),
                               Qt::ElideMiddle, 12 * metrics.height());
        const QSizeF size(std::max(metrics.horizontalAdvance(name), metrics.horizontalAdvance("0.00 µs")) +
                              14,
                          2 * metrics.height() + 4);
        boxOf[index] = boxes.size();
        boxes.push_back({index, name, {{}, size}});
        breadths.push_back(frame.breadthOf(size) + kBetweenBoxes);
    }
    std::vector<LayeredLayout::Edge> edges;
    for (const RuleOutline::Link& link : outline.links)
        edges.push_back({boxOf[link.from], boxOf[link.to], link.isForNextTick,
                         (link.isForNextTick ? 2 : 0) + (link.isNegated ? 1 : 0)});
    const LayeredLayout layout(breadths, edges, kLane);

    frame.depths.resize(layout.layerCount);
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        double& depth = frame.depths[layout.nodes[box].layer];
        depth = std::max(depth, frame.depthOf(boxes[box].rect.size()));
    }
    double reached = 0;
    for (const double depth : frame.depths) {
        frame.middles.push_back(reached + depth / 2);
        reached += depth + frame.betweenLayers();
    }
    for (std::size_t box = 0; box < boxes.size(); ++box)
        boxes[box].rect.moveCenter(
            frame.at(frame.middles[layout.nodes[box].layer], layout.nodes[box].across));
    for (std::size_t edge = 0; edge < edges.size(); ++edge)
        arrows.push_back(arrowAlong(layout.routes[edge], outline.links[edge], frame,
                                    frame.depthOf(boxes[edges[edge].from].rect.size()),
                                    frame.depthOf(boxes[edges[edge].to].rect.size())));
    bounds = QRectF({}, frame.at(std::max(0.0, reached - frame.betweenLayers()), layout.breadth))
                 .adjusted(-kMargin, -kMargin, kMargin, kMargin);
}

} // namespace workaday
