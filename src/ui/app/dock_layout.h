// The docks round the view, and where they stand in each workspace until the user moves them.
#pragma once

#include <QCoreApplication>
#include <QList>

#include <array>
#include <optional>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace workaday {

class AnalysisPanel;
class Builder;
class BuildPanel;
class ComparisonPanel;
class Document;
class EditsPanel;
class ExperimentPanel;
class FitPanel;
class FlowPanel;
class LogPanel;
class OverseerPanel;
class Rival;
class RulesPanel;
class RunActions;
class RunsPanel;
class ScenarioPanel;
class VehiclesPanel;

enum class Workspace { Watch, Edit, Analyse, Compare, Rules, Experiment };

class DockLayout {
    Q_DECLARE_TR_FUNCTIONS(DockLayout)
public:
    /// Those that the menus act on.
    struct Panels {
        ScenarioPanel* scenario;
        OverseerPanel* overseer;
        LogPanel* log;
        RunsPanel* runs;
        AnalysisPanel* analysis;
        ComparisonPanel* comparison;
        VehiclesPanel* vehicles;
        BuildPanel* build;
        EditsPanel* edits;
        FlowPanel* flow;
        RulesPanel* rules;
        ExperimentPanel* experiment;
        FitPanel* fit;
    };

    DockLayout(QMainWindow& window, Document& document, const RunActions& actions, Rival& rival,
               Builder& builder);

    Workspace workspace() const { return workspace_; }
    /// As the user left it.
    void enter(Workspace workspace);
    /// Opens the workspace's docks in their first places, sized for the window as it is now.
    void reset();
    /// Of the Watch workspace, in which the window opens.
    QByteArray stateToRemember() const;
    /// The state may be empty, or be from a version with fewer docks.
    void restore(const QByteArray& state);
    void showHeads() const;
    void showMisfits() const;
    void showRules() const;
    void showExperiments() const;
    void showFit() const;
    /// With the focus in its box.
    void showQuery() const;

    /// Docks that were restored before the window was shown would otherwise float behind it.
    void raiseFloating() const;

    QList<QDockWidget*> docks() const {
        return {knobs_,    scenario_,   overseer_, inspector_,   charts_,      log_,   trial_, runs_,
                analysis_, comparison_, heads_,    performance_, build_,       edits_, flow_,  rules_,
                tables_,   query_,      chat_,     score_,       experiments_, fit_};
    }
    const Panels& panels() const { return panels_; }

private:
    QDockWidget* makeDock(const char* name, const QString& title, QWidget* panel);
    /// As tabs, with the first in front.
    void open(const QList<QDockWidget*>& tabs);
    /// In front of a dock that is open on its side of the window, unless it has tabs beside it already.
    void openAsTab(QDockWidget& dock) const;
    /// In Watch, opens the chat and the scoreboard when the rules come to fill them, and closes them when the
    /// rules no longer do.
    void followRules();
    // These are in dock_arrangements.cpp.
    void arrange();
    void arrangeWatch();
    void arrangeEdit();
    void arrangeAnalyse();
    void arrangeCompare();
    void arrangeRules();
    void arrangeExperiment();

    QMainWindow& window_;
    Document& document_;
    Panels panels_;
    QDockWidget* knobs_;
    QDockWidget* scenario_;
    QDockWidget* trial_;
    QDockWidget* overseer_;
    QDockWidget* inspector_;
    QDockWidget* charts_;
    QDockWidget* log_;
    QDockWidget* runs_;
    QDockWidget* analysis_;
    QDockWidget* comparison_;
    QDockWidget* heads_;
    QDockWidget* performance_;
    QDockWidget* build_;
    QDockWidget* edits_;
    QDockWidget* flow_;
    QDockWidget* rules_;
    QDockWidget* tables_;
    QDockWidget* query_;
    QDockWidget* chat_;
    QDockWidget* score_;
    QDockWidget* experiments_;
    QDockWidget* fit_;
    /// What Watch was last fitted to; nothing until it has been.
    std::optional<bool> rulesSpeak_;
    std::optional<bool> rulesTally_;
    Workspace workspace_ = Workspace::Watch;
    /// Empty until the workspace has been left.
    std::array<QByteArray, 6> states_;
};

} // namespace workaday
