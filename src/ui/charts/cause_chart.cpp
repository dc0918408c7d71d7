#include "ui/charts/cause_chart.h"

#include "exchange/cells.h"
#include "ui/charts/axes.h"
#include "ui/document/colours.h"
#include "ui/document/wording.h"

namespace workaday {
namespace {

constexpr Duration kSpan = 7 * kDay;
/// A week has far more bins than the chart has room to show.
constexpr Duration kBetweenPoints = kHour;
/// The axis goes at least this high, so that a trifle does not fill the chart.
constexpr double kLeastCauseTop = 0.1;

ChartTable causeTableOf(std::span<const Bin> bins) {
    ChartTable table;
    for (const Bin& bin : bins)
        table.times.push_back(bin.to);
    table.add("happiness", kLevelDecimals, bins, [](const Bin& bin) { return bin.mood.happiness(); });
    table.add("unhappy", 0, bins, [](const Bin& bin) { return bin.mood.unhappy; });
    for (const Cause cause : IdRange<Cause>(kCauses))
        table.add(kCauseNames[cause], kLevelDecimals, bins,
                  [&](const Bin& bin) { return bin.mood.lost[cause]; });
    return table;
}

} // namespace

PlotContent causeChart(const Record& record, Time now) {
    const Time from = std::max(record.start(), now - kSpan);
    const std::vector<Bin> bins = record.binsBetween(from, now);
    PlotContent content =
        chartOver({from, std::max(now, from + kDay)},
                  QCoreApplication::translate("CauseChart", "Mean happiness lost, by cause"));
    content.now = hoursOf(now);
    content.table = causeTableOf(bins);
    for (const Cause cause : IdRange<Cause>(kCauses)) {
        content.key.push_back({Wording::briefly(cause), colourOf(cause)});
        content.curves.push_back({colourOf(cause), PlotContent::Style::Area, {}});
    }
    double highest = kLeastCauseTop;
    for (const Bin& bin : bins) {
        if (bin.to != floorTo(bin.to, kBetweenPoints) && &bin != &bins.front() && &bin != &bins.back())
            continue;
        double top = 0;
        for (const Cause cause : IdRange<Cause>(kCauses)) {
            top += bin.mood.lost[cause];
            content.curves[cause.index()].points.append({hoursOf(bin.to), top});
        }
        highest = std::max(highest, std::min(top, 1.0));
    }
    content.y = roundAxis(highest);
    // Each area reaches down to the axis, so the tallest is drawn first.
    std::ranges::reverse(content.curves);
    return content;
}

} // namespace workaday
