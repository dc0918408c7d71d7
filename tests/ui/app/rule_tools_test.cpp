// The Tables and Query docks.
#include "scenario/reader.h"
#include "scenario/rule_vocabulary.h"
#include "support/export_fixture.h"
#include "ui/document/picked_set.h"
#include "ui/models/roles.h"
#include "ui/panels/query/query_panel.h"
#include "ui/panels/rules/rule_editor.h"
#include "ui/panels/tables/grounds_tree.h"
#include "ui/panels/tables/predicate_list.h"
#include "ui/panels/tables/rule_graph.h"
#include "ui/panels/tables/rule_tables_panel.h"
#include "ui/scene/overlays/picked_set_marks.h"

#include <QClipboard>
#include <QListWidget>
#include <QTabBar>
#include <QToolButton>
#include <QtTest/QAbstractItemModelTester>

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;

constexpr const char* kRules = R"(rules.text=table seen(who: person, debt: number, note: text).
add seen(P, -number(P) / 8, "=1+1") if person(P), clock(1, 8, Minute), number(P) = Minute.
keenest(P, Home) if best{P by -Debt where seen(P, Debt, _)}, home(P, Home).
)";

class RuleTools : public Exporting {
protected:
    void start(const char* name, const std::vector<std::string>& settings, Time time) {
        open(settings, {1366, 768});
        seekAndWait(*document, time);
        dock(name).toggleViewAction()->trigger();
        dock(name).raise();
        new QAbstractItemModelTester(rowsOf(name).model(),
                                     QAbstractItemModelTester::FailureReportingMode::Warning, &rowsOf(name));
        ASSERT_TRUE(eventually([&] { return !dock(name).widget()->visibleRegion().isEmpty(); }));
        document->rota().refreshAll();
        settle();
    }
    void settle() const { Errand::settleAllOf(*window); }
    RuleTablesPanel& tables() const { return find<RuleTablesPanel>(*window); }
    QueryPanel& query() const { return find<QueryPanel>(*window); }
    QString labelIn(const char* dockName, const char* name) const {
        return find<QLabel>(dock(dockName), name).text();
    }

    static std::string linesOf(QTreeWidget& tree) {
        QStringList lines;
        for (QTreeWidgetItemIterator item(&tree); *item; ++item)
            lines.append((*item)->text(0));
        return lines.join('\n').toStdString();
    }
    static QTreeWidgetItem& lineOf(const QTreeWidget& tree, const QString& start) {
        const QList<QTreeWidgetItem*> found = tree.findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive);
        if (found.isEmpty())
            throw std::logic_error("no line begins with " + start.toStdString());
        return *found.front();
    }
};

TEST_F(RuleTools, ATableFollowsThePlayheadAndIsSortedFilteredCopiedAndSaved) {
    start("tables", {"people.count=20", kRules}, at(1, 8, 5));
    PersonRows& rows = rowsOf("tables");
    const QAbstractItemModel& model = *rows.model();
    EXPECT_EQ(labelIn("tables", "title"), "seen");
    EXPECT_EQ(model.rowCount(), 5);
    EXPECT_EQ(lineOf(find<PredicateList>(tables()), "home").text(1), "20");

    seekAndWait(*document, at(1, 8, 12));
    rows.sortByColumn(1, Qt::AscendingOrder);
    settle();
    ASSERT_EQ(model.rowCount(), 12);
    EXPECT_THAT(labelIn("tables", "status").toStdString(), HasSubstr("Day 1, 08:12:00 · "));
    const QString name = document->wording()->nameOf(PersonId(11));
    clickRow(rows, 0);
    EXPECT_EQ(document->selection().person, PersonId(11));
    settle();
    EXPECT_THAT(linesOf(find<GroundsTree>(tables())), HasSubstr("line 2 put it there on day 1 08:11:00"));
    rows.copy();
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "who\tdebt\tnote\n" + name + "\t-1.375\t'=1+1\n");

    find<QLineEdit>(tables(), "filter").setText(name.toUpper());
    settle();
    EXPECT_EQ(labelIn("tables", "count"), "1 of 12");
    EXPECT_EQ(bytesOf(exportTo("exportRuleTable", "seen.csv")),
              "who,who_name,debt,note\r\n11," + name.toStdString() + ",-1.375,'=1+1\r\n");

    document->playback().setSpeed(120);
    document->playback().setPlaying(true);
    EXPECT_TRUE(eventually([&] { return tables().view()->time() > at(1, 8, 13); }));
    window->tabifyDockWidget(&dock("tables"), &dock("overseer"));
    dock("overseer").raise();
    ASSERT_TRUE(eventually([&] { return tables().visibleRegion().isEmpty(); }));
    seekAndWait(*document, at(1, 7));
    settle();
    EXPECT_GT(tables().view()->time(), at(1, 8, 13)) << "it does nothing while it is hidden";
    document->replace(town({"people.count=3"}));
    dock("tables").raise();
    EXPECT_TRUE(eventually([&] { return labelIn("tables", "title") == "at" && model.rowCount() == 3; }));
}

TEST_F(RuleTools, AClickInTheGraphShowsATableWhoseGroundsOpenFurther) {
    start("tables", {"people.count=20", kRules}, at(1, 8, 3));
    find<QTabBar>(tables()).setCurrentIndex(1);
    auto& graph = find<RuleGraph>(tables());
    QCoreApplication::processEvents();
    graph.fitWhole();
    const auto box = std::ranges::find(graph.drawing().boxes, QString("keenest"), &GraphDrawing::Box::name);
    ASSERT_NE(box, graph.drawing().boxes.end());
    QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, graph.mapFromScene(box->rect.center()));
    settle();
    PersonRows& rows = rowsOf("tables");
    ASSERT_EQ(rows.model()->rowCount(), 1);
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {},
                      rows.visualRect(rows.model()->index(0, 1)).center());
    EXPECT_EQ(document->selection().place, document->moment().person(PersonId(2)).particulars().home);

    settle();
    auto& grounds = find<GroundsTree>(tables());
    const Wording& wording = *document->wording();
    EXPECT_THAT(linesOf(grounds),
                HasSubstr(("The best of 3, with their scores\n0.25  ✓ " + wording.nameOf(PersonId(2)) +
                           "\n0.125  " + wording.nameOf(PersonId(1)))
                              .toStdString()));
    EXPECT_THAT(linesOf(grounds), testing::Not(HasSubstr("08:02:00")));
    lineOf(grounds, "seen(").setExpanded(true);
    settle();
    EXPECT_THAT(linesOf(grounds), HasSubstr("line 2 put it there on day 1 08:02:00"));
}

TEST_F(RuleTools, AnswersArePickedAsASetUntilEveryoneIsShownAgain) {
    start("query", {"people.count=60"}, at(1, 12, 10));
    std::vector<PersonId> hungry;
    for (const PersonId person : document->moment().everyone())
        if (document->moment().person(person).need(findNamed(document->scenario().needs, "hunger")) > 0.6)
            hungry.push_back(person);
    ASSERT_GT(hungry.size(), 1);
    ASSERT_LT(hungry.size(), 50);

    query().rememberIn(&remembered);
    auto& samples = find<QListWidget>(query());
    QTest::mouseClick(samples.viewport(), Qt::LeftButton, {},
                      samples.visualItemRect(samples.item(0)).center());
    settle();
    const QAbstractItemModel& overseer = *rowsOf("overseer").model();
    ASSERT_EQ(overseer.rowCount(), hungry.size());
    for (int row = 0; const PersonId person : hungry) {
        EXPECT_EQ(personAt(overseer.index(row, 0)), person);
        EXPECT_EQ(personAt(rowsOf("query").model()->index(row++, 0)), person);
    }
    EXPECT_THAT(linesOf(find<GroundsTree>(query())), HasSubstr("It answers the question."));
    EXPECT_EQ(remembered.value("query/earlier").toStringList(),
              QStringList{"need(P, hunger, Level), Level > 0.6"});
    window->view().settleCamera();
    EXPECT_TRUE(stage().property("marks").value<SketchLayer*>()->isShown());
    EXPECT_EQ(pickedSetMarks(*document, stage().crowd().figures(), {}, stage().eye())->boxes.size(),
              hungry.size());

    seekAndWait(*document, at(1, 12, 30));
    EXPECT_EQ(labelIn("query", "status"), "Asked at Day 1, 12:10:00. The playhead has moved.");
    action("ask").trigger();
    settle();
    EXPECT_EQ(labelIn("query", "status"), "Asked at Day 1, 12:30:00.");
    find<QToolButton>(*window, "showEveryone").click();
    EXPECT_EQ(overseer.rowCount(), 60);
    window->view().settleCamera();
    EXPECT_FALSE(stage().property("marks").value<SketchLayer*>()->isShown());

    query().ask("person(P), need(P, hungr, Level)");
    settle();
    EXPECT_THAT(labelIn("query", "trouble").toStdString(),
                testing::AllOf(HasSubstr("Line 1, column 20"), HasSubstr("hunger")));
    EXPECT_EQ(find<RuleEditor>(query()).faultyPart().selectedText(), "hungr");

    query().ask("person(P)");
    settle();
    ASSERT_NE(document->pickedSet().members(), nullptr);
    document->replace(town({"people.count=5"}));
    EXPECT_TRUE(eventually([&] { return overseer.rowCount() == 5; }));
    EXPECT_EQ(document->pickedSet().members(), nullptr);
}

TEST(GraphDrawing, KeepsTheEggHuntsBoxesApartAndItsArrowsOffThem) {
    const Scenario scenario = loadScenario("egg-hunt", {});
    const rules::Program program = rules::compile(vocabularyOf(scenario), scenario.rules.text);
    const RuleOutline outline(program);
    for (const Qt::Orientation flow : {Qt::Horizontal, Qt::Vertical}) {
        const GraphDrawing drawing(outline, program, QFontMetricsF(QFont()), flow);
        ASSERT_GT(drawing.boxes.size(), 30);
        for (const GraphDrawing::Box& box : drawing.boxes) {
            EXPECT_TRUE(drawing.bounds.contains(box.rect));
            EXPECT_EQ(std::ranges::count_if(
                          drawing.boxes, [&](const auto& other) { return other.rect.intersects(box.rect); }),
                      1);
        }
        for (const GraphDrawing::Arrow& arrow : drawing.arrows) {
            const QPointF way = arrow.line.currentPosition() - arrow.line.pointAtPercent(0);
            EXPECT_TRUE(arrow.link.isForNextTick || (flow == Qt::Horizontal ? way.x() : way.y()) > 0);
            for (int step = 1; step < 40; ++step)
                EXPECT_TRUE(std::ranges::none_of(
                    drawing.boxes, [point = arrow.line.pointAtPercent(step / 40.0)](const auto& box) {
                        return box.rect.contains(point);
                    }));
        }
    }
}

} // namespace
} // namespace workaday
