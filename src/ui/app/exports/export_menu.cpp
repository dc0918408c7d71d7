#include "ui/app/exports/export_menu.h"

#include "ui/app/exports/film_export.h"
#include "ui/app/exports/picture_exports.h"
#include "ui/app/exports/table_exports.h"
#include "ui/charts/cause_chart.h"
#include "ui/charts/day_charts.h"
#include "ui/charts/person_chart.h"
#include "ui/charts/plot.h"
#include "ui/charts/tally_chart.h"
#include "ui/models/past_worlds.h"
#include "ui/panels/analysis_panel.h"
#include "ui/panels/chat/chat_panel.h"
#include "ui/panels/compare/comparison_panel.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/overseer_panel.h"
#include "ui/panels/person_rows.h"
#include "ui/panels/tables/rows_pane.h"
#include "ui/panels/vehicles_panel.h"

#include <QActionGroup>

namespace workaday {
namespace {

using Format = ExportDesk::Format;

QAction* addEntry(QMenu& menu, const QString& name, const QString& text, const std::function<void()>& act) {
    QAction* action = menu.addAction(text, &menu, act);
    action->setObjectName(name);
    return action;
}

} // namespace

ExportMenu::ExportMenu(Document& document, CityView& view, QWidget& cutAway, const DockLayout::Panels& panels,
                       ExportDesk& desk)
    : QMenu(tr("&Export"), &desk.window()), document_(document), desk_(desk), window_(desk.window()),
      tables_(new TableExports(document, desk)), pictures_(new PictureExports(document, view, desk)) {
    setObjectName("export");
    addTables(panels);
    addSeparator();
    addEntry(*this, "exportView", tr("Picture of the &view…"), [this] {
        pictures_->exportView();
    })->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    addEntry(*this, "exportWindow", tr("Picture of the &window…"), [this] { pictures_->exportWindow(); });
    QAction* tower = addEntry(*this, "exportCutAway", tr("Picture of the c&ut-away…"),
                              [this, &cutAway] { pictures_->exportCutAway(cutAway); });
    connect(this, &QMenu::aboutToShow, this, [tower, &cutAway] { tower->setVisible(cutAway.isVisible()); });
    addEntry(*this, "exportFilm", tr("Fra&mes or a video of the view…"),
             [&] { exportFilm(document, view, desk); });
    addSeparator();
    addCharts();
    addRoadCharts();
    addChatAndTallies();
    addPanelCharts(panels);
    addSeparator();
    addCsvStyles();
    QAction* cancel =
        addEntry(*this, "cancelExports", tr("&Cancel exporting"), [this] { desk_.cancelAll(); });
    cancel->setEnabled(false);
    connect(&desk, &ExportDesk::busyChanged, cancel, &QAction::setEnabled);
}

void ExportMenu::addTables(const DockLayout::Panels& panels) {
    addEntry(*this, "exportRun", tr("The &run as CSV files…"), [this] {
        tables_->exportRun();
    })->setShortcut(Qt::CTRL | Qt::Key_E);
    addEntry(*this, "exportForProgram", tr("The run as &GeoJSON, or for kepler.gl, MATSim or SUMO…"),
             [this] { tables_->exportForProgram(); });
    const LogPanel* log = panels.log;
    log->lines().addActions({addEntry(*this, "exportLogText", tr("The log as &text…"),
                                      [this, log] { tables_->exportLog(*log, Format::Text); }),
                             addEntry(*this, "exportLogCsv", tr("The &log as CSV…"),
                                      [this, log] { tables_->exportLog(*log, Format::Csv); })});
    OverseerPanel* overseer = panels.overseer;
    overseer->findChild<PersonRows*>()->addAction(
        addEntry(*this, "exportOverseer", tr("The &overseer as CSV…"),
                 [this, overseer] { tables_->exportOverseer(*overseer); }));
    for (const RowsPane* pane : window_.findChildren<RowsPane*>()) {
        addAction(pane->exportAction());
        connect(pane->exportAction(), &QAction::triggered, this,
                [this, pane] { tables_->exportRows(*pane); });
    }
    const VehiclesPanel* vehicles = panels.vehicles;
    QAction* table = addEntry(*this, "exportVehicles", tr("The ve&hicles as CSV…"),
                              [this, vehicles] { tables_->exportVehicles(*vehicles); });
    vehicles->rows().addAction(table);
    offerWithRoads(table);
    const FlowPanel* flow = panels.flow;
    addAction(flow->exportAction());
    connect(flow->exportAction(), &QAction::triggered, this, [this, flow] { tables_->exportFlows(*flow); });
}

void ExportMenu::offerWithRoads(QAction* action) {
    const auto offer = [this, action] {
        action->setVisible(document_.moment().world().roadMap() != nullptr);
    };
    connect(&document_, &Document::runStarted, action, offer);
    offer();
}

/// Outside the window a chart must say when it is of.
std::function<PlotContent()> ExportMenu::dayChart(PlotContent (DayCharts::*chart)() const) const {
    return [this, chart] {
        const Moment& moment = document_.moment();
        PlotContent content = (DayCharts(document_.record(), moment, *document_.wording()).*chart)();
        content.title =
            tr("%1, in the 24 hours to %2").arg(content.title, Wording::dayAndClock(moment.time()));
        return content;
    };
}

void ExportMenu::addRoadCharts() {
    QMenu* menu = addMenu(tr("Charts of th&e traffic"));
    addChart(*menu, "underWay", tr("&Vehicles under way"), tr("vehicles under way"),
             dayChart(&DayCharts::underWay));
    addChart(*menu, "meanSpeed", tr("Mean &speed"), tr("speed"), dayChart(&DayCharts::meanSpeed));
    addChart(*menu, "delay", tr("&Delay"), tr("delay"), dayChart(&DayCharts::delay));
    addChart(*menu, "parked", tr("Cars &parked"), tr("parking"), dayChart(&DayCharts::parked));
    addChart(*menu, "modeSplit", tr("&Walking and driving"), tr("walking and driving"),
             dayChart(&DayCharts::modeSplit));
    offerWithRoads(menu->menuAction());
}

void ExportMenu::addChatAndTallies() {
    QMenu* menu = addMenu(tr("The chat and the tallies"));
    const auto* chat = window_.findChild<ChatPanel*>();
    chat->lines().addActions({addEntry(*menu, "exportChatText", tr("The chat as &text…"),
                                       [this, chat] { tables_->exportChat(*chat, Format::Text); }),
                              addEntry(*menu, "exportChatCsv", tr("The chat as &CSV…"),
                                       [this, chat] { tables_->exportChat(*chat, Format::Csv); })});
    const QMenu* chart = addChart(*menu, "tallies", tr("Chart of the t&allies"), tr("tallies"),
                                  [this] { return TallyChart().at(document_.record(), document_.moment()); });
    window_.findChild<Plot*>("scores")->addActions(chart->actions());
    connect(this, &QMenu::aboutToShow, this,
            [this, menu] { menu->menuAction()->setVisible(hasHadRules(document_.record())); });
}

void ExportMenu::addCharts() {
    addChart(*this, "meanNeeds", tr("Chart of the &needs"), tr("needs"), dayChart(&DayCharts::meanNeeds));
    addChart(*this, "departures", tr("Chart of &departures"), tr("departures"),
             dayChart(&DayCharts::departures));
    addChart(*this, "activityMix", tr("Chart of &activities"), tr("activities"),
             dayChart(&DayCharts::activityMix));
    QMenu* waiting =
        addChart(*this, "waiting", tr("Chart of wa&iting"), tr("waiting"), dayChart(&DayCharts::waiting));
    QMenu* causes = addChart(*this, "causes", tr("Chart of cau&ses"), tr("causes"),
                             [this] { return causeChart(document_.record(), document_.moment().time()); });
    connect(this, &QMenu::aboutToShow, this, [this, waiting, causes] {
        const Scenario& scenario = document_.moment().world().scenario();
        waiting->menuAction()->setVisible(DayCharts::canHaveWaiting(scenario));
        causes->menuAction()->setVisible(scenario.happiness.enabled);
    });

    QMenu* history = addChart(*this, "history", tr("Chart of the selected &person"), tr("person"), [this] {
        const PersonId person = document_.selection().person;
        PlotContent content = recentChart(document_.record(), recentDaysOf(person, document_.moment()),
                                          *document_.wording(), person);
        content.title =
            tr("%1: %2").arg(document_.wording()->nameAt(document_.moment(), person), content.title);
        return content;
    });
    const auto offerHistory = [this, history] {
        history->setEnabled(static_cast<bool>(document_.selection().person));
        for (QAction* action : history->actions())
            action->setEnabled(history->isEnabled());
    };
    connect(&document_, &Document::selectionChanged, this, offerHistory);
    connect(&document_, &Document::runStarted, this, offerHistory);
    offerHistory();
}

void ExportMenu::addPanelCharts(const DockLayout::Panels& panels) {
    QMenu* analysis = addMenu(tr("Charts of the anal&ysis"));
    const std::pair<const char*, QString> analysed[] = {
        {"carpet", tr("Carpet")},          {"spread", tr("Spread of a need")},
        {"timeBudget", tr("Time budget")}, {"occupancy", tr("Occupancy")},
        {"tripTimes", tr("Trip times")},   {"tripLengths", tr("Trip lengths")}};
    for (const auto& [name, title] : analysed)
        addShownChart(*analysis, name, title, panels.analysis);

    QMenu* comparison = addMenu(tr("The comparison"));
    const ComparisonPanel* panel = panels.comparison;
    QAction* figures = addEntry(*comparison, "exportComparison", tr("The &figures as CSV…"), [this, panel] {
        pictures_->exportChart(panel->figures(), tr("comparison"), Format::Csv);
    });
    connect(comparison, &QMenu::aboutToShow, this,
            [=] { figures->setEnabled(panel->comparison() && !panel->isOutdated()); });
    const std::pair<const char*, QString> compared[] = {{"comparedActivities", tr("Activities")},
                                                        {"comparedNeeds", tr("Needs")},
                                                        {"comparedDepartures", tr("Departures")}};
    for (const auto& [name, title] : compared)
        addShownChart(*comparison, name, title, panel);
    const std::pair<const char*, QString> others[] = {{"otherDay", tr("Day in the other run")},
                                                      {"shownDay", tr("Day in the shown run")},
                                                      {"timetableHead", tr("Timetable head")},
                                                      {"needsHead", tr("Needs head")},
                                                      {"randomHead", tr("Random head")}};
    for (const auto& [name, title] : others)
        addShownChart(*comparison, name, title, nullptr);
    addShownChart(*this, "sweepChart", tr("Sweep"), nullptr);
    QMenu* fit = addMenu(tr("Charts of the fit"));
    addShownChart(*fit, "fitDay", tr("Target and simulation"), nullptr);
    addShownChart(*fit, "fitErrors", tr("Error by round"), nullptr);
}

void ExportMenu::addShownChart(QMenu& parent, const QString& plotName, const QString& title,
                               const PeriodPanel* panel) {
    const Plot* plot = window_.findChild<Plot*>(plotName);
    QMenu* menu = addChart(parent, plotName, title, title.toLower(), [plot, panel] {
        PlotContent content = plot->content();
        if (panel)
            content.remark = panel->periodInWords();
        return content;
    });
    connect(&parent, &QMenu::aboutToShow, menu, [menu, plot, panel] {
        menu->setEnabled(plot->isVisible() && !plot->content().title.isEmpty() &&
                         !(panel && panel->isOutdated()));
    });
}

QMenu* ExportMenu::addChart(QMenu& parent, const QString& plotName, const QString& title,
                            const QString& subject, const std::function<PlotContent()>& make) {
    QMenu* menu = parent.addMenu(title);
    const std::tuple<const char*, QString, Format> entries[] = {
        {"png", tr("Save as &PNG…"), Format::Png},
        {"svg", tr("Save as &SVG…"), Format::Svg},
        {"csv", tr("Save the data as &CSV…"), Format::Csv}};
    for (const auto& [suffix, text, format] : entries)
        addEntry(*menu, QStringLiteral("exportChart:%1.%2").arg(plotName, suffix), text,
                 [this, make, subject, chosen = format] {
                     try {
                         pictures_->exportChart(make(), subject, chosen);
                     } catch (const std::runtime_error& error) { // a saved run's file can no longer be read
                         desk_.reportFailure(QString::fromUtf8(error.what()));
                     }
                 });
    if (Plot* plot = window_.findChild<Plot*>(plotName))
        plot->addActions(menu->actions());
    return menu;
}

void ExportMenu::addCsvStyles() {
    using enum ExportDesk::CsvStyle;
    QMenu* menu = addMenu(tr("CSV &format"));
    auto* group = new QActionGroup(menu);
    const std::tuple<const char*, QString, ExportDesk::CsvStyle> styles[] = {
        {"csvStandard", tr("&Standard, for scripts and most programs"), Standard},
        {"csvExcel", tr("For &Excel, with commas and decimal points"), Excel},
        {"csvExcelSemicolons", tr("For Excel, with se&micolons and decimal commas"), ExcelSemicolons}};
    for (const auto& [name, text, style] : styles) {
        QAction* action = addEntry(*menu, name, text, [this, chosen = style] { desk_.setCsvStyle(chosen); });
        action->setCheckable(true);
        action->setActionGroup(group);
        action->setChecked(desk_.csvStyle() == style);
    }
}

} // namespace workaday
