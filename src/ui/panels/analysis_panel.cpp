#include "ui/panels/analysis_panel.h"

#include "ui/charts/axes.h"
#include "ui/charts/survey_charts.h"
#include "ui/document/heat_map.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/linked_plot.h"
#include "ui/panels/places_table.h"

#include <QComboBox>
#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace workaday {
namespace {

/// In the order of the box.
enum class Heat { Presence, Footfall, None };

/// All that is slow to make.
struct Findings {
    std::shared_ptr<const Survey> survey;
    std::shared_ptr<const HeatMap> heatMap;
    PlotContent carpet;
    PlotContent occupancy;
    std::shared_ptr<const Ledger> ledger;
};

} // namespace

AnalysisPanel::AnalysisPanel(Document& document)
    : PeriodPanel(document), heat_(new QComboBox), need_(new QComboBox), tabs_(new QTabBar),
      pages_(new QStackedWidget), places_(new PlacesTable(document)),
      budget_(makeLinkedPlot(document, "timeBudget")), occupancy_(makeLinkedPlot(document, "occupancy")),
      carpet_(makeLinkedPlot(document, "carpet")), spread_(makeLinkedPlot(document, "spread")),
      tripTimes_(makeLinkedPlot(document, "tripTimes")),
      tripLengths_(makeLinkedPlot(document, "tripLengths")) {
    heat_->setObjectName("heat");
    heat_->setAccessibleName(tr("Heat map"));
    heat_->addItems({tr("Map: where people are"), tr("Map: where they walk"), tr("No heat map")});
    need_->setObjectName("need");
    need_->setAccessibleName(tr("The need whose spread is shown"));
    need_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    need_->setMinimumContentsLength(14);
    pages_->addWidget(
        makeEmptyState(tr("Play for a while. Then this sums up the run: how people spend their time, "
                          "their trips, the busiest places and the spread of each need.")));
    pages_->addWidget(makeGrid());
    pages_->addWidget(places_);
    layOutUnderHeader(*this, QBoxLayout::LeftToRight, {lengthBox(), statusLabel(), need_, heat_}, pages_);
    tabs_->setObjectName("analysisTabs");
    tabs_->setDocumentMode(true);
    tabs_->setExpanding(false);
    tabs_->addTab(tr("Charts"));
    tabs_->addTab(tr("Places"));
    static_cast<QBoxLayout*>(layout())->insertWidget(1, tabs_);
    tabs_->hide();

    connect(tabs_, &QTabBar::currentChanged, this, &AnalysisPanel::turnPage);
    connect(heat_, &QComboBox::currentIndexChanged, this, &AnalysisPanel::forget);
    connect(need_, &QComboBox::currentIndexChanged, this, &AnalysisPanel::showSpread);
    connect(&document, &Document::runStarted, this, [this] {
        survey_.reset();
        places_->setFigures(nullptr, nullptr);
        turnPage();
        listNeeds();
    });
    listNeeds();
}

Period AnalysisPanel::available() const {
    return periodOf(document().record());
}

Period AnalysisPanel::shown() const {
    return survey_ ? survey_->period : Period();
}

void AnalysisPanel::sumUp(Period period) {
    errand().start(
        [record = document().record(), wording = document().wording(), period,
         heat = static_cast<Heat>(heat_->currentIndex())](const Progress& progress) {
            const auto survey = std::make_shared<const Survey>(surveyOf(record, period, progress));
            const std::shared_ptr<const Ledger> ledger = Ledger::of(record, period);
            const SurveyCharts charts(survey, wording, ledger);
            Findings findings{survey, nullptr, charts.carpet(), charts.occupancy(), ledger};
            if (heat != Heat::None)
                findings.heatMap = std::make_shared<const HeatMap>(
                    heat == Heat::Presence ? HeatMap::ofPresence(*survey) : HeatMap::ofFootfall(*survey));
            return findings;
        },
        [this](Findings findings) {
            survey_ = std::move(findings.survey);
            places_->setFigures(survey_, std::move(findings.ledger));
            turnPage();
            const SurveyCharts charts(survey_, document().wording());
            budget_->setContent(charts.timeBudget());
            occupancy_->setContent(std::move(findings.occupancy));
            carpet_->setContent(std::move(findings.carpet));
            tripTimes_->setContent(charts.tripTimes());
            tripLengths_->setContent(charts.tripLengths());
            showSpread();
            document().setHeatMap(std::move(findings.heatMap));
        });
}

void AnalysisPanel::refresh() {
    PeriodPanel::refresh();
    showPlayhead();
}

void AnalysisPanel::hideEvent(QHideEvent* event) {
    PeriodPanel::hideEvent(event);
    document().setHeatMap(nullptr);
}

QWidget* AnalysisPanel::makeGrid() {
    auto* charts = new QWidget;
    auto* grid = new QGridLayout(charts);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int cell = 0; Plot * plot : {carpet_, spread_, budget_, occupancy_, tripTimes_, tripLengths_}) {
        grid->addWidget(plot, cell / 2, cell % 2);
        grid->setColumnStretch(cell % 2, 1);
        grid->setRowStretch(cell / 2, cell < 2 ? 6 : cell < 4 ? 5 : 4);
        ++cell;
    }
    return charts;
}

/// Only a city with commons has a table of places.
void AnalysisPanel::turnPage() {
    const bool hasPlaces = places_->rowCount() > 0;
    tabs_->setVisible(hasPlaces);
    pages_->setCurrentIndex(!survey_ ? 0 : hasPlaces ? 1 + tabs_->currentIndex() : 1);
}

void AnalysisPanel::listNeeds() {
    QStringList choices;
    for (const Need& need : document().moment().world().scenario().needs)
        choices.append(tr("Spread of %1").arg(QString::fromStdString(need.name)));
    setChoices(*need_, choices);
}

void AnalysisPanel::showSpread() {
    if (!survey_)
        return;
    const NeedId need = need_->currentIndex() < 0 ? NeedId() : NeedId(need_->currentIndex());
    spread_->setContent(SurveyCharts(survey_, document().wording()).spreadOf(need));
    showPlayhead();
}

void AnalysisPanel::showPlayhead() {
    for (Plot* plot : {carpet_, spread_})
        plot->movePlayhead(hoursOf(document().moment().time()));
}

} // namespace workaday
