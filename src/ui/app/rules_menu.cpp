#include "ui/app/rules_menu.h"

#include "ui/app/help/help_menu.h"
#include "ui/app/rule_tool_menus.h"
#include "ui/app/status_bar.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/scenario_file.h"
#include "ui/panels/rules/rule_draft.h"
#include "ui/panels/rules/rules_panel.h"

#include <QMainWindow>

namespace workaday {

RulesMenu::RulesMenu(DockLayout& docks, WorkspaceBar& workspaces, ScenarioFile& file, StatusBar& status,
                     QSettings* settings, QMainWindow& window)
    : QMenu(tr("Ru&les"), &window) {
    RulesPanel* panel = docks.panels().rules;
    panel->fillMenu(*this);
    addSeparator();
    QAction* ask =
        addAction(tr("Ask a &question…"), Qt::CTRL | Qt::Key_K, this, [&docks] { docks.showQuery(); });
    ask->setObjectName("askQuestion");
    ask->setShortcutContext(Qt::ApplicationShortcut);
    addRuleTools(*this, docks, settings);
    addSeparator();
    addAction(tr("The &language"), this, [&window] {
        showManualPage(window, QStringLiteral("rules.md"));
    })->setObjectName("ruleReference");

    const auto showRules = [&docks, &workspaces, panel] {
        if (!panel->isVisible())
            workspaces.enter(Workspace::Rules);
        docks.showRules();
    };
    connect(panel, &RulesPanel::wantsAttention, this, showRules);
    connect(&status, &StatusBar::alarmClicked, panel, [showRules, panel] {
        showRules();
        panel->goToFault();
    });
    connect(panel, &RulesPanel::alarmChanged, &status, [&status, panel] { status.setAlarm(panel->alarm()); });
    status.setAlarm(panel->alarm());

    RuleDraft* draft = &panel->draft();
    connect(draft, &RuleDraft::changed, &file, [draft, &file] { file.noteDraft(draft->text()); });
    connect(&file, &ScenarioFile::draftReplaced, draft, &RuleDraft::reset);
}

} // namespace workaday
