#include "ui/app/rule_tool_menus.h"

#include "ui/app/dock_layout.h"
#include "ui/panels/query/query_panel.h"
#include "ui/panels/tables/rule_tables_panel.h"

#include <QDockWidget>
#include <QMenu>

namespace workaday {
namespace {

template <typename Tool>
void addTool(QMenu& menu, Tool& tool, QDockWidget& dock) {
    tool.fillMenu(menu);
    QObject::connect(&tool, &Tool::wantsAttention, &dock, [&dock] {
        if (!dock.toggleViewAction()->isChecked())
            dock.toggleViewAction()->trigger();
        dock.raise();
    });
}

} // namespace

void addRuleTools(QMenu& menu, const DockLayout& docks, QSettings* settings) {
    menu.addSeparator();
    for (QDockWidget* dock : docks.docks()) {
        if (auto* tables = qobject_cast<RuleTablesPanel*>(dock->widget())) {
            addTool(menu, *tables, *dock);
        } else if (auto* query = qobject_cast<QueryPanel*>(dock->widget())) {
            addTool(menu, *query, *dock);
            query->rememberIn(settings);
        }
    }
}

} // namespace workaday
