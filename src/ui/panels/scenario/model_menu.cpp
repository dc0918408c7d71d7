#include "ui/panels/scenario/model_menu.h"

#include "ui/panels/labels.h"
#include "ui/panels/scenario/entry_dialogs.h"
#include "ui/panels/scenario/outline.h"

#include <QMenu>

namespace workaday {
namespace {

using Lists = std::vector<std::string>;

void addLists(QMenu& menu, const Lists& lists, const Document& document, EntryDialogs& dialogs,
              const std::function<void(const Key&)>& show) {
    for (const std::string& list : lists) {
        QAction* add =
            menu.addAction(Outline::wordsFor(list).add, &dialogs, [&dialogs, list] { dialogs.add(list); });
        if (const Parameter* ownership = Outline::ownershipOf(list))
            QObject::connect(&menu, &QMenu::aboutToShow, add, [&document, add, ownership] {
                add->setDisabled(findCollection(ownership->refersTo)->names(document.scenario()).empty());
            });
    }
    menu.addSeparator();
    for (const std::string& list : lists) {
        QMenu* entries = menu.addMenu(Outline::wordsFor(list).title);
        QObject::connect(&menu, &QMenu::aboutToShow, entries, [&document, &dialogs, entries, list, show] {
            qDeleteAll(entries->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            for (const std::string& name : findCollection(list)->names(document.scenario())) {
                const Key entry{list, name};
                QMenu* actions = entries->addMenu(withoutMnemonic(QString::fromStdString(name)));
                actions->addAction(EntryDialogs::tr("&Show"), &dialogs, [show, entry] { show(entry); });
                addEntryActions(*actions, dialogs, entry);
            }
            entries->setEnabled(!entries->isEmpty());
        });
    }
}

} // namespace

/// With every list in it, one menu would be taller than a small screen.
void fillModelMenu(QMenu& menu, const Document& document, EntryDialogs& dialogs,
                   const std::function<void(const Key& entry)>& show) {
    const Lists routines{"scripts", "schedules", "spans", "one_offs"};
    const Lists towers{"towers", "floors", "connectors"};
    const Lists ofRules{"options", "tables"};
    const auto isIn = [](const Lists& lists, const Collection& list) {
        return std::ranges::count(lists, list.key) > 0;
    };
    Lists others;
    for (const Collection& list : collections())
        if (!isIn(routines, list) && !isIn(towers, list) && !isIn(ofRules, list))
            others.emplace_back(list.key);
    addLists(menu, others, document, dialogs, show);
    menu.addSeparator();
    addLists(*menu.addMenu(EntryDialogs::tr("&Routines")), routines, document, dialogs, show);
    addLists(*menu.addMenu(EntryDialogs::tr("To&wers")), towers, document, dialogs, show);
    addLists(*menu.addMenu(EntryDialogs::tr("&Options and tables")), ofRules, document, dialogs, show);
}

void addEntryActions(QMenu& menu, EntryDialogs& dialogs, const Key& entry) {
    menu.addAction(EntryDialogs::tr("D&uplicate…"), &dialogs,
                   [&dialogs, entry] { dialogs.duplicate(entry); });
    menu.addAction(EntryDialogs::tr("&Rename…"), &dialogs, [&dialogs, entry] { dialogs.rename(entry); });
    menu.addAction(EntryDialogs::tr("&Delete"), &dialogs, [&dialogs, entry] { dialogs.remove(entry); });
}

} // namespace workaday
