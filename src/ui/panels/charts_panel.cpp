#include "ui/panels/charts_panel.h"

#include "ui/charts/cause_chart.h"
#include "ui/charts/day_charts.h"
#include "ui/charts/tally_chart.h"
#include "ui/panels/linked_plot.h"
#include "ui/panels/score/tally_panel.h"
#include "ui/panels/set_tabs.h"

#include <QBoxLayout>

namespace workaday {
namespace {

/// What a chart needs to be read, in lines of text.
constexpr int kLeastWidth = 14;
constexpr int kLeastHeight = 8;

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
    : Panel(document), sets_(new SetTabs), charts_(new QHBoxLayout),
      tallies_(new TallyPanel(document, "tallies")), causes_(new ChartPanel(document, causesIn, "causes")),
      waiting_(makeDayChart(document, &DayCharts::waiting, "waiting")),
      needs_(makeDayChart(document, &DayCharts::meanNeeds, "meanNeeds")),
      departures_(makeDayChart(document, &DayCharts::departures, "departures")),
      activities_(makeDayChart(document, &DayCharts::activityMix, "activityMix")),
      traffic_{makeDayChart(document, &DayCharts::underWay, "underWay"),
               makeDayChart(document, &DayCharts::meanSpeed, "meanSpeed"),
               makeDayChart(document, &DayCharts::delay, "delay")},
      trips_{makeDayChart(document, &DayCharts::parked, "parked"),
             makeDayChart(document, &DayCharts::modeSplit, "modeSplit")} {
    charts_->setSpacing(2);
    for (QWidget* chart : {tallies_, causes_, waiting_, needs_, departures_})
        charts_->addWidget(chart, chart == causes_ ? 12 : 10);
    charts_->addWidget(activities_, 12);
    for (QWidget* chart : traffic_ + trips_)
        charts_->addWidget(chart, 10);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(sets_, 0, Qt::AlignTop);
    layout->addLayout(charts_, 1);
    setMinimumSize(260, 120);
    for (QWidget* part : QWidgetList{sets_, tallies_, causes_, waiting_} + traffic_ + trips_)
        part->hide();
    connect(sets_, &QTabBar::currentChanged, this, &ChartsPanel::refreshNow);
}

/// Where there is no room for all the charts that apply, tabs choose among them.
void ChartsPanel::refresh() {
    const Scenario& scenario = document().moment().world().scenario();
    const bool hasCauses = scenario.happiness.enabled;
    const bool hasWaiting = DayCharts::canHaveWaiting(scenario);
    const bool hasTallies = !talliesAt(document().moment()).empty();
    const int more = (hasCauses ? 1 : 0) + (hasWaiting ? 1 : 0);
    const int room =
        (charts_->direction() == QBoxLayout::LeftToRight ? width() / kLeastWidth : height() / kLeastHeight) /
        fontMetrics().height();
    const bool hasTraffic = document().moment().world().roadMap() != nullptr;
    const bool fitsPeople = more == 0 || 3 + more <= room;
    const bool fitsTraffic = traffic_.size() + trips_.size() <= room;

    using enum ChartSet;
    QList<ChartSet> offered{Crowds, Needs};
    if (hasTraffic || hasTallies) {
        offered = {Tallies, Traffic, Trips, Crowds, Needs};
        offered.removeIf([&](ChartSet set) {
            return (set == Tallies && !hasTallies) || (set == Traffic && !hasTraffic) ||
                   (set == Trips && (fitsTraffic || !hasTraffic)) || (set == Crowds && fitsPeople);
        });
    }
    sets_->offer(offered);
    sets_->setVisible(hasTraffic || hasTallies || !fitsPeople);

    const ChartSet chosen = sets_->chosen();
    const bool showsPeople = chosen == Crowds || chosen == Needs;
    const bool showsCrowds = showsPeople && (fitsPeople || chosen == Crowds);
    causes_->setVisible(hasCauses && showsCrowds);
    waiting_->setVisible(hasWaiting && showsCrowds);
    for (QWidget* chart : {needs_, departures_})
        chart->setVisible(showsPeople && (fitsPeople || chosen == Needs));
    tallies_->setVisible(chosen == Tallies);
    activities_->setVisible(showsPeople || chosen == Tallies);
    for (QWidget* chart : traffic_)
        chart->setVisible(chosen == Traffic);
    for (QWidget* chart : trips_)
        chart->setVisible(chosen == (fitsTraffic ? Traffic : Trips));
}

/// In a tall dock the charts stand one above another.
void ChartsPanel::resizeEvent(QResizeEvent* /*event*/) {
    charts_->setDirection(width() > 1.5 * height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    refreshNow();
}

} // namespace workaday
