// The Experiment menu, and what ties its two docks to the window: their workspace, and files.
#pragma once

#include <QMenu>

namespace workaday {

class DockLayout;
class ExportDesk;
class FileMenu;
class ScenarioFile;
class StatusBar;
class SweepSession;
class WorkspaceBar;

class ExperimentMenu : public QMenu {
    Q_OBJECT
public:
    ExperimentMenu(DockLayout& docks, WorkspaceBar& workspaces, FileMenu& files, ExportDesk& desk,
                   StatusBar& status);

    /// Keeps results in that folder, and enters the workspace whenever the file is an experiment, as from
    /// now.
    void follow(ScenarioFile& file, const QString& sweepFolder);

private:
    QAction* addEntry(const char* name, const QString& text, void (ExperimentMenu::*act)());
    void addExamples(FileMenu& files);
    void addFit();
    void settleVisit();
    void showPanel();
    void exportResults();
    void openResults();
    void writeJobs();

    DockLayout& docks_;
    WorkspaceBar& workspaces_;
    ExportDesk& desk_;
    SweepSession& session_;
};

} // namespace workaday
