// Goes through the whole window as someone would who has only a keyboard and a screen reader.
#include "scenario/reader.h"
#include "support/changing_city_fixture.h"
#include "ui/app/help/help_window.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/sweep_session.h"
#include "ui/models/people_model.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/scenario/section_fold.h"

#include <QAccessible>
#include <QButtonGroup>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QTextBrowser>

#include <set>

namespace workaday {
namespace {

QString describe(const QWidget& widget) {
    QStringList path;
    for (const QWidget* part = &widget; part && !part->isWindow(); part = part->parentWidget())
        if (const QString kind = QString(part->metaObject()->className()).section("::", -1);
            part == &widget || kind != "QWidget" || !part->objectName().isEmpty())
            path.prepend(part->objectName().isEmpty() ? kind : kind + '#' + part->objectName());
    return widget.window()->windowTitle() + ": " + path.join('/') + ' ' + widget.accessibleName() +
           widget.property("text").toString();
}

bool isBehindATab(const QWidget* widget) {
    while (widget && !widget->isWindow() && !qobject_cast<const QDockWidget*>(widget))
        widget = widget->parentWidget();
    return widget && !widget->isWindow() && widget->visibleRegion().isEmpty();
}

QList<QWidget*> shownIn(const QWidget& top) {
    QList<QWidget*> widgets = top.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return widget->window() != &top || !widget->isVisible(); });
    return widgets;
}

bool isControl(const QWidget& widget) {
    if (qobject_cast<const QLabel*>(&widget) && widget.focusPolicy() == Qt::ClickFocus)
        return false; // text that the mouse can select
    return widget.isEnabled() && widget.focusPolicy() != Qt::NoFocus && !widget.focusProxy();
}

bool hasName(QWidget& control) {
    // On Linux Qt gives a combo box's value as its name.
    if (qobject_cast<QComboBox*>(&control))
        return !control.accessibleName().isEmpty() ||
               std::ranges::count(control.window()->findChildren<QLabel*>(), &control, &QLabel::buddy) > 0;
    const QString name = QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name);
    return std::ranges::any_of(name, [](QChar letter) { return letter.isLetterOrNumber(); });
}

/// Tab stops at one of a group of choices, and the arrows go to the rest.
bool isReached(QWidget& control, const QSet<QWidget*>& stops) {
    const auto* button = qobject_cast<QAbstractButton*>(&control);
    const QList<QAbstractButton*> group = !button           ? QList<QAbstractButton*>()
                                          : button->group() ? button->group()->buttons()
                                          : button->autoExclusive()
                                              ? button->parent()->findChildren<QAbstractButton*>()
                                              : QList<QAbstractButton*>();
    return stops.contains(&control) ||
           std::ranges::any_of(group, [&](QAbstractButton* other) { return stops.contains(other); });
}

class Access : public ChangingCity {
protected:
    void TearDown() override {
        for (const QString& fault : faults)
            ADD_FAILURE() << fault.toStdString();
    }

    void checkMnemonics(const QString& where, const QStringList& texts) {
        QHash<QKeySequence, QString> taken;
        for (const QString& text : texts) {
            const QKeySequence key = QKeySequence::mnemonic(text);
            if (!key.isEmpty() && taken.contains(key))
                faults.insert("one mnemonic in " + where + ": " + taken[key] + " and " + text);
            taken[key] = text;
        }
    }
    static QStringList textsOf(const QList<QAction*>& actions) {
        QStringList texts;
        for (const QAction* action : actions)
            if (action->isVisible())
                texts.append(action->text());
        return texts;
    }

    /// Returns the entries that open a dialog.
    QList<QPointer<QAction>> checkMenu(QMenu& menu) {
        emit menu.aboutToShow();
        checkMnemonics(menu.title(), textsOf(menu.actions()));
        QList<QPointer<QAction>> asking;
        for (QAction* action : menu.actions()) {
            if (action->menu())
                asking += checkMenu(*action->menu());
            else if (action->text().endsWith(u'…'))
                asking.append(action);
        }
        return asking;
    }

    /// What is on show now.
    void check(QWidget& top) {
        QCoreApplication::processEvents();
        QList<QPointer<QWidget>> controls;
        QStringList texts = &top == window.get() ? textsOf(window->menuBar()->actions()) : QStringList();
        for (QWidget* widget : shownIn(top)) {
            if (isControl(*widget) && !isBehindATab(widget))
                controls.append(widget);
            if (const auto* button = qobject_cast<QAbstractButton*>(widget))
                texts.append(button->text());
            if (const auto* label = qobject_cast<QLabel*>(widget); label && label->buddy())
                texts.append(label->text());
            if (widget->contextMenuPolicy() == Qt::ActionsContextMenu)
                checkMnemonics(describe(*widget), textsOf(widget->actions()));
        }
        checkMnemonics(top.windowTitle(), texts);

        QSet<QWidget*> stops;
        // A field can have several stops, and a page one for each link, so meeting one again is no full
        // round.
        for (int repeats = 0; repeats < (qobject_cast<QTextBrowser*>(top.focusWidget()) ? 200 : 8);) {
            QTest::keyClick(top.focusWidget() ? top.focusWidget() : &top, Qt::Key_Tab);
            repeats = stops.contains(top.focusWidget()) ? repeats + 1 : 0;
            stops.insert(top.focusWidget());
            if (isBehindATab(top.focusWidget()))
                faults.insert("Tab stops out of sight, at " + describe(*top.focusWidget()));
        }
        const auto missed = std::ranges::count_if(controls, [&](QWidget* control) {
            return control && control->isVisible() && !isReached(*control, stops);
        });
        const bool isTrapped = missed > 0 && [&] {
            const QWidget* before = top.focusWidget();
            QTest::keyClick(top.focusWidget(), Qt::Key_Tab);
            return top.focusWidget() == before;
        }();
        if (isTrapped)
            faults.insert("Tab cannot leave " + describe(*top.focusWidget()));
        for (QWidget* control : controls) {
            if (control && !hasName(*control))
                faults.insert("no name for " + describe(*control));
            if (control && !isTrapped && control->isVisible() && !isReached(*control, stops))
                faults.insert("Tab does not reach " + describe(*control));
        }
        checked += controls.size();
    }

    /// And each page of the tabs within that part.
    void checkPages(QWidget& part, QList<QTabBar*> turned = {}) {
        QCoreApplication::processEvents();
        const QList<QTabBar*> bars = part.findChildren<QTabBar*>();
        const auto bar = std::ranges::find_if(
            bars, [&](QTabBar* found) { return found->isVisible() && !turned.contains(found); });
        if (bar == bars.end())
            return check(*part.window());
        turned.append(*bar);
        for (int tab = (*bar)->count(); tab-- > 0;) {
            if (!(*bar)->isTabVisible(tab))
                continue;
            (*bar)->setCurrentIndex(tab);
            checkPages(part, turned);
        }
    }

    void checkDock(QDockWidget& shown) {
        const bool wasOpen = !shown.isHidden();
        if (!wasOpen)
            shown.toggleViewAction()->trigger();
        shown.raise();
        QCoreApplication::processEvents();
        Errand::settleAllOf(shown);
        checkPages(shown);
        // The entries of one list have the same form, so the first stands for all.
        std::set<Key> lists;
        for (SectionFold* fold : shown.findChildren<SectionFold*>()) {
            Key list = fold->table();
            if (list.size() == 2 && list.front() != "heads")
                list.resize(1);
            if (fold->isVisible() && lists.insert(list).second)
                fold->setOpen(true);
        }
        if (!lists.empty()) {
            check(*window);
            for (SectionFold* fold : shown.findChildren<SectionFold*>())
                fold->setOpen(false);
        }
        shown.setVisible(wasOpen);
    }

    void checkWorkspaces() {
        auto& workspaces = find<WorkspaceBar>(*window);
        QSet<QDockWidget*> seen;
        const QList<QDockWidget*> docks = window->findChildren<QDockWidget*>();
        for (int workspace = workspaces.count(); workspace-- > 0;) {
            workspaces.setCurrentIndex(workspace);
            for (QDockWidget* shown : docks) {
                if (seen.contains(shown) || (shown->isHidden() && workspace > 0))
                    continue;
                seen.insert(shown);
                checkDock(*shown);
            }
        }
        EXPECT_EQ(seen.size(), docks.size());
    }

    QList<QPointer<QAction>> checkMenus() {
        QList<QPointer<QAction>> asking;
        for (const QAction* title : window->menuBar()->actions())
            asking += checkMenu(*title->menu());
        return asking;
    }

    /// Returns the titles of those that opened. The dialog for files is Qt's own or the desktop's.
    QStringList checkDialogs(const QList<QPointer<QAction>>& asking) {
        QStringList titles;
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            if (!qobject_cast<QFileDialog*>(dialog) && !titles.contains(dialog->windowTitle())) {
                titles.append(dialog->windowTitle());
                activate(*dialog);
                checkPages(*dialog);
            }
            dialog->reject();
        });
        user.start(1);
        for (QAction* entry : asking) {
            if (entry && entry->isEnabled() && entry->isVisible())
                entry->trigger();
            EXPECT_TRUE(eventually([] { return !QApplication::activeModalWidget(); }));
        }
        activate(*window);
        return titles;
    }

    static void activate(QWidget& top) {
        top.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&top, 60'000));
    }
    void openExample(const char* name, const std::vector<Setting>& settings, Time time) {
        openAt(loadScenario(name, settings), time);
        document->followSomeone();
        document->settle();
    }

    std::set<QString> faults;
    qsizetype checked = 0;
};

TEST_F(Access, TheWalkFindsWhatItLooksFor) {
    QWidget top;
    auto* nameless = new QLineEdit(&top);
    auto* unreachable = new QLineEdit(&top);
    new QPushButton("Sound", &top);
    unreachable->setAccessibleName("Far");
    unreachable->setFocusPolicy(Qt::ClickFocus);
    top.show();
    activate(top);
    check(top);
    QMenu menu("Sheep");
    menu.addAction("&Count");
    menu.addAction("&clip");
    checkMenu(menu);
    EXPECT_EQ(std::exchange(faults, {}), (std::set<QString>{"no name for " + describe(*nameless),
                                                            "Tab does not reach " + describe(*unreachable),
                                                            "one mnemonic in Sheep: &Count and &clip"}));
}

TEST_F(Access, TabMarksTheControlThatItReaches) {
    openAt(town({"people.count=20"}), at(1, 9));
    QWidget top;
    auto* button = new QPushButton("Sound", &top);
    auto* list = new QListWidget(&top);
    list->move(0, 40);
    top.show();
    activate(top);
    button->setFocus();
    const auto isMarked = [&] {
        return list->grab().toImage().pixelColor(1, 20) == list->palette().link().color();
    };
    button->hide(); // which passes the focus on
    EXPECT_FALSE(isMarked());
    button->show();
    button->setFocus();
    QTest::keyClick(button, Qt::Key_Tab);
    EXPECT_TRUE(isMarked());
    QTest::keyClick(list, Qt::Key_Tab);
    EXPECT_FALSE(isMarked());
}

TEST_F(Access, ADockThatGoesBehindATabGivesUpTheFocus) {
    openAt(town({"people.count=20"}), at(1, 9));
    auto& backlog = find<QCheckBox>(dock("knobs"), "needs.backlog.enabled");
    backlog.setFocus();
    ASSERT_TRUE(backlog.hasFocus());
    dock("scenario").raise();
    EXPECT_TRUE(eventually([&] { return !backlog.hasFocus(); }));
}

TEST_F(Access, AListThatWasReachedByKeysKeepsItsLetters) {
    openAt(town({"people.count=20"}), at(1, 9));
    auto& speed = find<QComboBox>(*window, "speed");
    speed.setFocus(Qt::ShortcutFocusReason);
    QTest::keyClick(window->windowHandle(), Qt::Key_F);
    EXPECT_EQ(speed.currentText(), "Fastest");
    EXPECT_FALSE(document->selection().isFollowing);
    speed.clearFocus();
    speed.setFocus(Qt::MouseFocusReason);
    QTest::keyClick(window->windowHandle(), Qt::Key_F);
    EXPECT_TRUE(document->selection().isFollowing);
}

TEST_F(Access, EnterUsesAToolInTheMiddleOfTheView) {
    openAt(town({"people.count=20"}), at(1, 9));
    CityView& view = window->view();
    view.settleCamera();
    view.clearFocus();
    view.setFocus(Qt::ShortcutFocusReason);
    find<Builder>(*window).setTool(Tool::Demolish);
    const auto editCount = [&] { return document->scenario().cityEdits.size(); };
    // A drag, from one press to the next.
    QTest::keyClick(&view, Qt::Key_Return, Qt::ShiftModifier);
    for (int step = 0; step < 5; ++step)
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            QTest::keyClick(&view, key);
    view.settleCamera();
    QTest::keyClick(&view, Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return editCount() == 1; }));
    EXPECT_EQ(document->scenario().cityEdits.front().action, CityEdit::Action::Clear);
}

TEST_F(Access, ACityWithRoadsAndRulesAndEveryDialog) {
    openExample("egg-hunt", {{"people.count=40"}}, at(1, 9, 5));
    checkWorkspaces();
    EXPECT_GE(checkDialogs(checkMenus()).size(), 10);
    for (const auto modifiers : {Qt::NoModifier, Qt::ControlModifier}) {
        QTest::keyClick(window.get(), Qt::Key_F1, modifiers);
        ASSERT_TRUE(eventually([] { return dynamic_cast<HelpWindow*>(QApplication::activeWindow()); }));
        QWidget& help = *QApplication::activeWindow();
        check(help);
        help.close();
        activate(*window);
    }
    action("takeTour").trigger();
    check(*window);
    EXPECT_GT(checked, 1000);
}

TEST_F(Access, ATowerWithRoutinesAndASelectedPlace) {
    openExample("highrise", {{"people.count=40"}}, at(1, 8, 30));
    checkWorkspaces();
    document->select({.place = world().population().particularsOf(PersonId(0)).home});
    checkDock(dock("inspector"));
    checkMenus();
    EXPECT_GT(checked, 1000);
}

TEST_F(Access, AModelWithConsiderations) {
    openExample("curves", {{"people.count=20"}}, at(1, 17));
    for (const char* name : {"inspector", "scenario", "trial"})
        checkDock(dock(name));
    EXPECT_GT(checked, 200);
}

TEST_F(Access, PanelsThatHaveResultsToShow) {
    openAt(town({"people.count=20", "experiment.days=1", R"(experiment.vary=["people.count=10,20"])",
                 R"(city.edits=["demolish at 30,30"])"}),
           at(1, 12));
    QGuiApplication::clipboard()->setText("time,sleep\n02:00,0.9\n03:00,0.8\n");
    action("pasteTarget").trigger();
    action("runSweep").trigger();
    ASSERT_TRUE(eventually([&] { return action("exportResults").isEnabled(); }));
    ASSERT_TRUE(eventually([&] { return !find<SweepSession>(*window).isRunning(); }));
    action("branch").trigger();
    ASSERT_TRUE(runStarts());
    seekTo(at(1, 14));
    action("findRules").trigger();
    find<QListWidget>(dock("edits")).setCurrentRow(0);
    checkWorkspaces();
    checkMenus();
    EXPECT_GT(checked, 1000);
}

TEST_F(Access, TheHeadingsOfSixNeedsFitASmallScreen) {
    openExample("state-fair", {{"people.count=300"}}, at(1, 9, 10));
    const QTableView& table = rowsOf("overseer");
    const QFontMetrics metrics = table.fontMetrics();
    const QStringList widestLines{"hunger", "room", "games", "amuse-", "music", "shop-"};
    for (int need = 0; need < widestLines.size(); ++need)
        EXPECT_GE(table.columnWidth(FirstNeedColumn + need),
                  metrics.horizontalAdvance(widestLines[need]) + 2);
    EXPECT_GE(table.horizontalHeader()->height(), 2 * metrics.height());
    EXPECT_LE(table.horizontalHeader()->length(), table.viewport()->width());
}

TEST_F(Access, AnOpenMenuKeepsLettersFromTheWindowsShortcuts) {
    openAt(town({"people.count=20"}), at(1, 9));
    auto& menu = find<QMenu>(*window, "experiment");
    menu.popup(window->geometry().center());
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&menu));
    QTest::keyClick(menu.windowHandle(), Qt::Key_F);
    EXPECT_FALSE(document->selection().isFollowing);
    ASSERT_NE(menu.activeAction(), nullptr);
    EXPECT_EQ(menu.activeAction()->text(), "&Fit to a day");
    menu.close();
}

} // namespace
} // namespace workaday
