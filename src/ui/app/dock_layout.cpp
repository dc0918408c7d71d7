#include "ui/app/dock_layout.h"

#include "scenario/rule_vocabulary.h"
#include "ui/document/explainer.h"
#include "ui/panels/analysis_panel.h"
#include "ui/panels/build/build_panel.h"
#include "ui/panels/build/edits_panel.h"
#include "ui/panels/charts_panel.h"
#include "ui/panels/chat/chat_panel.h"
#include "ui/panels/compare/comparison_panel.h"
#include "ui/panels/compare/heads_panel.h"
#include "ui/panels/compare/runs_panel.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/knobs_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/overseer_panel.h"
#include "ui/panels/overseer_tabs.h"
#include "ui/panels/performance_panel.h"
#include "ui/panels/query/query_panel.h"
#include "ui/panels/rules/rules_panel.h"
#include "ui/panels/scenario/scenario_panel.h"
#include "ui/panels/score/scoreboard_panel.h"
#include "ui/panels/tables/rule_tables_panel.h"
#include "ui/panels/trial/trial_panel.h"
#include "ui/panels/vehicles_panel.h"

#include <QAction>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>

namespace workaday {
namespace {

constexpr int kFormLines = 18;
/// What the bar above the view needs.
constexpr int kLeastViewLines = 45;
/// What the Flow dock needs to show everything, with its title and tabs.
constexpr int kFlowLines = 34;
/// The width of a line of the examples' rules.
constexpr int kPageLines = 54;
constexpr int kBarLines = 6;
constexpr int kDocksWithKeys = 9;

void bringUp(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

bool speaks(const rules::Program& program) {
    return !program.predicates[predicateOf(CityTable::Say)].rules.empty() ||
           !program.predicates[predicateOf(CityTable::Tell)].rules.empty();
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, Document& document, const RunActions& actions, Rival& rival,
                       Builder& builder)
    : window_(window), document_(document), panels_{new ScenarioPanel(document),
                                                    new OverseerPanel(document),
                                                    new LogPanel(document),
                                                    new RunsPanel(document),
                                                    new AnalysisPanel(document),
                                                    new ComparisonPanel(document, rival),
                                                    new VehiclesPanel(document),
                                                    new BuildPanel(document, builder),
                                                    new EditsPanel(document, builder),
                                                    new FlowPanel(document),
                                                    new RulesPanel(document)},
      knobs_(makeDock("knobs", tr("Knobs"), new KnobsPanel(document))),
      scenario_(makeDock("scenario", tr("Scenario"), panels_.scenario)),
      trial_(makeDock("trial", tr("Try it"), new TrialPanel(document))),
      overseer_(makeDock("overseer", tr("Overseer"),
                         makeOverseerTabs(document, panels_.overseer, panels_.vehicles))),
      inspector_(makeDock("inspector", tr("Inspector"), new InspectorPanel(document, actions))),
      charts_(makeDock("charts", tr("Charts"), new ChartsPanel(document))),
      log_(makeDock("log", tr("Log"), panels_.log)), runs_(makeDock("runs", tr("Runs"), panels_.runs)),
      analysis_(makeDock("analysis", tr("Analysis"), panels_.analysis)),
      comparison_(makeDock("comparison", tr("Comparison"), panels_.comparison)),
      heads_(makeDock("heads", tr("Heads"), new HeadsPanel(document))),
      performance_(makeDock("performance", tr("Performance"), new PerformancePanel(document))),
      build_(makeDock("build", tr("Build"), panels_.build)),
      edits_(makeDock("edits", tr("Edits"), panels_.edits)),
      flow_(makeDock("flow", tr("Flow"), panels_.flow)),
      rules_(makeDock("rules", tr("Rules"), panels_.rules)),
      tables_(makeDock("tables", tr("Tables"), new RuleTablesPanel(document))),
      query_(makeDock("query", tr("Query"), new QueryPanel(document))),
      chat_(makeDock("chat", tr("Chat"), new ChatPanel(document))),
      score_(makeDock("scoreboard", tr("Scoreboard"), new ScoreboardPanel(document))) {
    for (int key = Qt::Key_1; const QDockWidget* dock : docks().first(kDocksWithKeys)) {
        dock->toggleViewAction()->setShortcut(Qt::CTRL | static_cast<Qt::Key>(key++));
        dock->toggleViewAction()->setShortcutContext(Qt::ApplicationShortcut);
    }
    QObject::connect(panels_.scenario, &ScenarioPanel::wantsAttention, scenario_,
                     [this] { bringUp(*scenario_); });
    QObject::connect(&document.why(), &Explainer::wanted, inspector_, [this] { bringUp(*inspector_); });
    performance_->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_0);
    for (QDockWidget* dock : {performance_, rules_, tables_, query_, chat_, score_})
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, [this, dock](bool isOpen) {
            if (isOpen)
                openAsTab(*dock);
        });
    document.rota().add(chat_, [this] { followRules(); });
    for (QDockWidget* form : {scenario_, trial_, rules_})
        QObject::connect(
            form, &QDockWidget::visibilityChanged, form,
            [this, form](bool isVisible) {
                // Forms need more room than the knobs that they share a tab with.
                const int wanted = kFormLines * window_.fontMetrics().height();
                if (isVisible && !form->visibleRegion().isEmpty() && form->width() < wanted)
                    window_.resizeDocks({form}, {wanted}, Qt::Horizontal);
            },
            Qt::QueuedConnection);
    window.setDockNestingEnabled(true);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void DockLayout::enter(Workspace workspace) {
    if (workspace == workspace_)
        return;
    states_[static_cast<std::size_t>(std::exchange(workspace_, workspace))] = window_.saveState();
    // Or those of both workspaces would be open for a moment, and the window would grow to hold them.
    for (QDockWidget* dock : docks())
        dock->hide();
    if (const QByteArray& state = states_[static_cast<std::size_t>(workspace)]; state.isEmpty())
        arrange();
    else
        window_.restoreState(state);
    followRules();
    if (workspace == Workspace::Rules && !rules_->visibleRegion().isEmpty())
        panels_.rules->setFocus();
}

void DockLayout::reset() {
    restore({});
}

void DockLayout::restore(const QByteArray& state) {
    arrange();
    if (!state.isEmpty())
        window_.restoreState(state);
    if (workspace_ == Workspace::Watch)
        rulesSpeak_ = rulesTally_ = std::nullopt;
    followRules();
}

void DockLayout::followRules() {
    if (workspace_ != Workspace::Watch)
        return;
    const auto fit = [this](QDockWidget& dock, std::optional<bool>& fitted, bool isWanted) {
        if (std::exchange(fitted, isWanted) == isWanted)
            return;
        if (isWanted)
            return openAsTab(dock);
        // Qt would bring its neighbour forward, and not the first of the tabs.
        const QList<QDockWidget*> tabs = window_.tabifiedDockWidgets(&dock);
        const bool wasOpen = !dock.isHidden();
        dock.hide();
        if (wasOpen && !tabs.isEmpty()) {
            window_.layout()->activate();
            tabs.front()->raise();
        }
    };
    const auto& program = document_.record().latestWorld()->rules();
    fit(*chat_, rulesSpeak_, program && speaks(*program));
    fit(*score_, rulesTally_, program && !program->tallies.empty());
}

/// Side by side with another, there would be room for neither.
void DockLayout::openAsTab(QDockWidget& dock) const {
    const QList<QDockWidget*> hosts =
        &dock == chat_ ? QList{overseer_, inspector_, tables_}
                       : QList{knobs_, build_, runs_, charts_, comparison_, tables_, inspector_};
    const auto host = std::ranges::find_if(hosts, [&](QDockWidget* other) {
        return other != &dock && !other->isHidden() && !other->isFloating() &&
               window_.dockWidgetArea(other) == window_.dockWidgetArea(&dock);
    });
    if (host != hosts.end() && !dock.isFloating() && window_.tabifiedDockWidgets(&dock).isEmpty())
        window_.tabifyDockWidget(*host, &dock);
    dock.show();
    window_.layout()->activate(); // before the window is shown, there would be no tab to raise yet
    dock.raise();
}

void DockLayout::arrange() {
    window_.setCorner(Qt::BottomLeftCorner,
                      workspace_ == Workspace::Rules ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
    // Every dock gets a place, where the Window menu can open it.
    for (QDockWidget* dock : docks()) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
        const bool isWide =
            QList{charts_, log_, comparison_, heads_, performance_, tables_, score_}.contains(dock);
        const bool isNarrow = QList{knobs_, scenario_, trial_, runs_, build_, rules_}.contains(dock);
        window_.addDockWidget(isWide     ? Qt::BottomDockWidgetArea
                              : isNarrow ? Qt::LeftDockWidgetArea
                                         : Qt::RightDockWidgetArea,
                              dock);
    }
    switch (workspace_) {
    case Workspace::Watch: arrangeWatch(); break;
    case Workspace::Edit: arrangeEdit(); break;
    case Workspace::Analyse: arrangeAnalyse(); break;
    case Workspace::Compare: arrangeCompare(); break;
    case Workspace::Rules: arrangeRules(); break;
    }
}

QByteArray DockLayout::stateToRemember() const {
    return workspace_ == Workspace::Watch ? window_.saveState() : states_.front();
}

void DockLayout::showHeads() const {
    bringUp(*heads_);
}

void DockLayout::showMisfits() const {
    bringUp(*edits_);
    panels_.edits->showFirstMisfit();
}

void DockLayout::showRules() const {
    openAsTab(*rules_);
}

void DockLayout::showQuery() const {
    // The overseer lists the answers.
    if (window_.tabifiedDockWidgets(chat_).contains(overseer_))
        overseer_->raise();
    openAsTab(*query_);
    query_->activateWindow();
    query_->widget()->setFocus();
}

void DockLayout::open(const QList<QDockWidget*>& tabs) {
    for (QDockWidget* dock : tabs) {
        if (dock != tabs.front())
            window_.tabifyDockWidget(tabs.front(), dock);
        dock->show();
    }
    tabs.front()->raise();
}

void DockLayout::arrangeEdit() {
    open({build_, scenario_});
    window_.addDockWidget(Qt::RightDockWidgetArea, edits_);
    open({flow_, inspector_});
    open({edits_});
    const int line = window_.fontMetrics().height();
    window_.resizeDocks({build_, edits_}, {15 * line, std::max(23 * line, window_.width() / 5)},
                        Qt::Horizontal);
    // These are shares of the column, which is shorter than the window by its bars.
    const int column = window_.height() - kBarLines * line;
    const int flowHeight = std::max(kFlowLines * line, column * 58 / 100);
    window_.resizeDocks({flow_, edits_}, {flowHeight, std::max(line, column - flowHeight)}, Qt::Vertical);
}

void DockLayout::arrangeAnalyse() {
    open({analysis_, inspector_});
    window_.resizeDocks({analysis_},
                        {std::min(window_.width() * 58 / 100,
                                  window_.width() - kLeastViewLines * window_.fontMetrics().height())},
                        Qt::Horizontal);
}

void DockLayout::arrangeCompare() {
    open({runs_, knobs_, scenario_});
    open({comparison_, heads_});
    window_.resizeDocks({runs_}, {knobs_->minimumSizeHint().width()}, Qt::Horizontal);
    window_.resizeDocks({comparison_}, {window_.height() * 36 / 100}, Qt::Vertical);
}

void DockLayout::arrangeRules() {
    open({rules_, knobs_, scenario_, overseer_, inspector_});
    open({tables_, query_, chat_, score_});
    const int line = window_.fontMetrics().height();
    window_.resizeDocks({rules_}, {std::min(kPageLines * line, window_.width() - kLeastViewLines * line)},
                        Qt::Horizontal);
    window_.resizeDocks({tables_}, {window_.height() * 42 / 100}, Qt::Vertical);
}

void DockLayout::arrangeWatch() {
    open({knobs_, scenario_, trial_});
    for (QDockWidget* dock : {overseer_, inspector_, charts_, log_})
        dock->show();

    // Widths are in lines of text, so that they suit any font.
    const int line = window_.fontMetrics().height();
    const int width = window_.width();
    const int height = window_.height();
    const int right = std::min(width * 38 / 100, width > 110 * line ? 37 * line : 34 * line);
    const int logWidth = 37 * line;
    if (const int chartsWidth = width - right - logWidth; chartsWidth > 54 * line) {
        window_.resizeDocks({charts_, log_}, {chartsWidth, logWidth}, Qt::Horizontal);
    } else {
        window_.tabifyDockWidget(charts_, log_);
        charts_->raise();
    }
    window_.resizeDocks({knobs_, overseer_}, {knobs_->minimumSizeHint().width(), right}, Qt::Horizontal);
    window_.resizeDocks({overseer_, inspector_}, {height * 45 / 100, height * 50 / 100}, Qt::Vertical);
    window_.resizeDocks({charts_}, {std::max(height * 21 / 100, 11 * line)}, Qt::Vertical);
}

void DockLayout::raiseFloating() const {
    for (QDockWidget* dock : docks()) {
        if (dock->isFloating() && dock->isVisible()) {
            dock->hide(); // showing it again tells the window manager whose it is
            dock->show();
        }
    }
}

QDockWidget* DockLayout::makeDock(const char* name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(panel);
    return dock;
}

} // namespace workaday
