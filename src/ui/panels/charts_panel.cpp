#include "ui/panels/charts_panel.h"

#include "ui/charts/cause_chart.h"
#include "ui/charts/day_charts.h"
#include "ui/document/look.h"
#include "ui/panels/linked_plot.h"

#include <QBoxLayout>
#include <QTabBar>

namespace workaday {
namespace {

/// What a chart needs to be read, in lines of text.
constexpr int kLeastWidth = 14;
constexpr int kLeastHeight = 8;

enum Set { CrowdingSet, NeedsSet };

/// Styles give a tab a least length, and two of those do not fit beside a low chart.
class SnugTabs final : public QTabBar {
    QSize tabSizeHint(int index) const override {
        return {QTabBar::tabSizeHint(index).width(),
                fontMetrics().horizontalAdvance(tabText(index)) + fontMetrics().height()};
    }
};

/// A panel for each chart, so that each takes its own turn to refresh.
class ChartPanel final : public Panel {
public:
    using Chart = std::function<PlotContent(const Document&)>;

    ChartPanel(Document& document, Chart chart, const char* name)
        : Panel(document), chart_(std::move(chart)), plot_(makeLinkedPlot(document, name)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(plot_);
    }

private:
    void refresh() override { plot_->setContent(chart_(document())); }

    Chart chart_;
    Plot* plot_;
};

QWidget* makeDayChart(Document& document, PlotContent (DayCharts::*chart)() const, const char* name) {
    const auto make = [chart](const Document& shown) {
        return (DayCharts(shown.record(), shown.moment(), *shown.wording()).*chart)();
    };
    return new ChartPanel(document, make, name);
}

PlotContent causesIn(const Document& document) {
    return causeChart(document.record(), document.moment().time());
}

} // namespace

ChartsPanel::ChartsPanel(Document& document)
    : Panel(document), sets_(new SnugTabs), charts_(new QHBoxLayout),
      causes_(new ChartPanel(document, causesIn, "causes")),
      waiting_(makeDayChart(document, &DayCharts::waiting, "waiting")),
      needs_(makeDayChart(document, &DayCharts::meanNeeds, "meanNeeds")),
      departures_(makeDayChart(document, &DayCharts::departures, "departures")) {
    sets_->setObjectName("chartSets");
    sets_->setAccessibleName(tr("Which charts are shown"));
    sets_->setShape(QTabBar::RoundedWest);
    sets_->setFont(smallFont(font()));
    sets_->setDrawBase(false);
    sets_->addTab(tr("Crowds"));
    sets_->addTab(tr("Needs"));
    charts_->setSpacing(2);
    for (QWidget* chart : {causes_, waiting_, needs_, departures_})
        charts_->addWidget(chart, chart == causes_ ? 12 : 10);
    charts_->addWidget(makeDayChart(document, &DayCharts::activityMix, "activityMix"), 12);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(sets_, 0, Qt::AlignTop);
    layout->addLayout(charts_, 1);
    setMinimumSize(260, 120);
    for (QWidget* part : QWidgetList{sets_, causes_, waiting_})
        part->hide();
    connect(sets_, &QTabBar::currentChanged, this, &ChartsPanel::refreshNow);
}

/// Where there is no room for all the charts that apply, tabs choose among them.
void ChartsPanel::refresh() {
    const Scenario& scenario = document().moment().world().scenario();
    const bool hasCauses = scenario.happiness.enabled;
    const bool hasWaiting = DayCharts::canHaveWaiting(scenario);
    const int more = (hasCauses ? 1 : 0) + (hasWaiting ? 1 : 0);
    const int room =
        (charts_->direction() == QBoxLayout::LeftToRight ? width() / kLeastWidth : height() / kLeastHeight) /
        fontMetrics().height();
    const bool showsAll = more == 0 || 3 + more <= room;
    sets_->setVisible(!showsAll);
    causes_->setVisible(hasCauses && (showsAll || sets_->currentIndex() == CrowdingSet));
    waiting_->setVisible(hasWaiting && (showsAll || sets_->currentIndex() == CrowdingSet));
    for (QWidget* chart : {needs_, departures_})
        chart->setVisible(showsAll || sets_->currentIndex() == NeedsSet);
}

/// In a tall dock the charts stand one above another.
void ChartsPanel::resizeEvent(QResizeEvent* /*event*/) {
    charts_->setDirection(width() > 1.5 * height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    refreshNow();
}

} // namespace workaday
