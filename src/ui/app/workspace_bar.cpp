#include "ui/app/workspace_bar.h"

#include <QActionGroup>
#include <QMenu>

namespace workaday {

WorkspaceBar::WorkspaceBar(DockLayout& docks) {
    setObjectName("workspaces");
    setAccessibleName(tr("Workspace"));
    setDrawBase(false);
    setFocusPolicy(Qt::NoFocus);
    for (const QString& title :
         {tr("Watch"), tr("Edit"), tr("Analyse"), tr("Compare"), tr("Rules"), tr("Experiment")})
        addTab(title);
    connect(this, &QTabBar::currentChanged, this,
            [&docks](int index) { docks.enter(static_cast<Workspace>(index)); });
}

void WorkspaceBar::fillMenu(QMenu& menu) {
    constexpr std::array kKeys{Qt::Key_F2, Qt::Key_F5, Qt::Key_F3, Qt::Key_F4, Qt::Key_F6, Qt::Key_F7};
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < count(); ++index) {
        QAction* action = menu.addAction(tabText(index), kKeys.at(static_cast<std::size_t>(index)), this,
                                         [this, index] { setCurrentIndex(index); });
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setCheckable(true);
        action->setActionGroup(group);
        action->setChecked(index == currentIndex());
    }
    connect(this, &QTabBar::currentChanged, group,
            [group](int index) { group->actions()[index]->setChecked(true); });
}

} // namespace workaday
