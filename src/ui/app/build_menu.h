// The Build menu, and what ties the tools to the window: their workspace, Esc, and their questions.
#pragma once

#include <QMenu>

namespace workaday {

class Builder;
class CutAway;
class DockLayout;
class WorkspaceBar;

class BuildMenu : public QMenu {
    Q_OBJECT
public:
    /// `release` has Esc whenever no tool needs it.
    BuildMenu(Builder& builder, const DockLayout& docks, WorkspaceBar& workspaces, CutAway& cutAway,
              QAction& release, QWidget& window);

    /// Asks in the window's corner, where it leaves what the view shows of the harm in sight.
    static bool isHarmAgreed(QWidget& window, const QString& question, const QString& detail);
};

} // namespace workaday
