#include "ui/app/dock_layout.h"

#include "ui/document/explainer.h"
#include "ui/panels/analysis_panel.h"
#include "ui/panels/build/build_panel.h"
#include "ui/panels/build/edits_panel.h"
#include "ui/panels/charts_panel.h"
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
#include "ui/panels/scenario/scenario_panel.h"
#include "ui/panels/trial/trial_panel.h"
#include "ui/panels/vehicles_panel.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

namespace workaday {
namespace {

constexpr int kFormLines = 18;
/// What the bar above the view needs.
constexpr int kLeastViewLines = 45;
/// What the Flow dock needs to show everything, with its title and tabs.
constexpr int kFlowLines = 34;
constexpr int kBarLines = 6;
constexpr int kDocksWithKeys = 9;

void bringUp(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, Document& document, const RunActions& actions, Rival& rival,
                       Builder& builder)
    : window_(window), panels_{new ScenarioPanel(document),
                               new OverseerPanel(document),
                               new LogPanel(document),
                               new RunsPanel(document),
                               new AnalysisPanel(document),
                               new ComparisonPanel(document, rival),
                               new VehiclesPanel(document),
                               new BuildPanel(document, builder),
                               new EditsPanel(document, builder),
                               new FlowPanel(document)},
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
      flow_(makeDock("flow", tr("Flow"), panels_.flow)) {
    for (int key = Qt::Key_1; const QDockWidget* dock : docks().first(kDocksWithKeys)) {
        dock->toggleViewAction()->setShortcut(Qt::CTRL | static_cast<Qt::Key>(key++));
        dock->toggleViewAction()->setShortcutContext(Qt::ApplicationShortcut);
    }
    QObject::connect(panels_.scenario, &ScenarioPanel::wantsAttention, scenario_,
                     [this] { bringUp(*scenario_); });
    QObject::connect(&document.why(), &Explainer::wanted, inspector_, [this] { bringUp(*inspector_); });
    performance_->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_0);
    QObject::connect(performance_->toggleViewAction(), &QAction::triggered, performance_,
                     [this](bool isOpen) {
                         // Beside the charts, there would be room for neither.
                         if (isOpen && !performance_->isFloating() && charts_->isVisible() &&
                             window_.dockWidgetArea(charts_) == window_.dockWidgetArea(performance_)) {
                             window_.tabifyDockWidget(charts_, performance_);
                             performance_->raise();
                         }
                     });
    for (QDockWidget* form : {scenario_, trial_})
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
        reset();
    else
        window_.restoreState(state);
}

void DockLayout::reset() {
    // Every dock gets a place, where the Window menu can open it.
    for (QDockWidget* dock : docks()) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
        const bool isWide =
            dock == charts_ || dock == log_ || dock == comparison_ || dock == heads_ || dock == performance_;
        const bool isNarrow =
            dock == knobs_ || dock == scenario_ || dock == trial_ || dock == runs_ || dock == build_;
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
