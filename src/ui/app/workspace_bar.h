// The tabs that switch between workspaces, and their menu entries.
#pragma once

#include "ui/app/dock_layout.h"

#include <QTabBar>

class QMenu;

namespace workaday {

class WorkspaceBar : public QTabBar {
    Q_OBJECT
public:
    explicit WorkspaceBar(DockLayout& docks);

    void enter(Workspace workspace) { setCurrentIndex(static_cast<int>(workspace)); }
    void fillMenu(QMenu& menu);
};

} // namespace workaday
