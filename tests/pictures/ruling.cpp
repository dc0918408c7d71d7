// The pictures of the Rules workspace, on the egg hunt.
#include "pictures/studio.h"
#include "ui/panels/rules/rule_editor.h"
#include "ui/panels/tables/grounds_tree.h"
#include "ui/panels/tables/rule_graph.h"

namespace workaday {
namespace {

class Ruling : public Studio {
protected:
    void SetUp() override {
        showExample("egg-hunt", at(1, 9, 20));
        clickTab("Rules");
        settle();
    }

    /// It leaves the graph on show.
    void chooseInGraph(const QString& predicate) const {
        find<QTabBar>(dock("tables")).setCurrentIndex(1);
        settle();
        auto& graph = find<RuleGraph>(dock("tables"));
        graph.fitWhole();
        const auto box = std::ranges::find(graph.drawing().boxes, predicate, &GraphDrawing::Box::name);
        ASSERT_NE(box, graph.drawing().boxes.end());
        QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, graph.mapFromScene(box->rect.center()));
        settle();
    }
};

TEST_F(Ruling, Rules) {
    chooseInGraph("goal");
    find<QTabBar>(dock("tables")).setCurrentIndex(0);
    auto& editor = find<RuleEditor>(dock("rules"));
    editor.setFocus();
    ASSERT_TRUE(editor.find("not found"));
    editor.insertPlainText("not fuond");
    await([&] { return find<QLabel>(dock("rules"), "fault").text().contains("fuond"); });
    saveWindow();
}

TEST_F(Ruling, RuleTools) {
    QDockWidget& tables = dock("tables");
    tables.setFloating(true);
    tables.setGeometry({{0, 0}, kSize});
    chooseInGraph("goal");
    clickRow(rowsOf("tables"), 0);
    settle();
    for (QTreeWidgetItem* line :
         find<GroundsTree>(tables).findItems("pick(", Qt::MatchStartsWith | Qt::MatchRecursive))
        line->setExpanded(true);
    settle();
    saveWidget(tables);
}

} // namespace
} // namespace workaday
