#include "ui/panels/charts_panel.h"

#include "ui/charts/day_charts.h"
#include "ui/panels/linked_plot.h"
#include "ui/panels/panel.h"

#include <QBoxLayout>

namespace workaday {
namespace {

/// A panel for each chart, so that each takes its own turn to refresh.
class DayChartPanel final : public Panel {
public:
    using Chart = PlotContent (DayCharts::*)() const;

    DayChartPanel(Document& document, Chart chart, const char* name)
        : Panel(document), chart_(chart), plot_(makeLinkedPlot(document, name)) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(plot_);
    }

private:
    void refresh() override {
        plot_->setContent(
            (DayCharts(document().record(), document().moment(), *document().wording()).*chart_)());
    }

    Chart chart_;
    Plot* plot_;
};

} // namespace

ChartsPanel::ChartsPanel(Document& document) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(new DayChartPanel(document, &DayCharts::meanNeeds, "meanNeeds"), 10);
    layout->addWidget(new DayChartPanel(document, &DayCharts::departures, "departures"), 10);
    layout->addWidget(new DayChartPanel(document, &DayCharts::activityMix, "activityMix"), 12);
    setMinimumSize(260, 120);
}

/// In a tall dock the charts stand one above another.
void ChartsPanel::resizeEvent(QResizeEvent* /*event*/) {
    static_cast<QBoxLayout*>(layout())->setDirection(width() > 1.5 * height() ? QBoxLayout::LeftToRight
                                                                              : QBoxLayout::TopToBottom);
}

} // namespace workaday
