#include "ui/charts/sweep_charts.h"

#include "analysis/figures.h"
#include "ui/charts/sweep_points.h"
#include "ui/charts/sweep_ranking.h"
#include "ui/document/colours.h"
#include "ui/document/heat_map.h"
#include "ui/document/sweep_words.h"

namespace workaday {
namespace {

/// From Okabe and Ito's palette for colour-blind eyes, with a blue that also shows in the dark theme.
constexpr std::array<QRgb, 6> kLineColours{0x2a7fe0, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9};
/// More lines than this are thinned out.
constexpr std::size_t kMostLines = 12;
constexpr std::size_t kMostWhiskers = 150;
constexpr std::size_t kMostLabelledCells = 600;
constexpr int kKeySteps = 6;
constexpr double kIntervalsInRamp = 3;
constexpr int kBandAlpha = 60;

/// Draws the points of one view. A copy is cheap, and reads them out under the pointer.
class Drawing {
    Q_DECLARE_TR_FUNCTIONS(SweepChart)
public:
    Drawing(std::shared_ptr<const SweepDigest> digest, const SweepView& view)
        : digest_(std::move(digest)), view_(view),
          points_(std::make_shared<std::vector<SweepPoint>>(pointsOf(*digest_, view))) {}

    SweepChart draw() const {
        SweepChart chart{
            {.title = SweepWords::figureTitle(digest_->figure), .remark = remark(), .table = table()}};
        for (const SweepPoint& point : *points_)
            chart.runs.push_back(point.run);
        if (view_.kind == SweepView::Kind::Lines)
            drawLines(chart.content);
        else
            drawHeat(chart.content);
        return chart;
    }

private:
    const std::vector<Variation>& variations() const { return digest_->experiment->variations(); }
    const Variation& along() const { return variations()[view_.along]; }
    const Variation& across() const { return variations()[*view_.across]; }
    bool isGrid() const { return digest_->experiment->points().empty(); }
    bool showsIntervals() const {
        return view_.kind == SweepView::Kind::Lines && (isGrid() || points_->size() <= kMostWhiskers);
    }

    QString remark() const {
        const std::size_t repeats = digest_->experiment->repeats();
        const bool areWhole = std::ranges::all_of(
            *points_, [&](const SweepPoint& point) { return point.estimate.count == repeats; });
        const QString means =
            (areWhole ? tr("Means over %L1 seeds") : tr("Means over up to %L1 seeds")).arg(repeats);
        const QString each = repeats == 1       ? tr("One seed; repeats would give intervals.")
                             : showsIntervals() ? tr("%1, with 95 % intervals.").arg(means)
                                                : tr("%1.").arg(means);
        if (variations().size() <= (view_.across ? 2 : 1))
            return each;
        return each + ' ' +
               (isGrid() ? tr("The other parameters are averaged.") : tr("The other parameters vary too."));
    }

    ChartTable table() const {
        ChartTable table;
        const auto addValues = [&](const Variation& variation, Value SweepPoint::* value) {
            const std::string name = formatKey(variation.key);
            if (isNumeric(variation))
                table.add(name, 9, *points_,
                          [&](const SweepPoint& point) { return std::get<double>(point.*value); });
            else
                table.add(name, 0, *points_,
                          [&](const SweepPoint& point) { return plainValue(point.*value); });
        };
        if (!variations().empty())
            addValues(along(), &SweepPoint::along);
        if (view_.across)
            addValues(across(), &SweepPoint::across);
        table.add("seeds", 0, *points_, [](const SweepPoint& point) { return point.estimate.count; });
        for (const auto& [name, part] :
             {std::pair("mean", &Estimate::mean), {"low", &Estimate::low}, {"high", &Estimate::high}})
            table.add(name, kFigureDecimals, *points_,
                      [number = part](const SweepPoint& point) { return point.estimate.*number; });
        return table;
    }

    Reading read(std::size_t row) const {
        const SweepPoint& point = (*points_)[row];
        QStringList lines;
        const auto tell = [&](const Variation& variation, const Value& value) {
            lines.append(tr("%1: %2").arg(SweepWords::titleOf(variation.key),
                                          SweepWords::textOf(variation.key, value)));
        };
        if (!variations().empty())
            tell(along(), point.along);
        if (view_.across)
            tell(across(), point.across);
        lines.append(tr("Mean: %1").arg(SweepWords::figureText(digest_->figure, point.estimate.mean)));
        if (point.estimate.count > 1)
            lines.append(
                tr("95 % interval: %1").arg(SweepWords::intervalText(digest_->figure, point.estimate)));
        lines.append(
            tr("A double click opens its run with seed %1.").arg(digest_->experiment->seedOf(point.run)));
        return {.text = lines.join('\n'), .row = row};
    }

    /// An activity's share has that activity's colour.
    QColor ownColour() const {
        const Scenario& scenario = digest_->experiment->scenario();
        for (const StatusId status : statusesOf(scenario))
            if (const std::string name(nameOf(status, scenario));
                digest_->figure == "shares." + name || digest_->figure.starts_with("hourly." + name + '.'))
                return status == kIdleStatus ? kLineColours.front()
                                             : colourOf(status, scenario); // grey is too pale
        return kLineColours.front();
    }

    void drawLines(PlotContent& content) const;
    /// The rows are its points, and `shift` keeps its dots off those of the other lines.
    void drawLine(PlotContent& content, const std::vector<std::size_t>& rows, const QColor& colour,
                  double shift) const;
    void drawHeat(PlotContent& content) const;

    std::shared_ptr<const SweepDigest> digest_;
    SweepView view_;
    std::shared_ptr<const std::vector<SweepPoint>> points_;
};

void Drawing::drawLines(PlotContent& content) const {
    const std::vector<Value> all = view_.across ? valuesInOrder(across()) : std::vector<Value>(1);
    const std::size_t count = std::min(all.size(), kMostLines);
    if (view_.across)
        content.key.push_back({tr("%1:").arg(SweepWords::titleOf(across().key)), {}});
    std::vector<std::size_t> rowsOfDots;
    for (std::size_t line = 0; line < count; ++line) {
        const Value& value = all[count == 1 ? 0 : line * (all.size() - 1) / (count - 1)];
        const double position = (static_cast<double>(line) + 0.5) / static_cast<double>(count);
        // The ends of the ramp are lost on a dark or a light ground.
        const QColor colour = !view_.across ? ownColour()
                              : count <= (isNumeric(across()) ? 2 : kLineColours.size())
                                  ? QColor(kLineColours[line])
                                  : HeatMap::colourAt(0.1 + 0.75 * position);
        if (view_.across)
            content.key.push_back({SweepWords::textOf(across().key, value), colour});
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < points_->size(); ++row)
            if ((*points_)[row].across == value)
                rows.push_back(row);
        drawLine(content, rows, colour, 0.5 * (position - 0.5));
        rowsOfDots.insert(rowsOfDots.end(), rows.begin(), rows.end());
    }
    if (count < all.size())
        content.key.push_back({tr("(%L1 of its %L2 values)").arg(count).arg(all.size()), {}});
    content.readDot = [drawing = *this, rowsOfDots](std::size_t dot) {
        return drawing.read(rowsOfDots[dot]);
    };

    double least = points_->empty() ? 0 : points_->front().estimate.mean;
    double most = least;
    for (const std::size_t row : rowsOfDots) {
        const Estimate& estimate = (*points_)[row].estimate;
        least = std::min(least, showsIntervals() && estimate.count > 1 ? estimate.low : estimate.mean);
        most = std::max(most, showsIntervals() && estimate.count > 1 ? estimate.high : estimate.mean);
    }
    content.y = figureAxis(digest_->figure, least, most);
    content.x = variations().empty() ? PlotContent::Axis{-1, 1, {{0, tr("the scenario as it is")}}}
                                     : parameterAxis(along());
}

void Drawing::drawLine(PlotContent& content, const std::vector<std::size_t>& rows, const QColor& colour,
                       double shift) const {
    const bool hasNumbers = !variations().empty() && isNumeric(along());
    const bool isJoined = hasNumbers && isGrid() && rows.size() > 1;
    const bool hasWhiskers = !isJoined && showsIntervals();
    PlotContent::Curve curve{colour};
    QPolygonF band;
    for (const std::size_t row : rows) {
        const SweepPoint& point = (*points_)[row];
        const Estimate& estimate = point.estimate;
        const double x =
            variations().empty() ? 0 : positionOf(along(), point.along) + (hasNumbers ? 0 : shift);
        const QLineF interval = estimate.count > 1 ? QLineF(x, estimate.low, x, estimate.high) : QLineF();
        content.dots.push_back({{x, estimate.mean}, colour, hasWhiskers ? interval : QLineF()});
        curve.points.append({x, estimate.mean});
        if (estimate.count > 1) {
            band.prepend(interval.p1());
            band.append(interval.p2());
        }
    }
    if (!isJoined)
        return;
    content.curves.push_back(std::move(curve));
    content.shapes.push_back({band, QColor(colour.red(), colour.green(), colour.blue(), kBandAlpha)});
}

/// Cells of equal size, one for each value.
PlotContent::Axis cellAxis(const Variation& variation) {
    PlotContent::Axis axis{.to = static_cast<double>(variation.values.size()),
                           .caption = SweepWords::titleOf(variation.key)};
    for (const Value& value : valuesInOrder(variation))
        axis.ticks.push_back(
            {static_cast<double>(axis.ticks.size()) + 0.5, SweepWords::textOf(variation.key, value)});
    return axis;
}

void Drawing::drawHeat(PlotContent& content) const {
    content.x = isGrid() ? cellAxis(along()) : parameterAxis(along());
    content.y = isGrid() ? cellAxis(across()) : parameterAxis(across());
    if (points_->empty())
        return;
    const auto [lowest, highest] = std::ranges::minmax_element(
        *points_, {}, [](const SweepPoint& point) { return point.estimate.mean; });
    const double least = lowest->estimate.mean;
    const double span = highest->estimate.mean - least;
    // Differences that chance could make do not get the whole ramp.
    double width = 0;
    for (const SweepPoint& point : *points_)
        if (point.estimate.count > 1)
            width += (point.estimate.high - point.estimate.low) / static_cast<double>(points_->size());
    const double ramp = std::max(span, kIntervalsInRamp * width);
    if (span < width)
        content.remark += ' ' + tr("The cells differ little more than chance does.");
    const auto colourAt = [&](double mean) {
        return HeatMap::colourAt(ramp > 0 ? 0.5 + (mean - least - span / 2) / ramp : 0.5);
    };
    for (int step = 0; step <= (span > 0 ? kKeySteps : 0); ++step) {
        const double mean = least + span * step / kKeySteps;
        content.key.push_back({SweepWords::figureText(digest_->figure, mean), colourAt(mean)});
    }
    if (!isGrid()) {
        for (const SweepPoint& point : *points_)
            content.dots.push_back({{positionOf(along(), point.along), positionOf(across(), point.across)},
                                    colourAt(point.estimate.mean)});
        content.readDot = [drawing = *this](std::size_t dot) { return drawing.read(dot); };
        return;
    }

    const std::vector<Value> columns = valuesInOrder(along());
    const std::vector<Value> rows = valuesInOrder(across());
    const auto cellOf = [](const Variation& variation, const std::vector<Value>& ordered,
                           const Value& value) {
        const auto position = [&](const Value& other) { return positionOf(variation, other); };
        return static_cast<double>(std::ranges::lower_bound(ordered, position(value), {}, position) -
                                   ordered.begin());
    };
    std::vector<QRectF> cells;
    for (const SweepPoint& point : *points_) {
        cells.emplace_back(cellOf(along(), columns, point.along), cellOf(across(), rows, point.across), 1, 1);
        const double mean = point.estimate.mean;
        content.shapes.push_back({cells.back(),
                                  colourAt(mean),
                                  {},
                                  points_->size() <= kMostLabelledCells
                                      ? SweepWords::figureText(digest_->figure, mean)
                                      : QString()});
    }
    content.probe = [drawing = *this, cells](QPointF at) {
        const auto cell = std::ranges::find_if(cells, [&](const QRectF& box) { return box.contains(at); });
        return cell == cells.end() ? Reading() : drawing.read(static_cast<std::size_t>(cell - cells.begin()));
    };
}

} // namespace

SweepChart sweepChart(const std::shared_ptr<const SweepDigest>& digest, const SweepView& view) {
    return view.kind == SweepView::Kind::Ranking ? SweepChart{rankingChart(*digest)}
                                                 : Drawing(digest, view).draw();
}

} // namespace workaday
