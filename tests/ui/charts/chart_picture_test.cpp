#include "ui/charts/axes.h"
#include "ui/charts/chart_picture.h"

#include <QXmlStreamReader>

#include <gtest/gtest.h>

namespace workaday {
namespace {

TEST(ChartPicture, AnSvgIsWellFormedWhateverItsAxesSay) {
    const QString name = QStringLiteral("a\ab");
    PlotContent chart{.title = name, .remark = name, .x = numberAxis(1), .y = rowAxis({name})};
    chart.x.caption = name;

    QXmlStreamReader svg(chartSvg(chart));
    while (!svg.atEnd())
        svg.readNext();
    EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
}

TEST(ChartPicture, SaysSoWhereItShowsTheDayBefore) {
    PlotContent chart{.x = numberAxis(24), .y = numberAxis(1)};
    chart.curves.push_back({.points = {{0, 0.5}, {24, 0.5}}});
    chart.wrapsRound = true;
    chart.now = 12;
    EXPECT_TRUE(chartSvg(chart).contains("Right of the line is the day before."));
    chart.now = 23.9;
    EXPECT_FALSE(chartSvg(chart).contains("day before"));
}

} // namespace
} // namespace workaday
