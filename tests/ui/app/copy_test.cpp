#include "support/window_fixture.h"
#include "ui/models/roles.h"
#include "ui/panels/text_table.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>

namespace workaday {
namespace {

class Copying : public Window {
protected:
    static void click(QTableView& table, int row, Qt::KeyboardModifiers keys) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, keys,
                          table.visualRect(table.model()->index(row, 0)).center());
    }
    static QStringList pasted() {
        return QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
    }
    static QStringList copyFrom(QTableView& table) {
        QGuiApplication::clipboard()->clear();
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        return pasted();
    }
    static std::set<std::size_t> selectedIn(const QTableView& table) {
        std::set<std::size_t> people;
        for (const QModelIndex& row : table.selectionModel()->selectedRows())
            people.insert(personAt(row).index());
        return people;
    }
    void playUntil(Time time) {
        document->playback().setSpeed(5 * kNormalSpeed);
        document->playback().setPlaying(true);
        ASSERT_TRUE(eventually([&] { return document->moment().time() > time; }));
        document->playback().setPlaying(false);
    }
};

TEST_F(Copying, SelectedPeopleStaySelectedThroughPlayAndSorting) {
    open({}, {1366, 768});
    PersonRows& table = rowsOf("overseer");
    click(table, 2, {});
    click(table, 4, Qt::ShiftModifier);
    click(table, 7, Qt::ControlModifier);
    click(table, 3, Qt::ControlModifier);
    EXPECT_EQ(document->selection(), Selection::following(PersonId(2)));
    table.sortByColumn(4, Qt::DescendingOrder);
    playUntil(at(1, 9));
    EXPECT_EQ(selectedIn(table), (std::set<std::size_t>{2, 4, 7}));

    const QStringList lines = copyFrom(table);
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[0], "Name\tDoing\tWhere\tfatigue\thunger\tsocial\tbacklog");
    const auto hungerIn = [&](int line) { return lines[line].section('\t', 4, 4).toDouble(); };
    EXPECT_TRUE(hungerIn(1) >= hungerIn(2) && hungerIn(2) >= hungerIn(3));
    const QString seventh = lines.filter(document->wording()->nameOf(PersonId(7))).value(0);
    EXPECT_NEAR(seventh.section('\t', 4, 4).toDouble(),
                document->moment().person(PersonId(7)).need(NeedId(1)), 0.006);

    QTest::keyClick(&table, Qt::Key_A, Qt::ControlModifier);
    playUntil(at(1, 11));
    EXPECT_EQ(copyFrom(table).size(), 301);
    document->select({.person = PersonId(50)});
    EXPECT_EQ(selectedIn(table), std::set<std::size_t>{50});
}

TEST_F(Copying, LogLinesStaySelectedAsNewOnesArrive) {
    open();
    seekAndWait(*document, at(1, 12));
    PersonRows& log = rowsOf("log");
    QStringList expected;
    for (int row = 1; row <= 3; ++row)
        expected << log.model()->index(row, 0).data().toString();
    click(log, 1, {});
    const Selection picked = document->selection();
    QTest::keyClick(&log, Qt::Key_Down, Qt::ShiftModifier);
    QTest::keyClick(&log, Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_EQ(document->selection(), picked);
    seekAndWait(*document, at(1, 14));
    EXPECT_GT(log.currentIndex().row(), 100);

    QContextMenuEvent request(QContextMenuEvent::Keyboard, {5, 5}, log.mapToGlobal(QPoint(5, 5)));
    QCoreApplication::sendEvent(log.viewport(), &request);
    const auto& menu = find<QMenu>(log);
    EXPECT_TRUE(menu.actions().contains(&find<QAction>(*window, "exportLogCsv")));
    QTest::keyClick(&find<QMenu>(log), Qt::Key_C);
    EXPECT_EQ(pasted(), expected);
}

TEST_F(Copying, WhatIsPastedHasNoFormulaAndTheLocalesNumbers) {
    open({"needs.\"@a\\tb\".activity=eat", "needs.\"@a\\tb\".start=[0.5, 0.5]"}, {1366, 768});
    PersonRows& table = rowsOf("overseer");
    click(table, 0, {});
    QLocale::setDefault(QLocale::German);
    find<QAction>(*window, "copy").trigger();
    QLocale::setDefault(QLocale::c());
    ASSERT_EQ(pasted().size(), 2);
    EXPECT_TRUE(pasted()[0].endsWith("\tbacklog\t'@a b"));
    EXPECT_TRUE(pasted()[1].endsWith("\t0,5"));

    auto& search = find<QLineEdit>(dock("overseer"));
    search.setFocus();
    search.setText("elm");
    search.selectAll();
    find<QAction>(*window, "copy").trigger();
    EXPECT_EQ(pasted(), QStringList{"elm"});
}

TEST_F(Copying, WithNoRowSelectedTheClipboardStays) {
    TextTable table("table", "Table");
    table.fill({"Figure", "Value"}, {{"trips", "12"}});
    QGuiApplication::clipboard()->setText("kept");
    QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(pasted(), QStringList{"kept"});
}

TEST_F(Copying, ALongHeadingIsCopiedWhole) {
    const QString heading = "The run in which every street by the river is closed to cars";
    TextTable table("table", "Table");
    table.fill({"Figure", heading}, {{"trips", "many"}});
    table.selectRow(0);
    EXPECT_EQ(copyFrom(table), (QStringList{"Figure\t" + heading, "trips\tmany"}));
}

} // namespace
} // namespace workaday
