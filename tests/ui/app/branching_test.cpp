#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "sim/run.h"
#include "support/dialogs.h"
#include "support/workspace_fixture.h"
#include "ui/app/files/file_menu.h"
#include "ui/document/run_list.h"
#include "ui/panels/compare/comparison_panel.h"
#include "ui/panels/compare/view_pair.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

#include <gmock/gmock.h>

namespace workaday {
namespace {

class Branching : public Workspaces {
protected:
    RunList& runs() const { return document->runs(); }
    void branchAt(Time time) const {
        seekAndWait(*document, time);
        QTest::mouseClick(&find<QToolButton>(*window, "branchButton"), Qt::LeftButton);
        ASSERT_TRUE(runStarts());
    }
    std::string savedRun(const std::vector<std::string>& settings, Time end) const {
        workaday::Run run(town(settings));
        run.advanceTo(end);
        saveRun(run.record(), folder.pathOf("saved.workaday"));
        return folder.pathOf("saved.workaday");
    }
    void openFile(const std::string& path) const {
        find<FileMenu>(*window).open(QString::fromStdString(path));
    }
};

TEST_F(Branching, AtNoonWithTheBacklogOffIdleTimeRisesInTheComparison) {
    seekAndWait(*document, at(3, 12));
    branchAt(at(2, 12));
    EXPECT_EQ(document->record().end(), at(2, 12));
    auto& backlog = find<QCheckBox>(dock("knobs"), "needs.backlog.enabled");
    QTest::mouseClick(&backlog, Qt::LeftButton, {}, {8, backlog.height() / 2});
    clickTab("Compare");
    auto& catchUp = find<QPushButton>(*window, "catchUp");
    ASSERT_TRUE(eventually([&] { return catchUp.isVisible(); }));
    QTest::mouseClick(&catchUp, Qt::LeftButton);

    ASSERT_TRUE(eventually([&] { return rowOf("shares", "Time: work").value(2) == "0.0 %"; }));
    const QStringList idle = rowOf("shares", "Time: idle");
    EXPECT_GT(idle[2].chopped(2).toDouble(), idle[1].chopped(2).toDouble() + 20);
    EXPECT_TRUE(idle[3].startsWith('+'));
    EXPECT_EQ(rowOf("differences", "backlog").mid(1), (QStringList{"on", "off"}));
    EXPECT_EQ(window->size(), kSize);
    const auto& panel = find<ComparisonPanel>(*window);
    ASSERT_TRUE(eventually([&] { return panel.comparison()->period.to == at(3, 12); }));
    // Until the longer period is summed up, the figures keep their own heading and cannot be exported.
    auto& length = find<QComboBox>(dock("comparison"), "period");
    length.setCurrentIndex(1);
    EXPECT_TRUE(panel.isOutdated());
    EXPECT_EQ(panel.periodInWords(), "Day 2, 12:00 to Day 3, 12:00");
    ASSERT_TRUE(eventually([&] { return !panel.isOutdated(); }));
    EXPECT_EQ(find<QLabel>(dock("comparison"), "periodStatus").text(), "Day 1, 06:00 to Day 3, 12:00");
    // The other run goes on with this one, and the list of runs knows.
    seekAndWait(*document, at(3, 13));
    EXPECT_TRUE(eventually([&] { return document->runs().endOf(0) == at(3, 13); }));
    ASSERT_TRUE(eventually([&] { return panel.comparison()->period.to == at(3, 13); }));
    const auto figures = parseCsv(bytesOf(exportTo("exportComparison", "figures.csv")));
    EXPECT_THAT(figures.front(),
                testing::ElementsAre("figure", "Original", "Branch 1", "difference", "from", "to"));
    EXPECT_THAT(std::vector(figures.back().end() - 2, figures.back().end()),
                testing::ElementsAre("1 06:00", "3 13:00"));

    clickTab("People");
    clickRow(find<QTableWidget>(*window, "changedPeople"), 1);
    const QString name = document->wording()->nameOf(document->selection().person);
    EXPECT_EQ(chart("otherDay").title, name + " in Original");
    EXPECT_EQ(chart("shownDay").title, name + " in Branch 1");
}

TEST_F(Branching, TheTwoViewsHaveOneCameraAndOneClockEvenPastTheOriginalsEnd) {
    branchAt(at(1, 12));
    document->edit({{"people", "head"}, "timetable"});
    clickTab("Compare");
    CityView* twin = find<ViewPair>(*window).twin();
    ASSERT_TRUE(twin);
    seekAndWait(*document, at(2, 9));
    ASSERT_TRUE(
        eventually([&] { return find<Captions>(twin->stage()).property("clock") == "Day 2, 09:00"; }));

    window->view().settleCamera();
    const QVector3D before = stage().eye();
    drag(*twin, {100, 100}, {200, 130});
    window->view().settleCamera();
    EXPECT_NE(stage().eye(), before);
    EXPECT_EQ(twin->stage().eye(), stage().eye());
    const QImage picture(QString::fromStdString(exportTo("exportWindow", "both.png")));
    const QPoint middle = twin->rect().center();
    EXPECT_EQ(picture.pixelColor(twin->mapTo(window.get(), middle)), twin->picture().pixelColor(middle));
    clickTab("Watch");
    EXPECT_FALSE(find<ViewPair>(*window).twin());
    EXPECT_TRUE(dock("overseer").isVisible());
}

TEST_F(Branching, ARunThatIsShownReachesAsFarAsItWasCompared) {
    branchAt(at(1, 12));
    clickTab("Compare");
    seekAndWait(*document, at(2, 9));
    ASSERT_TRUE(eventually([&] {
        const CityView* twin = find<ViewPair>(*window).twin();
        return twin && find<Captions>(twin->stage()).property("clock") == "Day 2, 09:00";
    }));
    clickTab("Watch");
    document->runs().show(0);
    ASSERT_TRUE(runStarts());
    ASSERT_GE(document->record().end(), at(2, 9));
    workaday::Run unbroken(town());
    unbroken.advanceTo(document->record().end());
    EXPECT_EQ(document->record().endMark(), unbroken.record().endMark());
}

TEST_F(Branching, ALargeCitysHeadsWaitToBeAskedFor) {
    open({"people.count=5001"}, kSize);
    find<QAction>(*window, "compareHeads").trigger();
    ASSERT_TRUE(eventually([&] { return find<QPushButton>(*window, "runHeads").isVisible(); }));
    EXPECT_TRUE(chart("needsHead").curves.empty());
    find<QPushButton>(*window, "runHeads").click();
    EXPECT_TRUE(eventually([&] { return !chart("needsHead").curves.empty(); }));
}

TEST_F(Branching, ADocksKeyLeadsToItAndThenClosesIt) {
    clickTab("Scenario");
    QTest::keyClick(&window->view(), Qt::Key_1, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return !dock("knobs").visibleRegion().isEmpty(); }));
    ASSERT_TRUE(dock("knobs").isAncestorOf(QApplication::focusWidget()));
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_1, Qt::ControlModifier);
    EXPECT_TRUE(dock("knobs").isHidden());
}

TEST_F(Branching, WithNoChangeItRepeatsTheOriginalAndItsKnobsFollow) {
    seekAndWait(*document, at(2, 6));
    document->edit({{"people", "walk_speed"}, 1.0});
    seekAndWait(*document, at(3, 0));
    const Mark original = document->record().endMark();
    branchAt(at(1, 15, 7));
    EXPECT_EQ(document->scenario(), town());
    seekAndWait(*document, at(3, 0));
    EXPECT_EQ(document->record().endMark(), original);
    EXPECT_EQ(document->scenario().people.walkSpeed, 1);
}

TEST_F(Branching, AChangeInThePastBranchesAndEveryStepCanBeUndone) {
    seekAndWait(*document, at(2, 0));
    seekAndWait(*document, at(1, 12));
    document->edit({{"needs", "hunger", "threshold"}, 0.3});
    ASSERT_TRUE(runStarts());
    seekAndWait(*document, at(1, 18));
    runs().rename(1, "hungry <b>");
    runs().show(0);
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(document->scenario(), town());
    EXPECT_EQ(now(), at(1, 18));
    EXPECT_EQ(document->record().end(), at(2, 0));
    runs().remove(1);
    EXPECT_EQ(runs().size(), 1);

    document->undoStack().undo();
    document->undoStack().undo();
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(runs().nameOf(runs().shown()), "hungry <b>");
    EXPECT_EQ(now(), at(1, 18));
    EXPECT_EQ(document->record().inputTimesBetween(at(1, 0), now()), std::vector{at(1, 12)});
    document->undoStack().setIndex(0);
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(runs().size(), 1);
    EXPECT_EQ(document->record().endMark().inputCount, 0);
}

TEST_F(Branching, ASavedBranchKeepsItsLooksAndWhatItHasInheritedUnlessThatIsOverruled) {
    seekAndWait(*document, at(1, 18));
    document->edit({{"needs", "backlog", "enabled"}, false});
    document->edit({{"people", "walk_speed"}, 1.0});
    seekAndWait(*document, at(1, 20));
    seekAndWait(*document, at(1, 12));
    document->edit({{"needs", "backlog", "enabled"}, true});
    ASSERT_TRUE(runStarts());
    document->edit({{"people", "avoidance"}, 0.25});
    const std::string path = exportTo("saveRun", "branch.workaday");
    const Scenario expected = town({"people.walk_speed=1", "people.avoidance=0.25"});
    seekAndWait(*document, at(1, 20));
    EXPECT_EQ(document->scenario(), expected);
    const std::uint64_t hash = document->record().endMark().hash;

    open({}, kSize);
    openFile(path);
    ASSERT_TRUE(eventually([&] { return now() == at(1, 12); }));
    seekAndWait(*document, at(1, 20));
    EXPECT_EQ(document->scenario(), expected);
    EXPECT_EQ(document->record().endMark().hash, hash);
}

TEST_F(Branching, AChangeThatRestartsKeepsTheBranchThatItWasMadeIn) {
    branchAt(at(1, 12));
    seekAndWait(*document, at(2, 0));
    for (const double seed : {2.0, 3.0}) {
        document->edit({{"seed"}, seed});
        ASSERT_TRUE(runStarts());
    }
    ASSERT_EQ(runs().size(), 3);
    EXPECT_EQ(runs().endOf(1), at(2, 0));
    EXPECT_EQ(document->moment().world().scenario().seed, 3);
    EXPECT_EQ(now(), at(1, 6));
}

TEST_F(Branching, ARunIsSavedAndOpenedAndGoesOnTheSame) {
    seekAndWait(*document, at(1, 12));
    document->edit({{"needs", "hunger", "threshold"}, 0.3});
    seekAndWait(*document, at(2, 3, 7));
    const std::string path = exportTo("saveRun", "mine v1.2") + ".workaday";
    seekAndWait(*document, at(3, 0));
    const Mark unbroken = document->record().endMark();

    open({}, kSize);
    openFile(path);
    ASSERT_TRUE(eventually([&] { return now() == at(2, 3, 7); }));
    EXPECT_EQ(window->windowTitle(), "mine v1.2.workaday[*] — Workaday");
    EXPECT_EQ(document->scenario(), town({"needs.hunger.threshold=0.3"}));
    seekAndWait(*document, at(3, 0));
    EXPECT_EQ(document->record().endMark(), unbroken);
}

TEST_F(Branching, ARunThatIsCutShortSaysSoAndAnotherFileIsRefused) {
    const std::string whole = bytesOf(savedRun({}, at(4, 0)));
    Dialogs dialogs;
    dialogs.expectMessage(QMessageBox::Ok);
    openFile(folder.write("text.workaday", "seed = 2"));
    ASSERT_TRUE(eventually([&] { return dialogs.areAnswered(); }));
    EXPECT_EQ(now(), at(1, 6));

    dialogs.expectMessage(QMessageBox::Ok);
    openFile(folder.write("short.workaday", whole.substr(0, whole.size() * 2 / 3)));
    ASSERT_TRUE(eventually([&] { return dialogs.areAnswered() && now() > at(2, 0); }));
    EXPECT_TRUE(dialogs.messages().front().contains("this is not a saved run"));
    EXPECT_TRUE(dialogs.messages().back().contains("has been opened that far"));
}

TEST_F(Branching, ASavedRunOfAnotherCityIsAddedAndCompared) {
    seekAndWait(*document, at(2, 0));
    document->select({.person = PersonId(200)});
    runs().add("small", openRun(savedRun({"people.count=20", "city.blocks=5"}, at(2, 0))));
    clickTab("Compare");
    ASSERT_TRUE(eventually([&] { return rowOf("differences", "").contains("20"); }));
    clickTab("People");
    EXPECT_EQ(chart("otherDay").title, "small has no such person");
    runs().show(1);
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(document->selection(), Selection{});
    ASSERT_TRUE(
        eventually([&] { return find<ViewPair>(*window).twin()->stage().crowd().figures().size() == 300; }));
}

TEST_F(Branching, ClosingAsksAboutABranchUntilItIsSaved) {
    branchAt(at(1, 12));
    seekAndWait(*document, at(1, 14));
    Dialogs dialogs;
    dialogs.expectMessage(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    exportTo("saveRun", "branch.workaday");
    EXPECT_TRUE(window->close());
}

TEST_F(Branching, ComparingHeadsIsOneClick) {
    action("compareHeads").trigger();
    ASSERT_TRUE(eventually([&] { return !chart("randomHead").curves.empty(); }));
    EXPECT_EQ(chart("needsHead").remark, "Departure peak: 11.3 %. Trips per person: 8.95");
    EXPECT_TRUE(chart("timetableHead").remark.startsWith("Departure peak: 100.0 %"));
    EXPECT_FALSE(find<Plot>(*window, "needsHead").visibleRegion().isEmpty());
}

} // namespace
} // namespace workaday
