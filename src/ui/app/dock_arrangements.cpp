// Where the docks of each workspace stand at first.
#include "ui/app/dock_layout.h"

#include <QDockWidget>
#include <QMainWindow>

namespace workaday {
namespace {

/// What the bar above the view needs.
constexpr int kLeastViewLines = 45;
/// What that bar needs as far as its clock.
constexpr int kSmallViewLines = 24;
/// What the Flow dock needs to show everything, with its title and tabs.
constexpr int kFlowLines = 34;
/// The width of a line of the examples' rules.
constexpr int kPageLines = 54;
constexpr int kBarLines = 6;

} // namespace

void DockLayout::arrange() {
    window_.setCorner(Qt::BottomLeftCorner,
                      workspace_ == Workspace::Rules ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
    // Every dock gets a place, where the Window menu can open it.
    for (QDockWidget* dock : docks()) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
        const bool isWide =
            QList{charts_, log_, comparison_, heads_, performance_, tables_, score_}.contains(dock);
        const bool isLeft =
            QList{knobs_, scenario_, trial_, runs_, build_, rules_, experiments_, fit_}.contains(dock);
        window_.addDockWidget(isWide   ? Qt::BottomDockWidgetArea
                              : isLeft ? Qt::LeftDockWidgetArea
                                       : Qt::RightDockWidgetArea,
                              dock);
    }
    switch (workspace_) {
    case Workspace::Watch: arrangeWatch(); break;
    case Workspace::Edit: arrangeEdit(); break;
    case Workspace::Analyse: arrangeAnalyse(); break;
    case Workspace::Compare: arrangeCompare(); break;
    case Workspace::Rules: arrangeRules(); break;
    case Workspace::Experiment: arrangeExperiment(); break;
    }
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

void DockLayout::arrangeExperiment() {
    open({experiments_, fit_});
    const int view = std::max(kSmallViewLines * window_.fontMetrics().height(), window_.width() / 4);
    window_.resizeDocks({experiments_}, {window_.width() - view}, Qt::Horizontal);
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

} // namespace workaday
