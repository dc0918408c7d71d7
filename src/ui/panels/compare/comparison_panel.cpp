#include "ui/panels/compare/comparison_panel.h"

#include "ui/charts/axes.h"
#include "ui/charts/comparison_charts.h"
#include "ui/document/key_words.h"
#include "ui/document/rival.h"
#include "ui/document/run_list.h"
#include "ui/document/run_scenario.h"
#include "ui/document/sentence.h"
#include "ui/panels/build/edit_wording.h"
#include "ui/panels/compare/people_page.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/linked_plot.h"
#include "ui/panels/scenario/outline.h"
#include "ui/panels/text_table.h"

#include <QComboBox>
#include <QHideEvent>
#include <QPushButton>
#include <QSet>
#include <QStackedWidget>
#include <QTabBar>

namespace workaday {
namespace {

QString labelOf(const Key& key) {
    const bool isEntry = collectionOf(key) && key.size() == 2;
    return isEntry ? Outline::pathOf(key) : wordsFor(key);
}

QString cellOf(const Key& key, const std::optional<std::string>& value) {
    if (!value)
        return ComparisonPanel::tr("missing");
    if (collectionOf(key) && key.size() == 2)
        return ComparisonPanel::tr("there");
    return *value == "true"    ? ComparisonPanel::tr("on")
           : *value == "false" ? ComparisonPanel::tr("off")
                               : QString::fromStdString(*value);
}

/// A row for each edit of the city that only one of them has.
QList<QStringList> rowsOfEdits(const Scenario& first, const Scenario& second,
                               const std::array<Worksite, 2>& sites) {
    constexpr qsizetype kMostRows = 50;
    const QString there = ComparisonPanel::tr("there");
    const QString missing = ComparisonPanel::tr("missing");
    const auto rowOf = [&](const CityEdit& edit, bool isOfFirst) {
        return QStringList{asSentence(describe(edit, sites[isOfFirst ? 0 : 1])), isOfFirst ? there : missing,
                           isOfFirst ? missing : there};
    };
    QList<QStringList> rows;
    std::vector<CityEdit> unmatched = second.cityEdits;
    for (const CityEdit& edit : first.cityEdits) {
        if (const auto twin = std::ranges::find(unmatched, edit); twin != unmatched.end())
            unmatched.erase(twin);
        else
            rows.append(rowOf(edit, true));
    }
    for (const CityEdit& edit : unmatched)
        rows.append(rowOf(edit, false));
    if (rows.isEmpty())
        return {{ComparisonPanel::tr("The order of the city's edits"), {}, {}}};
    if (const qsizetype more = rows.size() - kMostRows; more > 0) {
        rows.resize(kMostRows);
        rows.append({ComparisonPanel::tr("Further edits that differ: %L1").arg(more), {}, {}});
    }
    return rows;
}

/// A row for each line of a long text that only one of them has.
QList<QStringList> rowsOfLines(const Key& key, const Scenario& first, const Scenario& second) {
    constexpr qsizetype kMostRowsOfEach = 25;
    const auto linesIn = [&](const Scenario& scenario) {
        return QString::fromStdString(std::get<std::string>(valueAt(scenario, key)))
            .split('\n', Qt::SkipEmptyParts);
    };
    const std::array lines{linesIn(first), linesIn(second)};
    QList<QStringList> rows{{labelOf(key), ComparisonPanel::tr("lines: %L1").arg(lines[0].size()),
                             ComparisonPanel::tr("lines: %L1").arg(lines[1].size())}};
    const std::array cells{ComparisonPanel::tr("there"), ComparisonPanel::tr("missing")};
    for (const std::size_t side : {0U, 1U}) {
        const QSet<QString> ofOther(lines[1 - side].begin(), lines[1 - side].end());
        const qsizetype most = rows.size() + kMostRowsOfEach;
        for (const QString& line : lines[side])
            if (!ofOther.contains(line) && rows.size() < most)
                rows.append({line, cells[side], cells[1 - side]});
    }
    return rows;
}

} // namespace

ComparisonPanel::ComparisonPanel(Document& document, Rival& rival)
    : PeriodPanel(document), rival_(rival), catchUp_(new QPushButton), pages_(new QStackedWidget),
      emptyState_(makeEmptyState({})),
      differences_(new TextTable("differences", tr("What differs in the scenarios"))),
      figures_{new TextTable("shares", tr("How the time is spent")),
               new TextTable("figures", tr("Trips and needs"))},
      activity_(new QComboBox),
      charts_{makeLinkedPlot(document, "comparedActivities"), makeLinkedPlot(document, "comparedNeeds"),
              makeLinkedPlot(document, "comparedDepartures")},
      people_(new PeoplePage(document, rival)) {
    auto* tabs = new QTabBar;
    tabs->setObjectName("comparisonTabs");
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    auto* topics = new QStackedWidget;
    const std::pair<QString, QWidget*> pages[] = {
        {tr("Figures"), makeRowOf({differences_, figures_[0], figures_[1]})},
        {tr("Charts"), makeChartsPage()},
        {tr("People"), people_}};
    for (const auto& [title, page] : pages) {
        tabs->addTab(title);
        topics->addWidget(page);
    }
    pages_->addWidget(emptyState_);
    pages_->addWidget(topics);
    catchUp_->setObjectName("catchUp");
    layOutUnderHeader(*this, QBoxLayout::LeftToRight, {tabs, lengthBox(), statusLabel(), catchUp_}, pages_);

    connect(tabs, &QTabBar::currentChanged, topics, &QStackedWidget::setCurrentIndex);
    connect(activity_, &QComboBox::activated, this, &ComparisonPanel::showCharts);
    connect(catchUp_, &QPushButton::clicked, this, [this] {
        if (const Document* other = rival_.document())
            this->document().playback().seek(other->record().end());
    });
    connect(&document, &Document::runStarted, this, &ComparisonPanel::startAfresh);
    connect(&rival, &Rival::runStarted, this, &ComparisonPanel::startAfresh);
    connect(&rival, &Rival::changed, this, [this] {
        if (Document* other = rival_.document())
            connect(&other->playback(), &Playback::jumped, this, &ComparisonPanel::refreshIfSeen);
        startAfresh();
    });
    connect(&document.runs(), &RunList::changed, this, &ComparisonPanel::showComparison);
    showComparison();
}

PlotContent ComparisonPanel::figures() const {
    return comparison_ ? ComparisonCharts(*comparison_, names()).figures() : PlotContent();
}

Period ComparisonPanel::available() const {
    const Document* other = rival_.document();
    if (!other || other->playback().isRestarting() || document().playback().isRestarting())
        return {};
    return periodOf(document().record()).within(periodOf(other->record()));
}

void ComparisonPanel::sumUp(Period period) {
    errand().start(
        [first = rival_.document()->record(), second = document().record(),
         period](const Progress& progress) {
            return std::make_shared<const Comparison>(compareRuns(first, second, period, progress));
        },
        [this](std::shared_ptr<const Comparison> comparison) {
            comparison_ = std::move(comparison);
            showComparison();
        });
}

void ComparisonPanel::refresh() {
    PeriodPanel::refresh();
    explainEmptiness();
    showDifferences();
    const Document* other = rival_.document();
    const bool isBehind = other && other->record().end() > document().record().end() + kHour;
    catchUp_->setVisible(isBehind);
    if (isBehind)
        catchUp_->setText(tr("Run on to %1").arg(Wording::dayAndClock(other->record().end())));
    for (Plot* chart : charts_)
        chart->movePlayhead(hoursOf(document().moment().time()));
}

void ComparisonPanel::showEvent(QShowEvent* event) {
    rival_.setWanted(true);
    PeriodPanel::showEvent(event);
}

void ComparisonPanel::hideEvent(QHideEvent* event) {
    PeriodPanel::hideEvent(event);
    if (!event->spontaneous())
        rival_.setWanted(false);
}

QWidget* ComparisonPanel::makeChartsPage() {
    activity_->setAccessibleName(tr("The activity that is charted"));
    auto* first = new QWidget;
    layOutUnderHeader(*first, QBoxLayout::LeftToRight, {activity_}, charts_[0]);
    return makeRowOf({first, charts_[1], charts_[2]});
}

std::array<QString, 2> ComparisonPanel::names() const {
    const RunList& runs = document().runs();
    return {runs.nameOf(runs.other().value_or(0)), runs.nameOf(runs.shown())};
}

void ComparisonPanel::startAfresh() {
    comparison_.reset();
    showComparison();
    forget();
}

void ComparisonPanel::explainEmptiness() {
    const bool isComing = errand().isBusy() || document().playback().isRestarting() ||
                          (rival_.document() && rival_.document()->playback().isRestarting());
    emptyState_->setText(
        document().runs().other() && isComing ? tr("Comparing the runs…")
        : document().runs().other()
            ? tr("Play on. The runs are compared as soon as they have ten minutes in common.")
            : tr("There is only one run so far. Choose Branch from here, change something and play; "
                 "or add a saved run."));
}

void ComparisonPanel::showComparison() {
    explainEmptiness();
    pages_->setCurrentIndex(comparison_ ? 1 : 0);
    people_->show(comparison_, names());
    listedWorlds_ = {};
    showDifferences();
    showTables();
    showCharts();
}

/// At the playhead, so that a change shows as soon as it is made.
void ComparisonPanel::showDifferences() {
    if (!comparison_ || !rival_.document())
        return;
    const std::array worlds{rival_.document()->moment().sharedWorld(), document().moment().sharedWorld()};
    if (std::exchange(listedWorlds_, worlds) == worlds)
        return;
    QList<QStringList> rows;
    const Scenario first = withoutRemoved(worlds[0]->scenario(), worlds[1]->scenario());
    const Scenario second = withoutRemoved(worlds[1]->scenario(), first);
    for (const auto& [key, before, after] : differencesBetween(first, second))
        if (before && after && parameterOf(key).type == ValueType::LongText)
            rows.append(rowsOfLines(key, first, second));
        else if (key != Key{"city", "edits"})
            rows.append({labelOf(key), cellOf(key, before), cellOf(key, after)});
    if (first.cityEdits != second.cityEdits)
        rows.append(rowsOfEdits(first, second, {Worksite::of(*rival_.document()), Worksite::of(document())}));
    if (rows.isEmpty())
        rows.append({tr("Nothing"), {}, {}});
    if (!comparison_->hasSamePeople)
        rows.append({tr("So the people are not the same"), {}, {}});
    differences_->fill({tr("What differs at the playhead"), names()[0], names()[1]}, rows);
}

void ComparisonPanel::showTables() {
    if (!comparison_)
        return;
    const auto [first, second] = names();
    const auto local = [this](const std::string& figure) {
        return QString::fromStdString(figure).replace('.', locale().decimalPoint());
    };
    std::array<QList<QStringList>, 2> rows;
    std::vector<Comparison::Figure> figures = comparison_->figures;
    std::ranges::stable_partition(figures,
                                  [](const auto& figure) { return figure.key.front() == "traffic"; });
    for (const Comparison::Figure& figure : figures)
        rows[figure.key.front() == "shares" ? 0 : 1].append(
            {QString::fromStdString(figure.label), local(figure.format(figure.values[0])),
             local(figure.format(figure.values[1])), local(figure.formatDifference())});
    for (const std::size_t table : {0U, 1U})
        figures_[table]->fill({tr("Figure"), first, second, tr("Change")}, rows[table]);
}

void ComparisonPanel::showCharts() {
    if (!comparison_)
        return;
    QStringList choices{tr("Every activity")};
    std::vector<std::string> chosen(1);
    for (const Comparison::Figure& figure : comparison_->figures)
        if (figure.key.front() == "shares")
            choices.append(ComparisonCharts::labelOf(chosen.emplace_back(figure.key.back())));
    setChoices(*activity_, choices);
    const ComparisonCharts charts(*comparison_, names());
    charts_[0]->setContent(charts.activities(chosen[static_cast<std::size_t>(activity_->currentIndex())]));
    charts_[1]->setContent(charts.meanNeeds());
    charts_[2]->setContent(charts.departures());
    for (Plot* chart : charts_)
        chart->movePlayhead(hoursOf(document().moment().time()));
}

} // namespace workaday
