#include "ui/panels/experiment/results_pane.h"

#include "ui/charts/plot.h"
#include "ui/document/document.h"
#include "ui/document/errand.h"
#include "ui/document/sweep_session.h"
#include "ui/panels/experiment/figure_button.h"
#include "ui/panels/experiment/results_model.h"
#include "ui/panels/experiment/results_table.h"
#include "ui/panels/experiment/view_bar.h"
#include "ui/panels/layouts.h"

#include <QComboBox>
#include <QSplitter>

namespace workaday {
namespace {

/// Up to here a chart is quickly made, even a ranking, which resamples the runs hundreds of times.
constexpr std::size_t kMostRunsAtOnce = 1000;
constexpr std::size_t kMostFavourites = 8;

} // namespace

ResultsPane::ResultsPane(Document& document, SweepSession& session)
    : document_(document), session_(session), errand_(new Errand(this)), figure_(new FigureButton),
      rows_(new QComboBox), views_(new ViewBar), plot_(new Plot), table_(new ResultsTable) {
    connect(errand_, &Errand::failed, &document, &Document::warned);
    plot_->setObjectName("sweepChart");
    rows_->setObjectName("sweepRows");
    rows_->setAccessibleName(tr("Rows of the table"));
    rows_->addItems({tr("By combination"), tr("By run")});

    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    row->addWidget(figure_);
    row->addStretch();
    row->addWidget(rows_);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(plot_);
    splitter->addWidget(table_);
    splitter->setSizes({6500, 3500}); // only their ratio counts
    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {choices, views_}, splitter);

    connect(&session, &SweepSession::resultsChanged, this, [this] { isBehind_ = true; });
    connect(errand_, &Errand::freed, this, &ResultsPane::redraw);
    connect(views_, &ViewBar::chosen, this, [this](const std::vector<std::string>& words) {
        document_.edit({{"experiment", "chart"}, words});
        refresh();
    });
    connect(rows_, &QComboBox::currentIndexChanged, this, [this](int index) {
        table_->results().display(digest_, static_cast<ResultsModel::Rows>(index));
    });
    connect(figure_, &FigureButton::chosen, this, &ResultsPane::chooseFigure);
    connect(table_, &ResultsTable::runWanted, this, &ResultsPane::openRun);
    connect(plot_, &Plot::doubleClicked, this, [this](const Reading& reading) {
        if (reading.row)
            openRun(runsOfChart_[*reading.row]);
    });
}

void ResultsPane::refresh() {
    const ExperimentSettings& wanted = document_.scenario().experiment;
    if (isBehind_ || favourites_ != wanted.figures || chart_ != wanted.chart)
        redraw();
}

void ResultsPane::redraw() {
    isBehind_ = false;
    favourites_ = document_.scenario().experiment.figures;
    chart_ = document_.scenario().experiment.chart;
    const std::shared_ptr<const Experiment> experiment = session_.shown();
    if (!experiment) {
        errand_->cancel();
        return display(nullptr, {});
    }
    if (errand_->postpone())
        return;

    const FigureNames all = session_.results().figureNames();
    const FigureNames shown =
        figuresToShow(favourites_.empty() ? experiment->settings().figures : favourites_, all);
    figure_->display(shown, all);
    views_->offerFor(experiment, chart_.empty() ? experiment->settings().chart : chart_);
    errand_->startIfLong(
        experiment->runCount() > kMostRunsAtOnce,
        [experiment, results = session_.results(), figure = shown.empty() ? "" : shown.front(),
         view = views_->view()](const Progress&) {
            const auto digest = std::make_shared<const SweepDigest>(experiment, results, figure);
            return std::pair(digest, figure.empty()
                                         ? SweepChart{{.remark = tr("No run has given its figures yet.")}}
                                         : sweepChart(digest, view));
        },
        [this](auto made) { display(made.first, std::move(made.second)); });
}

void ResultsPane::display(const std::shared_ptr<const SweepDigest>& digest, SweepChart chart) {
    const PlotContent& former = plot_->content();
    if (former.title != chart.content.title || former.x.caption != chart.content.x.caption ||
        former.y.caption != chart.content.y.caption)
        plot_->setContent({}); // a zoom into another chart would mean nothing in this one
    digest_ = digest;
    runsOfChart_ = std::move(chart.runs);
    plot_->setContent(std::move(chart.content));
    table_->results().display(digest, static_cast<ResultsModel::Rows>(rows_->currentIndex()));
}

void ResultsPane::chooseFigure(const std::string& figure) {
    FigureNames figures =
        favourites_.empty() && digest_ ? digest_->experiment->settings().figures : favourites_;
    std::erase(figures, figure);
    figures.resize(std::min(figures.size(), std::max(kMostFavourites, favourites_.size()) - 1));
    figures.insert(figures.begin(), figure);
    document_.edit({{"experiment", "figures"}, figures});
}

void ResultsPane::openRun(std::size_t run) {
    session_.design().open({digest_->experiment, run});
}

} // namespace workaday
