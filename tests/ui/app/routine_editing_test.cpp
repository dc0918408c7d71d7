#include "scenario/reader.h"
#include "support/workspace_fixture.h"
#include "ui/document/colours.h"
#include "ui/panels/controls/day_strip.h"
#include "ui/panels/controls/step_row.h"
#include "ui/panels/scenario/parameter_row.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QToolButton>

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::HasSubstr;
using Texts = std::vector<std::string>;

constexpr std::string_view kRoutine = R"(
[people]
count = 20
head = "routine"
schedule = "clerk"
[scripts.lunch]
steps = ["remember eat", "go target", "do eat for 20-30", "pay"]
[schedules.clerk]
[schedules.other]
[spans.desk]
schedule = "clerk"
hours = [8, 16]
days = ["mon", "tue", "wed", "thu", "fri"]
activity = "work"
[spans.weekend]
schedule = "clerk"
hours = [10, 16]
days = ["sat", "sun"]
activity = "company"
[spans.evening]
schedule = "clerk"
hours = [16, 20]
free = true
[spans.night]
schedule = "clerk"
hours = [23, 6]
days = ["mon", "sun"]
activity = "sleep"
[one_offs.noon]
schedule = "clerk"
at = 12
chance = 0.5
script = "lunch"
)";

/// Every change is a click or a key, as a user would make it.
class RoutineEditing : public Workspaces {
protected:
    void SetUp() override {
        open({}, kSize);
        document->replace(readScenario(kRoutine, "routine"));
        ASSERT_TRUE(runCatchesUp());
        clickTab("Scenario");
    }

    [[nodiscard]] bool runCatchesUp() const {
        return eventually([&] {
            return !document->playback().isRestarting() &&
                   document->moment().world().scenario() == document->scenario();
        });
    }
    template <typename Widget>
    Widget& part(const QString& name) const {
        return find<Widget>(dock("scenario"), name);
    }
    void click(const QString& button) const {
        ASSERT_TRUE(part<QToolButton>(button).isVisible()) << button.toStdString();
        QTest::mouseClick(&part<QToolButton>(button), Qt::LeftButton);
        QCoreApplication::processEvents();
    }
    static QWidget& dialog() {
        if (!eventually([] { return QApplication::activeModalWidget() != nullptr; }))
            throw std::logic_error("no dialog has opened");
        return *QApplication::activeModalWidget();
    }
    void typeName(const QString& name) const {
        auto& field = find<QLineEdit>(dialog());
        QTest::keyClicks(&field, name);
        QTest::keyClick(&field, Qt::Key_Return);
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        ASSERT_TRUE(runCatchesUp());
    }
    void add(const QString& list, const QString& name) const {
        click("add:" + list);
        typeName(name);
    }
    static void choose(QComboBox& box, const QString& text) {
        const int index = box.findText(text);
        ASSERT_GE(index, 0) << text.toStdString();
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(index, 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }
    static void type(QDoubleSpinBox& field, const QString& number) {
        field.selectAll();
        QTest::keyClicks(&field, number);
        QTest::keyClick(&field, Qt::Key_Return);
    }
    /// Into the last of the row's fields.
    void type(const QString& key, const QString& number) const {
        type(*part<ParameterRow>("row:" + key).findChildren<QDoubleSpinBox*>().back(), number);
    }
    static std::string shownBy(const QLabel& label) {
        return label.isVisible() ? label.text().toStdString() : "";
    }
    std::string troubleAt(const QString& key) const {
        return shownBy(find<QLabel>(part<ParameterRow>("row:" + key), "trouble"));
    }

    void saveAs(const std::string& name) const {
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] {
            if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                find<QLineEdit>(*files, "fileNameEdit").setText(QString::fromStdString(folder.pathOf(name)));
                static_cast<QDialog*>(files)->accept();
            }
        });
        user.start(20);
        QTest::keyClick(window.get(), Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    }

    QList<StepRow*> steps() const { return dock("scenario").findChildren<StepRow*>(); }
    void setStep(int index, const QString& verb, const QString& name = {}) const {
        choose(find<QComboBox>(*steps().at(index), "verb"), verb);
        if (!name.isEmpty())
            choose(find<QComboBox>(*steps().at(index), "name"), name);
    }
    Texts script() const { return document->scenario().scripts[ScriptId(0)].steps; }
    std::string draftTrouble() const { return shownBy(part<QLabel>("draft")); }

    DayStrip& strip() const { return part<DayStrip>("strip:clerk"); }
    QPoint pointAt(double hour, int lower = 0) const {
        return {qRound(strip().boxOf({}).left()) + 8, qRound(strip().yOf(hour * 60)) + lower};
    }
    void dragHours(double from, double to) const { drag(strip(), pointAt(from), pointAt(to)); }
    const ScheduleSpan& span(const std::string& name) const {
        return document->scenario().spans[findNamed(document->scenario().spans, name)];
    }
    int undoSteps() const { return document->undoStack().count(); }
};

TEST_F(RoutineEditing, EachChangeToAScriptIsOneStep) {
    click("section:scripts.lunch");
    const Texts original = script();
    QTest::mouseClick(steps()[1], Qt::LeftButton, {}, {2, 2});
    click("add");
    setStep(2, "queue");
    type(find<QDoubleSpinBox>(*steps()[3], "least"), "45");
    find<QCheckBox>(*steps()[4]).click();
    type(find<QDoubleSpinBox>(*steps()[4], "amount"), "7,5");
    EXPECT_EQ(script(), (Texts{"remember eat", "go target", "queue", "do eat for 45", "pay 7.5"}));
    type(find<QDoubleSpinBox>(*steps()[3], "most"), "5000");
    EXPECT_THAT(draftTrouble(), HasSubstr("0 to 1440"));

    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    QTest::mouseClick(steps()[4], Qt::LeftButton, {}, {2, 2});
    click("up");
    QTest::keyClick(window->focusWidget(), Qt::Key_Up, Qt::ControlModifier);
    EXPECT_EQ(script(), (Texts{"remember eat", "go target", "pay 7.5", "queue", "do eat for 45"}));
    click("down");
    click("remove");
    EXPECT_EQ(script(), (Texts{"remember eat", "go target", "queue", "do eat for 45"}));
    EXPECT_EQ(undoSteps(), 9);
    EXPECT_TRUE(runCatchesUp());

    document->undoStack().setIndex(0);
    EXPECT_EQ(script(), original);
    EXPECT_EQ(find<QComboBox>(*steps()[3], "verb").currentText(), "pay");
}

TEST_F(RoutineEditing, ARefusedScriptStaysAsADraftUntilItIsValid) {
    click("section:scripts.lunch");
    const Texts original = script();
    setStep(3, "run");
    EXPECT_THAT(draftTrouble(), HasSubstr("would run itself"));
    setStep(3, "repeat");
    EXPECT_THAT(draftTrouble(), HasSubstr("would never end"));
    setStep(2, "mend");
    EXPECT_THAT(draftTrouble(), HasSubstr("the loop would take no time"));
    click("discard");
    EXPECT_EQ(find<QComboBox>(*steps()[2], "verb").currentText(), "do");

    setStep(1, "reserve");
    document->edit({{"people", "walk_speed"}, 2.0});
    EXPECT_THAT(draftTrouble(), HasSubstr("must come just before \"go\""));
    EXPECT_EQ(script(), original);
    setStep(2, "go", "to the target");
    EXPECT_EQ(draftTrouble(), "");
    EXPECT_EQ(script(), (Texts{"remember eat", "reserve", "go target", "pay"}));
}

TEST_F(RoutineEditing, ADraftOutlastsBuildingTheGateThatItLacks) {
    click("section:scripts.lunch");
    setStep(3, "leave");
    EXPECT_THAT(draftTrouble(), HasSubstr("without a gate"));
    add("activities", "away");
    add("places", "station");
    choose(part<QComboBox>("places.station.role"), "gate");
    click("section:scripts.lunch");
    EXPECT_EQ(script().back(), "pay");
    click("apply");
    EXPECT_EQ(script().back(), "leave");
    EXPECT_EQ(draftTrouble(), "");
}

TEST_F(RoutineEditing, TheStripShowsTheChosenDay) {
    click("section:schedules.clerk");
    const auto labels = [&] {
        QStringList all;
        for (const auto* items : {&strip().sheet().bars, &strip().sheet().pins})
            for (const DaySheet::Item& item : *items)
                all.append(item.label);
        return all.join(", ").toStdString();
    };
    EXPECT_EQ(labels(), "night, desk, evening, night, 50 % noon");
    const auto colour = [&](const char* activity) {
        return colourOf(statusOf(findNamed(document->scenario().activities, activity)), document->scenario());
    };
    const QImage picture = strip().grab().toImage();
    EXPECT_EQ(picture.pixelColor(pointAt(0.5)), colour("sleep"));
    EXPECT_EQ(picture.pixelColor(pointAt(9)), colour("work"));
    EXPECT_EQ(strip().sheet().pins.front().colour, colour("eat"));
    choose(part<QComboBox>("day:clerk"), "Saturday");
    EXPECT_EQ(labels(), "weekend, evening, 50 % noon");
}

TEST_F(RoutineEditing, ADragIsOneLiveStepAndStopsAtANeighbour) {
    seekAndWait(*document, at(1, 12));
    click("section:schedules.clerk");
    QTest::mousePress(&strip(), Qt::LeftButton, {}, pointAt(18));
    QTest::mouseMove(&strip(), pointAt(18.5));
    EXPECT_EQ(span("evening").hours, (Span{16.5, 20.5}));
    QTest::mouseMove(&strip(), pointAt(23.5));
    QTest::mouseRelease(&strip(), Qt::LeftButton, {}, pointAt(23.5));
    EXPECT_EQ(span("evening").hours, (Span{19, 23}));
    EXPECT_EQ(undoSteps(), 1);
    ASSERT_TRUE(runCatchesUp());
    EXPECT_EQ(clock(), "Day 1, 12:00");

    dragHours(8, 2);
    EXPECT_EQ(span("desk").hours, (Span{6, 16}));
    dragHours(16, 1);
    EXPECT_EQ(span("desk").hours, (Span{6, 6.083334}));
    const QPoint pin = strip().boxOfPin(0).center().toPoint();
    drag(strip(), pin, pin + pointAt(13.25) - pointAt(12));
    EXPECT_EQ(document->scenario().oneOffs[OneOffId(0)].at, 13.25);
    EXPECT_EQ(undoSteps(), 4);
}

TEST_F(RoutineEditing, ABoundaryMovesEverySpanThatSharesItOnAnyDay) {
    click("section:schedules.clerk");
    dragHours(16, 15);
    EXPECT_EQ(span("desk").hours, (Span{8, 15}));
    EXPECT_EQ(span("evening").hours, (Span{15, 20}));
    EXPECT_EQ(span("weekend").hours, (Span{10, 15}));
    EXPECT_EQ(undoSteps(), 1);

    QTest::mousePress(&strip(), Qt::LeftButton, Qt::ShiftModifier, pointAt(15, -2));
    QTest::mouseMove(&strip(), pointAt(14, -2));
    QTest::mouseRelease(&strip(), Qt::LeftButton, {}, pointAt(14, -2));
    EXPECT_EQ(span("desk").hours, (Span{8, 14}));
    EXPECT_EQ(span("evening").hours, (Span{15, 20}));
}

TEST_F(RoutineEditing, ASpanDraggedPastMidnightBeginsOnTheNextDays) {
    click("section:schedules.clerk");
    dragHours(2, 3.5);
    EXPECT_EQ(span("night").hours, (Span{0.5, 7.5}));
    EXPECT_EQ(span("night").days, (DayList{"mon", "tue"}));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(RoutineEditing, NoShiftOfHighrisesSpansMakesThemOverlap) {
    Scenario scenario = loadScenario("highrise");
    Dice dice(1, Purpose("drags"));
    for (int round = 0; round < 2000; ++round) {
        const std::string name = dice.oneOf(findCollection("spans")->names(scenario));
        const SpanShift shift(scenario, name, static_cast<Grip>(round % 3), dice.unit() < 0.5);
        for (const Edit& edit : shift.editsFor(dice.between(-2000, 2000)))
            applyEdit(scenario, edit);
        ASSERT_FALSE(findOverlappingSpans(scenario)) << round;
    }
    EXPECT_NE(scenario, loadScenario("highrise"));
}

TEST_F(RoutineEditing, TheKeysWorkTheStrip) {
    click("section:schedules.clerk");
    part<QComboBox>("day:clerk").setFocus();
    const auto key = [&](Qt::Key pressed, Qt::KeyboardModifiers with = {}) {
        QTest::keyClick(window->focusWidget(), pressed, with);
    };
    key(Qt::Key_Tab);
    key(Qt::Key_PageDown);
    key(Qt::Key_Up);
    key(Qt::Key_Up, Qt::ControlModifier);
    key(Qt::Key_Up, Qt::ControlModifier);
    key(Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_EQ(span("desk").hours, (Span{7.75, 16}));
    key(Qt::Key_Return);
    EXPECT_TRUE(part<ParameterRow>("row:spans.desk.hours").isVisible());
}

TEST_F(RoutineEditing, ADoubleClickAddsASpanAndAClickLeadsToItsForm) {
    click("section:schedules.clerk");
    QTest::mouseDClick(&strip(), Qt::LeftButton, {}, pointAt(7.6));
    typeName("breakfast");
    EXPECT_EQ(span("breakfast"), (ScheduleSpan{"breakfast", "clerk", {7.5, 8}}));
    EXPECT_EQ(undoSteps(), 1);

    QTest::mouseClick(&strip(), Qt::LeftButton, {}, strip().boxOfPin(0).center().toPoint());
    EXPECT_TRUE(
        eventually([&] { return !part<ParameterRow>("row:one_offs.noon.at").visibleRegion().isEmpty(); }));
    EXPECT_TRUE(strip().isVisible());
}

TEST_F(RoutineEditing, OverlapsAndBadProbabilitiesAreNamedInTheForm) {
    EXPECT_FALSE(part<QToolButton>("section:spans.desk").isVisible());
    for (const char* section : {"schedules.clerk", "spans.desk", "one_offs.noon"})
        click(QString("section:") + section);
    type("spans.desk.hours", "17");
    EXPECT_THAT(troubleAt("spans.desk.hours"), HasSubstr("spans.desk and spans.evening overlap at 16:00"));
    auto& days = part<QWidget>("spans.desk.days");
    QTest::mouseClick(&find<QAbstractButton>(days, "sat"), Qt::LeftButton);
    EXPECT_THAT(troubleAt("spans.desk.days"), HasSubstr("overlap at 10:00 on \"sat\""));
    EXPECT_FALSE(find<QAbstractButton>(days, "sat").isChecked());
    type("one_offs.noon.chance", "1.5");
    EXPECT_THAT(troubleAt("one_offs.noon.chance"), HasSubstr("from 0 to 1"));
    EXPECT_EQ(undoSteps(), 0);

    QTest::mouseClick(&find<QAbstractButton>(days, "wed"), Qt::LeftButton);
    EXPECT_EQ(span("desk").days, (DayList{"mon", "tue", "thu", "fri"}));
}

TEST_F(RoutineEditing, ASpanGivenToAnotherScheduleMovesUnderIt) {
    click("section:schedules.clerk");
    click("section:spans.desk");
    QTest::keyClick(&part<QComboBox>("spans.desk.schedule"), Qt::Key_Down);
    ASSERT_TRUE(eventually([&] { return part<QToolButton>("section:schedules.other").isChecked(); }));
    EXPECT_EQ(part<DayStrip>("strip:other").sheet().bars.size(), 1);
    EXPECT_TRUE(part<ParameterRow>("row:spans.desk.hours").isVisible());
    EXPECT_FALSE(part<QToolButton>("section:spans.night").isVisible());
}

TEST_F(RoutineEditing, DeletingSaysThatAScriptLosesSteps) {
    click("more:activities.eat");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_D);
    auto& question = dynamic_cast<QMessageBox&>(dialog());
    EXPECT_THAT(question.text().toStdString(),
                HasSubstr("lose the steps that name it:\n  • Scripts › lunch\n"));
    QTest::mouseClick(question.button(QMessageBox::Yes), Qt::LeftButton);
    EXPECT_TRUE(eventually([&] { return script() == Texts{"go target", "pay"}; }));
}

TEST_F(RoutineEditing, ATowerAndARoutineAreBuiltFromTheTownAndSaved) {
    document->replace(town({"people.count=40"}));
    QCoreApplication::processEvents();
    add("towers", "spire");
    add("floors:spire", "offices");
    choose(part<QComboBox>("floors.offices.holds"), "office");
    click("section:connectors.spire");
    type("connectors.spire.levels", "4");
    EXPECT_THAT(troubleAt("connectors.spire.levels"), HasSubstr("nothing reaches floor 5"));
    add("connectors:spire", "lift");
    choose(part<QComboBox>("connectors.lift.kind"), "lift");

    add("scripts", "desk");
    click("add");
    click("add");
    add("schedules", "clerk");
    EXPECT_TRUE(part<QLabel>("unfollowed").isVisible());
    add("spans:clerk", "day");
    choose(part<QComboBox>("spans.day.script"), "desk");
    dragHours(10, 17);
    add("one_offs:clerk", "lunch");
    choose(part<QComboBox>("one_offs.lunch.activity"), "eat");
    click("section:people");
    choose(part<QComboBox>("people.head"), "routine");
    choose(part<QComboBox>("people.schedule"), "clerk");
    EXPECT_FALSE(part<QLabel>("unfollowed").isVisible());
    EXPECT_EQ(span("day").hours, (Span{9, 17}));
    EXPECT_EQ(script(), (Texts{"go job", "do"}));

    const Scenario built = document->scenario();
    saveAs("mine.workaday.toml");
    document->replace(loadScenario(folder.pathOf("mine.workaday.toml")));
    EXPECT_EQ(document->scenario(), built);
    ASSERT_TRUE(runCatchesUp());
    seekAndWait(*document, at(1, 11));
    const Moment& moment = document->moment();
    int workingInTower = 0;
    for (const PersonId person : moment.everyone())
        if (const Situation& situation = moment.situationOf(person); situation.leg == Leg::Doing)
            workingInTower += moment.world().doorwayOf(situation.place).tower ? 1 : 0;
    EXPECT_GT(workingInTower, 0);
}

} // namespace
} // namespace workaday
