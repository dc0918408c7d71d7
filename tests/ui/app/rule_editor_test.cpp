#include "record/file/run_reader.h"
#include "record/rule_details.h"
#include "rules/program.h"
#include "scenario/reader.h"
#include "support/dialogs.h"
#include "support/workspace_fixture.h"
#include "ui/app/files/file_menu.h"
#include "ui/document/run_list.h"
#include "ui/panels/rules/rule_draft.h"
#include "ui/panels/rules/rule_editor.h"
#include "ui/panels/rules/rules_panel.h"

#include <QComboBox>
#include <QTextBlock>
#include <QToolButton>

namespace workaday {
namespace {

constexpr const char* kGreeting = "say(P, \"Hello\") if arrived(P, _).";

class WritingRules : public Workspaces {
protected:
    RuleEditor& editor() const { return find<RuleEditor>(dock("rules")); }
    QString label(const char* name) const {
        const auto& found = find<QLabel>(dock("rules"), name);
        return found.isHidden() ? QString() : found.text();
    }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClick(popup ? popup : window->focusWidget(), key, modifiers);
    }
    void apply() const {
        key(Qt::Key_Return, Qt::ControlModifier);
        ASSERT_TRUE(eventually([&] { return !find<RulesPanel>(*window).draft().isBeingTried(); }));
    }
    void apply(const QString& text) const {
        editor().replaceText(text);
        apply();
    }
    std::vector<Event> eventsOf(EventKind kind) const {
        std::vector<Event> found;
        for (std::size_t index = 0; index < document->record().events().end(); ++index)
            if (document->record().events().kindOf(index) == kind)
                found.push_back(document->record().events()[index]);
        return found;
    }
    bool isInFront(const char* name) const { return !dock(name).visibleRegion().isEmpty(); }
    const std::string& running() const { return document->scenario().rules.text; }
};

TEST_F(WritingRules, ApplyingIsOneInputThatUndoTakesBackAfterTheTyping) {
    seekAndWait(*document, at(1, 7));
    press(Qt::Key_F6);
    EXPECT_EQ(window->size(), kSize);
    ASSERT_TRUE(editor().hasFocus());
    QTest::keyClicks(&editor(), "say(P, \"Hello\") if arri");
    key(Qt::Key_Tab);
    QTest::keyClicks(&editor(), "(P, _).");
    EXPECT_EQ(editor().text(), kGreeting);
    EXPECT_FALSE(document->playback().isPlaying());
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(running(), "");

    apply();
    EXPECT_EQ(running(), kGreeting);
    EXPECT_EQ(document->undoStack().count(), 1);
    seekAndWait(*document, at(1, 10));
    EXPECT_EQ(document->record().inputTimesBetween(at(1, 6), at(1, 10)), std::vector{at(1, 7)});
    const std::vector<Event> said = eventsOf(EventKind::Said);
    ASSERT_FALSE(said.empty());
    EXPECT_GE(said.front().time, at(1, 7));

    QTest::keyClicks(&editor(), "#");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor().text(), kGreeting);
    EXPECT_EQ(running(), kGreeting);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(running(), "");
    EXPECT_EQ(editor().text(), "");
    key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(running(), kGreeting);

    seekAndWait(*document, at(1, 8));
    apply("tally steps(P) if arrived(P, _).");
    ASSERT_TRUE(runStarts());
    EXPECT_EQ(document->runs().size(), 2);
    seekAndWait(*document, at(1, 10));
    EXPECT_LT(eventsOf(EventKind::Said).size(), said.size());
    ASSERT_FALSE(eventsOf(EventKind::Tallied).empty());
    EXPECT_GE(eventsOf(EventKind::Tallied).front().time, at(1, 8));
    key(Qt::Key_F4);
    EXPECT_TRUE(eventually(
        [&] { return rowOf("differences", "tally") == QStringList{editor().text(), "missing", "there"}; }));
}

TEST_F(WritingRules, FaultsAreShownAtTheirPlaceAndTheOldRulesKeepRunning) {
    press(Qt::Key_F6);
    apply(kGreeting);
    editor().replaceText("# 🥚\nhappy(P) if persn(P).");
    ASSERT_TRUE(eventually([&] { return !label("fault").isEmpty(); }));
    EXPECT_TRUE(label("fault").contains("Line 2, column 13")) << label("fault").toStdString();
    EXPECT_TRUE(label("fault").contains("person"));
    EXPECT_EQ(editor().faultyPart().selectedText(), "persn");
    QTest::mouseClick(&find<QLabel>(dock("rules"), "fault"), Qt::LeftButton);
    EXPECT_EQ(editor().textCursor().blockNumber(), 1);
    EXPECT_EQ(editor().textCursor().positionInBlock(), 12);

    // Only a trial finds these.
    for (const char* text : {"\n\ndestination(P, Place, eat) if person(P), kind(Place, restaurant).",
                             "n(0).\n\nn(N + 1) if n(N).\ntally t(N) if began n(N)."}) {
        apply(text);
        EXPECT_TRUE(label("fault").contains("Line 3,")) << label("fault").toStdString();
        EXPECT_EQ(editor().text(), text);
        EXPECT_EQ(running(), kGreeting);
    }
    EXPECT_EQ(document->undoStack().count(), 1);

    action("revertRules").trigger();
    EXPECT_EQ(editor().text(), kGreeting);
    EXPECT_EQ(label("fault"), "");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(editor().text().startsWith("n(0)."));

    key(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(window->focusWidget(), "n(N");
    key(Qt::Key_Return, Qt::ShiftModifier);
    key(Qt::Key_Return);
    EXPECT_TRUE(label("matches").endsWith("of 3"));
    EXPECT_EQ(editor().textCursor().selectedText(), "n(N");
    key(Qt::Key_Escape);
    EXPECT_TRUE(editor().hasFocus());
}

TEST_F(WritingRules, RulesThatStopLaterRaiseAnAlarmThatLeadsToTheirLine) {
    auto& alarm = find<QToolButton>(*window, "rulesAlarm");
    document->edit({{"people", "head"}, std::string("rules")});
    EXPECT_TRUE(alarm.isVisible());
    document->edit({{"people", "head"}, std::string("needs")});
    document->edit(
        {{"rules", "text"},
         std::string(
             "late if clock(_, 7, _).\ndestination(P, Place, eat) if late, person(P), place(Place).")});
    seekAndWait(*document, at(1, 6, 50));
    Errand::settleAllOf(*window);
    EXPECT_FALSE(alarm.isVisible());
    seekAndWait(*document, at(1, 7, 5));
    ASSERT_TRUE(eventually([&] { return alarm.isVisible(); }));

    QTest::mouseClick(&alarm, Qt::LeftButton);
    EXPECT_TRUE(editor().isVisible());
    EXPECT_EQ(editor().textCursor().blockNumber(), 1);
    EXPECT_TRUE(label("halt").contains("Line 2,")) << label("halt").toStdString();
    EXPECT_TRUE(label("halt").contains("destination"));
    apply(kGreeting);
    EXPECT_TRUE(eventually([&] { return !alarm.isVisible() && label("halt").isEmpty(); }));
}

TEST_F(WritingRules, ADraftOutlivesUndoAndIsGivenUpOnlyOnRequest) {
    press(Qt::Key_F6);
    apply(kGreeting);
    editor().replaceText("# mine");
    document->undoStack().undo();
    EXPECT_EQ(running(), "");
    EXPECT_EQ(editor().text(), "# mine");
    EXPECT_TRUE(label("rulesState").contains("changed meanwhile"));

    Dialogs dialogs;
    dialogs.expectMessage(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_TRUE(dialogs.messages().value(0).startsWith("Discard the rules that are not applied?"));
    EXPECT_EQ(editor().text(), "# mine");
    dialogs.expectMessage(QMessageBox::Yes);
    find<FileMenu>(*window).open("village");
    EXPECT_EQ(editor().text(), "");
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(WritingRules, EveryStarterDoesWhatItSays) {
    press(Qt::Key_F6);
    const std::pair<const char*, const char*> starters[] = {
        {"A concert", "audience"}, {"A fire drill", "evacuated"}, {"Small talk", "remarks"}};
    for (const auto& [title, tally] : starters) {
        const Time from = now();
        editor().replaceText({});
        for (QToolButton* button : dock("rules").findChildren<QToolButton*>())
            if (button->text() == title)
                button->click();
        apply();
        ASSERT_EQ(label("fault"), "");
        seekAndWait(*document, from + 3 * kHour + 10 * kMinute);
        double sum = 0;
        for (const Event& event : eventsOf(EventKind::Tallied))
            sum += event.time >= from ? countIn(event).amount : 0;
        EXPECT_EQ(document->moment().world().rules()->tallies, std::vector<std::string>{tally});
        EXPECT_GT(sum, 10) << title;
        EXPECT_TRUE(eventsOf(EventKind::Halted).empty());
    }
}

TEST_F(WritingRules, WatchShowsTheChatAndTheScoreboardOnlyWhileRulesCanFillThem) {
    for (const char* name : {"rules", "tables", "query", "chat", "scoreboard"})
        EXPECT_FALSE(dock(name).isVisible()) << name;
    document->edit({{"rules", "text"}, std::string(kGreeting)});
    EXPECT_TRUE(eventually([&] { return isInFront("chat"); }));
    EXPECT_FALSE(dock("scoreboard").isVisible());
    document->edit({{"rules", "text"}, std::string(kGreeting) + " tally steps(P) if arrived(P, _)."});
    EXPECT_TRUE(eventually([&] { return isInFront("scoreboard"); }));

    QTest::keyClick(&window->view(), Qt::Key_K, Qt::ControlModifier);
    EXPECT_TRUE(eventually([&] { return isInFront("query") && isInFront("overseer"); }));
    EXPECT_TRUE(dock("query").isAncestorOf(window->focusWidget()));
    EXPECT_EQ(window->size(), kSize);

    Dialogs dialogs;
    dialogs.expectMessage(QMessageBox::Discard);
    window->close();
    open({}, kSize);
    EXPECT_FALSE(dock("chat").isVisible());
    EXPECT_FALSE(dock("scoreboard").isVisible());
    EXPECT_TRUE(isInFront("charts"));
}

TEST_F(WritingRules, ALayoutFromBeforeTheRulesDocksIsRestored) {
    QMainWindow former;
    for (const char* name : {"knobs", "overseer", "inspector", "charts"}) {
        auto* old = new QDockWidget(&former);
        old->setObjectName(name);
        former.addDockWidget(name == std::string("knobs") ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea,
                             old);
    }
    former.show();
    remembered.setValue("docks", former.saveState());
    former.hide();
    open({std::string("rules.text='") + kGreeting + "'"});
    EXPECT_EQ(window->dockWidgetArea(&dock("overseer")), Qt::LeftDockWidgetArea);
    EXPECT_TRUE(eventually([&] { return isInFront("chat"); }));
    for (const char* name : {"rules", "tables", "query", "scoreboard"}) {
        EXPECT_FALSE(dock(name).isVisible()) << name;
        EXPECT_NE(window->dockWidgetArea(&dock(name)), Qt::NoDockWidgetArea) << name;
    }
}

TEST_F(WritingRules, AnOptionIsAKnobThatOffersARestartAndRenamingFollowsIntoTheRules) {
    document->replace(readScenario(R"(format = 1
rules.text = 'say(P, "mood") if mood = loud, arrived(P, _). # mood'
options.mood.choices = ["quiet", "loud"])",
                                   "moods"));
    ASSERT_TRUE(runStarts());
    seekAndWait(*document, at(1, 8));
    EXPECT_TRUE(eventsOf(EventKind::Said).empty());
    auto& restart = find<QAbstractButton>(dock("knobs"), "restartWithOptions");
    EXPECT_FALSE(restart.isVisible());
    QTest::keyClick(&find<QComboBox>(dock("knobs"), "options.mood.choice"), Qt::Key_Down);
    EXPECT_EQ(now(), at(1, 8));
    ASSERT_TRUE(restart.isVisible());
    restart.click();
    ASSERT_TRUE(runStarts());
    EXPECT_FALSE(restart.isVisible());
    seekAndWait(*document, at(1, 8));
    EXPECT_FALSE(eventsOf(EventKind::Said).empty());

    clickTab("Scenario");
    find<QToolButton>(dock("scenario"), "more:options.mood").click();
    key(Qt::Key_R);
    ASSERT_TRUE(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
    auto& name = find<QLineEdit>(*QApplication::activeModalWidget());
    QTest::keyClicks(&name, "temper");
    QTest::keyClick(&name, Qt::Key_Return);
    EXPECT_EQ(running(), "say(P, \"mood\") if temper = loud, arrived(P, _). # mood");
    seekAndWait(*document, at(1, 9));
    EXPECT_EQ(document->record().inputTimesBetween(at(1, 6), at(1, 9)), std::vector{at(1, 8)});

    // The run still has the former name, which a branch must not bring back.
    document->runs().branch(at(1, 8, 30));
    ASSERT_EQ(document->scenario().options.size(), 1);
    EXPECT_EQ(document->scenario().options[OptionId(0)].name, "temper");
}

TEST_F(WritingRules, ATableIsLoadedReloadedAndSavedWithoutLoss) {
    folder.write("tips.csv", "amount\n1\n");
    const std::string path = folder.write("city.toml", R"(format = 1
rules.text = "table tips(amount: number) from csv."
tables.tips.file = "tips.csv"
)");
    find<FileMenu>(*window).open(QString::fromStdString(path));
    EXPECT_FALSE(window->isWindowModified());
    clickTab("Scenario");
    find<QToolButton>(dock("scenario"), "section:tables.tips").click();
    const auto& row = find<QWidget>(dock("scenario"), "row:tables.tips.rows");
    const auto table = [&] { return document->scenario().tables[TableId(0)]; };

    folder.write("tips.csv", "amount\nlots\n");
    find<QToolButton>(row, "reload").click();
    EXPECT_TRUE(find<QLabel>(row, "trouble").text().contains("lots"));
    EXPECT_EQ(table().rows, "amount\n1\n");

    folder.write("more.csv", "amount\r\n2\r\n3\r\n");
    Dialogs dialogs;
    dialogs.expect<QFileDialog>([&](QFileDialog& dialog) {
        find<QLineEdit>(dialog, "fileNameEdit").setText(QString::fromStdString(folder.pathOf("more.csv")));
        static_cast<QDialog&>(dialog).accept();
    });
    find<QToolButton>(row, "load").click();
    ASSERT_TRUE(eventually([&] { return table().file == "more.csv"; }));
    EXPECT_EQ(find<QPlainTextEdit>(row).toPlainText(), "amount\n2\n3");

    seekAndWait(*document, at(1, 7));
    EXPECT_EQ(openRun(exportTo("saveRun", "city.workaday")).scenario().tables[TableId(0)].rows, table().rows);

    ScenarioFile file(*document, {QString::fromStdString(path), readScenarioText(path)});
    file.saveAs(file.path());
    EXPECT_FALSE(file.isModified());
    EXPECT_EQ(readScenarioText(path).find("rows"), std::string::npos);
    EXPECT_EQ(loadScenario(path), document->scenario());

    file.restore(file.unsavedWork());
    EXPECT_EQ(table(), (RuleTable{"tips", "more.csv", "amount\n2\n3\n"}));

    const ScratchFolder elsewhere;
    file.saveAs(QString::fromStdString(elsewhere.pathOf("moved.toml")));
    EXPECT_FALSE(file.isModified());
    EXPECT_EQ(loadScenario(elsewhere.pathOf("moved.toml")).tables[TableId(0)],
              (RuleTable{"tips", "", "amount\n2\n3\n"}));
    window.reset(); // before it hears that its file has changed
}

} // namespace
} // namespace workaday
