#include "ui/app/dock_layout.h"

#include "scenario/rule_vocabulary.h"
#include "ui/app/covered_docks.h"
#include "ui/app/dock_key.h"
#include "ui/document/explainer.h"
#include "ui/document/run_list.h"
#include "ui/panels/analysis_panel.h"
#include "ui/panels/build/build_panel.h"
#include "ui/panels/build/edits_panel.h"
#include "ui/panels/charts_panel.h"
#include "ui/panels/chat/chat_panel.h"
#include "ui/panels/compare/comparison_panel.h"
#include "ui/panels/compare/heads_panel.h"
#include "ui/panels/compare/runs_panel.h"
#include "ui/panels/experiment/experiment_panel.h"
#include "ui/panels/fit/fit_panel.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/panels/inspector/inspector_panel.h"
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
                                                    new RulesPanel(document),
                                                    new ExperimentPanel(document),
                                                    new FitPanel(document)},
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
      score_(makeDock("scoreboard", tr("Scoreboard"), new ScoreboardPanel(document))),
      experiments_(makeDock("experiments", tr("Experiments"), panels_.experiment)),
      fit_(makeDock("fit", tr("Fit"), panels_.fit)) {
    for (int key = Qt::Key_1; QDockWidget * dock : docks().first(kDocksWithKeys))
        giveDockKey(*dock, Qt::CTRL | static_cast<Qt::Key>(key++));
    QObject::connect(panels_.scenario, &ScenarioPanel::wantsAttention, scenario_,
                     [this] { bringUp(*scenario_); });
    QObject::connect(&document.why(), &Explainer::wanted, inspector_, [this] { bringUp(*inspector_); });
    giveDockKey(*performance_, Qt::CTRL | Qt::Key_0);
    for (QDockWidget* dock : {performance_, rules_, tables_, query_, chat_, score_, experiments_, fit_})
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
    if (workspace == Workspace::Compare && document_.runs().other())
        comparison_->raise();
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

void DockLayout::showExperiments() const {
    openAsTab(*experiments_);
}

void DockLayout::showFit() const {
    openAsTab(*fit_);
}

void DockLayout::showQuery() const {
    // The overseer lists the answers.
    if (window_.tabifiedDockWidgets(chat_).contains(overseer_))
        overseer_->raise();
    openAsTab(*query_);
    query_->activateWindow();
    query_->widget()->setFocus();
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
    dropFocusWhenCovered(*dock);
    return dock;
}

} // namespace workaday
