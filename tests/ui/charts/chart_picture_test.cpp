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

} // namespace
} // namespace workaday
