#include "ui/app/dock_layout.h"

#include "ui/panels/charts_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/knobs_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/overseer_panel.h"
#include "ui/panels/scenario/scenario_panel.h"
#include "ui/panels/trial/trial_panel.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

namespace workaday {
namespace {

constexpr int kFormLines = 18;

} // namespace

DockLayout::DockLayout(QMainWindow& window, Document& document)
    : window_(window), knobs_(makeDock("knobs", tr("Knobs"), new KnobsPanel(document))),
      scenario_(makeDock("scenario", tr("Scenario"), new ScenarioPanel(document))),
      trial_(makeDock("trial", tr("Try it"), new TrialPanel(document))),
      overseer_(makeDock("overseer", tr("Overseer"), new OverseerPanel(document))),
      inspector_(makeDock("inspector", tr("Inspector"), new InspectorPanel(document))),
      charts_(makeDock("charts", tr("Charts"), new ChartsPanel(document))),
      log_(makeDock("log", tr("Log"), new LogPanel(document))) {
    int key = Qt::Key_1;
    for (const QDockWidget* dock : docks()) {
        dock->toggleViewAction()->setShortcut(Qt::CTRL | static_cast<Qt::Key>(key++));
        dock->toggleViewAction()->setShortcutContext(Qt::ApplicationShortcut);
    }
    QObject::connect(&scenarioPanel(), &ScenarioPanel::wantsAttention, scenario_, [this] {
        scenario_->show();
        scenario_->raise();
    });
    for (QDockWidget* form : {scenario_, trial_})
        QObject::connect(
            form, &QDockWidget::visibilityChanged, form,
            [this, form](bool isVisible) {
                // Forms need more room than the knobs that they share a tab with.
                const int wanted = kFormLines * window_.fontMetrics().height();
                if (isVisible && window_.isVisible() && form->width() < wanted)
                    window_.resizeDocks({form}, {wanted}, Qt::Horizontal);
            },
            Qt::QueuedConnection);
    window.setDockNestingEnabled(true);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void DockLayout::reset() {
    for (QDockWidget* dock : docks()) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
    }
    window_.addDockWidget(Qt::LeftDockWidgetArea, knobs_);
    window_.tabifyDockWidget(knobs_, scenario_);
    window_.tabifyDockWidget(scenario_, trial_);
    window_.addDockWidget(Qt::RightDockWidgetArea, overseer_);
    window_.addDockWidget(Qt::RightDockWidgetArea, inspector_);
    window_.addDockWidget(Qt::BottomDockWidgetArea, charts_);
    window_.addDockWidget(Qt::BottomDockWidgetArea, log_);
    for (QDockWidget* dock : docks())
        dock->show();
    knobs_->raise();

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
    window_.resizeDocks({overseer_, inspector_}, {height * 55 / 100, height * 40 / 100}, Qt::Vertical);
    window_.resizeDocks({charts_}, {std::max(height * 21 / 100, 11 * line)}, Qt::Vertical);
}

ScenarioPanel& DockLayout::scenarioPanel() const {
    return *static_cast<ScenarioPanel*>(scenario_->widget());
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
