// The Rules menu, and what ties the Rules dock to the window: its workspace, its draft and its alarm.
#pragma once

#include <QMenu>

class QMainWindow;
class QSettings;

namespace workaday {

class DockLayout;
class ScenarioFile;
class StatusBar;
class WorkspaceBar;

class RulesMenu : public QMenu {
    Q_OBJECT
public:
    RulesMenu(DockLayout& docks, WorkspaceBar& workspaces, ScenarioFile& file, StatusBar& status,
              QSettings* settings, QMainWindow& window);
};

} // namespace workaday
