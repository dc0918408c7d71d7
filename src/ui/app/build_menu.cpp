#include "ui/app/build_menu.h"

#include "ui/app/message.h"
#include "ui/app/workspace_bar.h"
#include "ui/panels/build/build_panel.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/build/edits_panel.h"
#include "ui/panels/tower/cut_away.h"

#include <QAbstractButton>

namespace workaday {

BuildMenu::BuildMenu(Builder& builder, const DockLayout& docks, WorkspaceBar& workspaces, CutAway& cutAway,
                     QAction& release, QWidget& window)
    : QMenu(tr("&Build"), &window) {
    const QList<QAction*>& tools = docks.panels().build->toolActions();
    addActions(tools);
    for (const Tool first : {Tool::Zone, Tool::Street, Tool::Close})
        insertSeparator(tools[static_cast<int>(first)]);
    addSeparator();
    QMenu* tower = addMenu(cutAway.toolMenu().title());
    tower->addActions(cutAway.toolMenu().actions());
    connect(this, &QMenu::aboutToShow, tower, [tower, &cutAway] { tower->setEnabled(cutAway.isVisible()); });
    addAction(docks.panels().edits->deleteAction());

    QAction* select = tools.front();
    connect(&builder, &Builder::toolChanged, this,
            [&builder, &workspaces, &release, select, key = select->shortcut(), escape = release.shortcut()] {
                const bool hasTool = builder.tool() != Tool::Select;
                release.setShortcut(hasTool ? QKeySequence() : escape);
                select->setShortcuts(hasTool ? QList{key, escape} : QList{key});
                if (hasTool)
                    workspaces.enter(Workspace::Edit);
            });
    const auto followWorkspace = [&builder, tools](int index) {
        const bool isEditing = static_cast<Workspace>(index) == Workspace::Edit;
        if (!isEditing)
            builder.setTool(Tool::Select);
        // Elsewhere the menu still shows the keys, but the letters are left to the lists that search by them.
        for (QAction* tool : tools)
            tool->setShortcutContext(isEditing ? Qt::WindowShortcut : Qt::WidgetShortcut);
    };
    connect(&workspaces, &QTabBar::currentChanged, this, followWorkspace);
    followWorkspace(workspaces.currentIndex());
}

bool BuildMenu::isHarmAgreed(QWidget& window, const QString& question, const QString& detail) {
    QMessageBox* box = makeMessage(window, question, detail, QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("&Do it anyway"));
    box->setDefaultButton(QMessageBox::Cancel);
    box->move(window.mapToGlobal(QPoint(0, 2 * window.fontMetrics().height())));
    return box->exec() == QMessageBox::Yes;
}

} // namespace workaday
