// What people say and what rules count: the chat, the bubbles, the scoreboard and the log.
#include "scenario/reader.h"
#include "sim/run.h"
#include "support/window_fixture.h"
#include "ui/charts/axes.h"
#include "ui/charts/tally_chart.h"
#include "ui/models/chat_model.h"
#include "ui/models/log_files.h"
#include "ui/models/roles.h"
#include "ui/panels/score/score_model.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QtTest/QAbstractItemModelTester>

#include <gmock/gmock.h>

namespace workaday {
namespace {

using testing::ElementsAre;

/// Persons 1 and 2 leave at 06:02 and 06:04, and newcomers take their numbers a minute later.
constexpr const char* kGossip = R"(
    leave(1) if began clock(1, 6, 2).
    leave(2) if began clock(1, 6, 4).
    enter(P, Home) if began clock(1, 6, M), mod(M, 2) = 1, outside(P), home(P, Home).
    tell(0, 1, "Seen {Q}?") if began clock(1, 6, M), M = 1, person(Q), number(Q) = 2.
    tell(0, 1, "Seen {Q}?") if began clock(1, 6, M), M = 6, person(Q), number(Q) = 2.
    say(2, "=1+1 <b>bold</b>") if began clock(1, 6, 7).
    tally points for 1 by 2 if began clock(1, 6, 8).
    tally points for 2 by 2 if began clock(1, 6, 8).
    tally points for 0 by -1.5 if began clock(1, 6, 12).
    tally rounds if began clock(1, 6, 25).
    change(0, hunger, -0.25) if began clock(1, 6, 9).
)";

Scenario village(const std::string& rules, int people = 3) {
    Scenario scenario = town({"people.count=" + std::to_string(people), "people.head=rules"});
    scenario.rules.text = rules;
    return scenario;
}

void watch(QAbstractItemModel& model) {
    new QAbstractItemModelTester(&model, QAbstractItemModelTester::FailureReportingMode::Warning, &model);
}

std::vector<QString> textsOf(const QAbstractItemModel& model, int role = Qt::DisplayRole, int column = 0) {
    std::vector<QString> texts(static_cast<std::size_t>(model.rowCount()));
    for (int row = 0; row < model.rowCount(); ++row)
        texts[static_cast<std::size_t>(row)] = model.index(row, column).data(role).toString();
    return texts;
}

/// The gossip until 06:30, and then other rules, whose first text is another.
class Gossip : public testing::Test {
protected:
    Gossip() {
        run.advanceTo(at(1, 6, 30));
        run.change(village(R"(say(0, "New rules.") if began clock(1, 6, 31).)"));
        run.advanceTo(at(1, 12));
        watch(chat);
    }

    QString name(int person, std::uint32_t generation) const {
        return QString::fromUtf8(
            personName(run.engine().world().scenario().seed, PersonId(person), generation));
    }
    void showChat(Time time, const QString& search = {}, PersonId person = {}) {
        chat.show(run.record(), run.record().momentAt(time), wording, {search, person, EventKind::Said});
    }
    std::vector<QString> logged(const LogModel::Filter& filter) const {
        LogModel log;
        log.show(run.record(), run.record().momentAt(at(1, 7)), wording, filter);
        return textsOf(log);
    }

    workaday::Run run{village(kGossip)};
    std::shared_ptr<const Wording> wording = std::make_shared<const Wording>(run.record().latestWorld());
    ChatModel chat;
};

TEST_F(Gossip, TheChatHasTheNamesAndTheRulesOfEachMessagesTime) {
    ASSERT_NE(name(2, 0), name(2, 1));
    showChat(at(1, 7));
    EXPECT_THAT(textsOf(chat, ChatModel::WordsRole),
                ElementsAre("Seen " + name(2, 0) + "?", "Seen " + name(2, 1) + "?", "=1+1 <b>bold</b>",
                            "New rules."));
    EXPECT_THAT(textsOf(chat, ChatModel::PeopleRole),
                ElementsAre(name(0, 0) + " to " + name(1, 0), name(0, 0) + " to " + name(1, 1),
                            name(2, 1) + " to everyone", name(0, 0) + " to everyone"));
    showChat(at(1, 6, 7));
    EXPECT_THAT(textsOf(chat, ChatModel::TimeRole), ElementsAre("06:01:00", "06:06:00"));
    showChat(at(1, 6, 7) + Duration(1));
    EXPECT_EQ(chat.rowCount(), 3);

    showChat(at(1, 7), "BOLD");
    EXPECT_THAT(textsOf(chat, ChatModel::TimeRole), ElementsAre("06:07:00"));
    showChat(at(1, 7), name(1, 0));
    EXPECT_THAT(textsOf(chat, ChatModel::TimeRole), ElementsAre("06:01:00"));
    showChat(at(1, 7), {}, PersonId(1));
    EXPECT_THAT(textsOf(chat, ChatModel::TimeRole), ElementsAre("06:01:00", "06:06:00"));
}

TEST_F(Gossip, TheChatIsSavedForSpreadsheets) {
    const ScratchFolder folder;
    const LogFiles files(run.record(), run.record().momentAt(at(1, 6, 8)), wording,
                         {.kind = EventKind::Said});
    ASSERT_EQ(files.saveChatCsv(folder.pathOf("chat.csv"), kStandardCsv, [](double) {}), 3);
    QFile file(QString::fromStdString(folder.pathOf("chat.csv")));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    EXPECT_THAT(
        QString::fromUtf8(file.readAll()).split("\r\n"),
        ElementsAre("day,clock,seconds,speaker,speaker_name,listener,listener_name,words",
                    QString("1,06:01:00,21660,0,%1,1,%2,Seen %3?").arg(name(0, 0), name(1, 0), name(2, 0)),
                    QString("1,06:06:00,21960,0,%1,1,%2,Seen %3?").arg(name(0, 0), name(1, 1), name(2, 1)),
                    QString("1,06:07:00,22020,2,%1,,,'=1+1 <b>bold</b>").arg(name(2, 1)), ""));
}

TEST_F(Gossip, TheLogKeepsTalliesAndNudgesForThoseWhoAsk) {
    const QString lost = "Day 1, 06:12: " + name(0, 0) + " lost 1.5 in the tally “points”.";
    const QString nudged = "Day 1, 06:09: A rule lowered the need “hunger” of " + name(0, 0) + " by 0.25.";
    const QString told =
        "Day 1, 06:06: " + name(0, 0) + " told " + name(1, 1) + ": “Seen " + name(2, 1) + "?”";
    EXPECT_THAT(logged({}), testing::Contains(told));
    EXPECT_THAT(logged({}), testing::Each(testing::AllOf(testing::Ne(lost), testing::Ne(nudged))));
    EXPECT_THAT(logged({.person = PersonId(0)}), testing::IsSupersetOf({lost, nudged, told}));
    EXPECT_THAT(logged({.person = PersonId(1), .kind = EventKind::Tallied}),
                ElementsAre("Day 1, 06:08: " + name(1, 1) + " scored 2 in the tally “points”."));
    EXPECT_EQ(logged({.kind = EventKind::Tallied}).front(), "Day 1, 06:25: The tally “rounds” went up by 1.");
}

TEST_F(Gossip, ThoseWhoHaveLeftAreOutside) {
    const CountedMoment shown(run.record(), run.record().momentAt(at(1, 6, 2) + 40 * kSecond));
    EXPECT_EQ(wording->briefly(shown.moment.situationOf(PersonId(1))), "outside");
    EXPECT_EQ(wording->describe(shown.moment.person(PersonId(1))),
              "Outside since 06:02, until a rule lets them in.");
    LegendModel legend;
    legend.show(shown, *wording);
    EXPECT_THAT(textsOf(legend),
                ElementsAre(testing::_, testing::_, testing::_, testing::_, "idle", "outside"));
    EXPECT_THAT(textsOf(legend, LegendModel::ThereRole), ElementsAre("0", "0", "0", "0", "2", "1"));
}

TEST_F(Gossip, TheScoreboardRanksAndTiesShareARank) {
    ScoreModel totals(ScoreModel::Kind::Totals);
    totals.show(run.record().momentAt(at(1, 7)), *wording);
    EXPECT_THAT(textsOf(totals), ElementsAre("points", "rounds"));
    EXPECT_THAT(textsOf(totals, Qt::DisplayRole, ScoreModel::ScoreColumn), ElementsAre("2.5", "1"));

    ScoreModel ranks(ScoreModel::Kind::Rankings);
    watch(ranks);
    ranks.show(run.record().momentAt(at(1, 7)), *wording);
    EXPECT_THAT(textsOf(ranks), ElementsAre("1. " + name(1, 1), "1. " + name(2, 1), "3. " + name(0, 0)));
    EXPECT_THAT(textsOf(ranks, Qt::DisplayRole, ScoreModel::ScoreColumn), ElementsAre("2", "2", "-1.5"));
    EXPECT_EQ(ranks.indexOf(PersonId(0)).row(), 2);
    ranks.show(run.record().momentAt(at(1, 6, 5)), *wording);
    EXPECT_EQ(ranks.rowCount(), 0);
}

TEST_F(Gossip, TheChartStepsAtTheVerySecondAndEndsSoonAfterTheLastChange) {
    TallyChart chart;
    const PlotContent whole = chart.at(run.record(), run.record().momentAt(at(1, 12)));
    EXPECT_THAT(whole.table.times, ElementsAre(at(1, 6), at(1, 6, 8), at(1, 6, 12), at(1, 6, 25), at(1, 7)));
    ASSERT_EQ(whole.table.columns.size(), 2);
    EXPECT_THAT(whole.table.columns[0].numbers, ElementsAre(0, 4, 2.5, 2.5, 2.5));
    EXPECT_THAT(whole.table.columns[1].numbers, ElementsAre(0, 0, 0, 1, 1));
    const double then = hoursOf(at(1, 6, 25));
    EXPECT_THAT(whole.curves[1].points, testing::IsSupersetOf({QPointF(then, 0), QPointF(then, 1)}));
    EXPECT_EQ(whole.x.to, 7);

    EXPECT_THAT(chart.at(run.record(), run.record().momentAt(at(1, 6, 12))).table.columns[0].numbers,
                ElementsAre(0, 4, 4));
}

TEST(TallyChart, HasAPointEveryTenMinutesOfALongRunAndRoomBelowZero) {
    workaday::Run run(village("tally debt by -1 if began clock(_, _, _)."));
    run.advanceTo(at(1, 11, 5));
    const PlotContent chart = TallyChart().at(run.record(), run.record().momentAt(at(1, 11, 5)));
    ASSERT_EQ(chart.table.times.size(), 32);
    EXPECT_EQ(chart.table.columns[0].numbers[6], -60);
    EXPECT_EQ(chart.table.columns[0].numbers.back(), -305);
    EXPECT_LE(chart.y.from, -305);
}

TEST(ChatModel, KeepsTheLatestOfAFloodWhicheverWayThePlayheadMoves) {
    // 200 people each give the number of every minute.
    workaday::Run run(village(R"(say(P, "{M}") if began clock(1, 6, M), person(P).)", 200));
    run.advanceTo(at(1, 7));
    const auto wording = std::make_shared<const Wording>(run.record().latestWorld());
    ChatModel chat;
    watch(chat);
    for (const int minute : {10, 20, 30, 59, 40, 5, 26}) {
        chat.show(run.record(), run.record().momentAt(at(1, 6, minute)), wording, {.kind = EventKind::Said});
        ASSERT_EQ(chat.rowCount(), std::min(5000, 200 * minute)) << minute;
        EXPECT_EQ(chat.index(0).data(ChatModel::WordsRole).toInt(), std::max(0, minute - 25));
        EXPECT_EQ(chat.index(chat.rowCount() - 1).data(ChatModel::WordsRole).toInt(), minute - 1);
    }
}

TEST(BubbleLayout, FindsRoomBesideOthersOrGivesUp) {
    const QRect room(0, 0, 400, 300);
    std::vector<QRect> taken;
    while (const std::optional<QRect> box = spotForBubble({150, 40}, {390, 100}, room, taken)) {
        EXPECT_TRUE(room.contains(*box));
        for (const QRect& other : taken)
            ASSERT_FALSE(other.intersects(*box));
        taken.push_back(*box);
    }
    ASSERT_GE(taken.size(), 3);
    EXPECT_EQ(taken.front(), QRect(250, 44, 150, 40));
    const BubbleText text = BubbleText::of("Mei", {QString(900, 'x'), "two\nlines"});
    EXPECT_EQ(text.words.count('\n'), 3);
    EXPECT_LT(text.size.width(), 240);
}

using Hunting = Window;

TEST_F(Hunting, IsFollowedInTheChatTheViewAndTheScoreboard) {
    document = std::make_unique<Document>(loadScenario("egg-hunt", {{"people.count=200"}}));
    window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"egg-hunt", &remembered, {1366, 768}});
    window->show();
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    dock("chat").raise();
    dock("scoreboard").raise();
    seekAndWait(*document, at(1, 9, 25));
    const auto isHunter = [&](PersonId person) {
        return person && document->moment().world().population().particularsOf(person).group;
    };
    document->followSomeone();
    EXPECT_TRUE(isHunter(document->selection().person));
    document->select({});

    PersonRows& chat = rowsOf("chat");
    const QScrollBar& bar = *chat.verticalScrollBar();
    ASSERT_TRUE(eventually([&] { return bar.maximum() > 0 && bar.value() == bar.maximum(); }));
    chat.verticalScrollBar()->setValue(1);
    const int rows = chat.model()->rowCount();
    seekAndWait(*document, at(1, 9, 30));
    QCoreApplication::processEvents();
    EXPECT_GT(chat.model()->rowCount(), rows);
    EXPECT_EQ(bar.value(), 1);

    clickRow(find<PersonRows>(*window, "rankings"), 0);
    EXPECT_TRUE(isHunter(document->selection().person));
    EXPECT_EQ(chart("scores").table.columns.at(0).numbers.back(), 20);

    const Event said = find<ChatModel>(dock("chat")).eventAt(2);
    const QString words = chat.model()->index(2, 0).data(ChatModel::WordsRole).toString();
    clickRow(chat, 2);
    EXPECT_EQ(document->selection(), Selection::following(said.person));
    chat.copy();
    EXPECT_TRUE(QGuiApplication::clipboard()->text().contains(words));
    chat.actions().front()->trigger();
    ASSERT_TRUE(eventually([&] { return document->moment().time() == said.time + Duration(1); }));

    window->view().settleCamera();
    Bubbles& bubbles = stage().bubbles();
    const auto own = std::ranges::find(bubbles.all(), said.person, &Bubbles::Bubble::speaker);
    ASSERT_NE(own, bubbles.all().end());
    const Bubbles::Bubble& bubble = *own;
    EXPECT_EQ(bubble.text.words.simplified(), words);
    EXPECT_EQ(stage().pickAt(bubble.box.center()), Selection::following(said.person));
    const QPoint paper = bubble.box.topLeft() + QPoint(3, bubble.box.height() / 2);
    EXPECT_EQ(window->view().picture().pixelColor(paper), QColor(0xfffdf6));
    find<QAction>(*window, "showBubbles").trigger();
    EXPECT_NE(window->view().picture().pixelColor(paper), QColor(0xfffdf6));
    find<QAction>(*window, "showBubbles").trigger();

    document->playback().setSpeed(12);
    // Five seconds, at twelve times real time.
    const auto speaks = [&](Duration after) {
        seekAndWait(*document, said.time + after);
        window->view().settleCamera();
        return std::ranges::count(bubbles.all(), said.person, &Bubbles::Bubble::speaker) > 0;
    };
    EXPECT_TRUE(speaks(59 * kSecond));
    EXPECT_FALSE(speaks(Duration(0)));
}

} // namespace
} // namespace workaday
