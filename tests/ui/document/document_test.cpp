#include "sim/run.h"
#include "support/memory_limit.h"
#include "support/scenes.h"
#include "support/waiting.h"

namespace workaday {
namespace {

class TheDocument : public testing::Test {
protected:
    Time now() const { return document.moment().time(); }
    bool rests() {
        return eventually([&] { return now() == document.record().end() && !playback.awaitedTime(); });
    }

    Document document{town()};
    Playback& playback = document.playback();
};

TEST_F(TheDocument, PlayingAtAnySpeedGivesTheEventsOfAPlainRun) {
    playback.setPlaying(true);
    for (const double speed : {kRealTime, 20 * kNormalSpeed, kFlatOut, kNormalSpeed}) {
        playback.setSpeed(speed);
        const Time from = now();
        ASSERT_TRUE(eventually([&] { return now() > from + durationOf(std::min(speed, 1e5) / 5, kSecond); }));
        EXPECT_TRUE(playback.isLive());
    }
    playback.setPlaying(false);
    ASSERT_TRUE(rests());

    const std::vector<Event> events = eventsUntil(townWorld(), now());
    ASSERT_EQ(document.moment().eventCount(), events.size());
    for (std::size_t index = document.record().firstEvent(); index < events.size(); ++index)
        ASSERT_TRUE(document.record().events()[index] == events[index]);
}

TEST_F(TheDocument, ThePastIsShownWithoutRunningAgainAndPlaysOnIntoThePresent) {
    seekAndWait(document, at(2, 12));
    playback.seek(at(2, 11));
    EXPECT_EQ(now(), at(2, 11)); // at once, with no word from the worker
    EXPECT_EQ(document.record().end(), at(2, 12));
    EXPECT_FALSE(playback.isLive());

    playback.setSpeed(20 * kNormalSpeed);
    playback.setPlaying(true);
    EXPECT_TRUE(eventually([&] { return now() > at(2, 12) && playback.isLive(); }));
}

TEST_F(TheDocument, ASeekMadeDuringALongerOneEndsAtItsOwnTime) {
    playback.seek(at(3, 0));
    // The engine passes the second goal before the playhead hears of it.
    for (const QDeadlineTimer deadline(60'000); playback.engineTally().trips < 1000;
         std::this_thread::yield())
        ASSERT_FALSE(deadline.hasExpired());
    playback.seek(at(1, 7));
    ASSERT_TRUE(eventually([&] { return !playback.awaitedTime(); }));
    EXPECT_EQ(now(), at(1, 7));
    EXPECT_FALSE(playback.isLive());
}

TEST_F(TheDocument, LiveResumesThePlayThatASeekInterrupted) {
    seekAndWait(document, at(1, 12));
    playback.setPlaying(true);
    playback.seek(at(1, 7));
    playback.seek(document.record().end());
    playback.seek(at(1, 8));
    EXPECT_FALSE(playback.isPlaying());
    playback.goLive();
    EXPECT_TRUE(playback.isPlaying());
    EXPECT_GE(now(), at(1, 12));
}

TEST_F(TheDocument, PlayingGivesUpALongSeek) {
    playback.seek(at(90'000, 0));
    ASSERT_TRUE(eventually([&] { return now() > at(2, 0); }));
    playback.setPlaying(true);
    playback.setPlaying(false);
    ASSERT_TRUE(rests());
    EXPECT_LT(now(), at(90'000, 0));
}

TEST_F(TheDocument, ALiveEditKeepsTheClockAndIsPartOfTheReplay) {
    seekAndWait(document, at(2, 10));
    document.select({.person = PersonId(4)});
    document.edit({{"people", "head"}, "random"});
    ASSERT_TRUE(
        eventually([&] { return document.moment().world().scenario().people.head == HeadKind::Random; }));
    EXPECT_EQ(now(), at(2, 10));
    EXPECT_EQ(document.selection().person, PersonId(4));

    playback.seek(at(2, 9));
    EXPECT_EQ(document.moment().world().scenario().people.head, HeadKind::Needs);
    EXPECT_EQ(document.scenario().people.head, HeadKind::Random);
}

TEST_F(TheDocument, AnActivitysWordsChangeWithoutARestart) {
    seekAndWait(document, at(1, 12));
    document.edit({{"activities", "eat", "ongoing"}, "dining"});
    const Event started{now(), PersonId(0), PlaceId(0), ActivityId(1), EventKind::Started};
    EXPECT_TRUE(eventually([&] { return document.wording()->describe(started).contains("started dining"); }));
    EXPECT_EQ(now(), at(1, 12));
}

TEST_F(TheDocument, OfManyRestartsOnlyTheLastIsShown) {
    seekAndWait(document, at(1, 12));
    document.select(Selection::following(PersonId(299)));
    int starts = 0;
    QObject::connect(&document, &Document::runStarted, [&] { ++starts; });
    for (const double count : {5000.0, 0.0, 40.0})
        document.edit({{"people", "count"}, count});
    document.edit({{"people", "head"}, "timetable"});

    ASSERT_TRUE(eventually([&] { return document.moment().world().scenario() == document.scenario(); }));
    EXPECT_EQ(starts, 1);
    EXPECT_EQ(now(), at(1, 6));
    EXPECT_EQ(document.moment().world().population().size(), 40);
    EXPECT_EQ(document.selection(), Selection{});
}

TEST_F(TheDocument, ARefusedEditSaysWhyAndChangesNothing) {
    QString reason;
    QObject::connect(&document, &Document::refused,
                     [&](const Key&, const QString& given) { reason = given; });
    document.edit({{"city", "blocks"}, 1.0});
    EXPECT_EQ(document.undoStack().count(), 0);
    EXPECT_EQ(reason, "cannot be 1; use a whole number from 3 to 256");
    EXPECT_EQ(document.scenario(), town());
}

TEST_F(TheDocument, AnEditThatWouldNotFitTheMemoryIsRefused) {
    if (WORKADAY_SANITIZED != 0)
        GTEST_SKIP() << "the address sanitizer cannot work under a limit on the address space";
    QString reason;
    QObject::connect(&document, &Document::refused,
                     [&](const Key&, const QString& given) { reason = given; });
    {
        const MemoryLimit limit(rlim_t{6} << 30);
        document.edit({{"people", "count"}, 1e7});
    }
    EXPECT_TRUE(reason.startsWith("this run would need about")) << reason.toStdString();
    EXPECT_TRUE(reason.contains("lower people.count to"));
    EXPECT_EQ(document.scenario(), town());
    EXPECT_FALSE(playback.isRestarting());
}

TEST_F(TheDocument, AnySeriesOfEditsUndoneRestoresTheScenario) {
    Dice dice(1, Purpose("edits"));
    for (int edit = 0; edit < 300; ++edit) {
        const Document::Change change = [dice = Dice(edit, Purpose("changes"))](Scenario& scenario) {
            Dice same = dice;
            changeAnyhow(scenario, same);
            scenario.people.count = 300; // large ones would only be slow
            scenario.city.blocks = 8;
        };
        const Key key = dice.oneOf(keysOf(document.scenario()));
        if (dice.chance(0.5) && document.objectionTo(change).isEmpty())
            document.revise("a change", change);
        else if (key != Key{"people", "count"} && key != Key{"city", "blocks"})
            document.edit({key, anyValueFor(key, document.scenario(), dice)},
                          dice.chance(0.5) ? Document::Gesture::Begins : Document::Gesture::Continues);
        if (dice.chance(0.2))
            document.undoStack().undo();
    }
    const Scenario edited = document.scenario();
    const int steps = document.undoStack().index();
    ASSERT_GT(steps, 100);
    document.undoStack().setIndex(0);
    EXPECT_EQ(document.scenario(), town());
    document.undoStack().setIndex(steps);
    EXPECT_EQ(document.scenario(), edited);
}

TEST_F(TheDocument, EachDragIsOneStepUnlessItEndsWhereItBegan) {
    const auto drag = [&](std::initializer_list<double> values) {
        for (const double& value : values)
            document.edit({{"needs", "hunger", "growth"}, value}, &value == values.begin()
                                                                      ? Document::Gesture::Begins
                                                                      : Document::Gesture::Continues);
        return document.undoStack().count();
    };
    EXPECT_EQ(drag({0.1, 0.2}), 1);
    EXPECT_EQ(drag({0.2, 0.3, 0.4}), 2);
    EXPECT_EQ(drag({0.5, 0.4}), 2);
    EXPECT_EQ(drag({0.5, 0.4, 0.3}), 3);
}

TEST_F(TheDocument, AFailedRunCanBeReplayedAndAKnobStartsAnother) {
    seekAndWait(document, at(1, 12));
    QString reason;
    QObject::connect(&document, &Document::failed, [&](const QString& given) { reason = given; });
    playback.change({Edit{{"seed"}, 2.0}}); // not a live change, so the engine throws
    ASSERT_TRUE(eventually([&] { return reason.startsWith("The run has stopped: "); }));

    playback.seek(at(1, 9));
    EXPECT_EQ(now(), at(1, 9));
    playback.seek(at(5, 0));
    EXPECT_FALSE(playback.awaitedTime());
    playback.setPlaying(true);
    ASSERT_TRUE(eventually([&] { return !playback.isPlaying(); }));

    document.edit({{"people", "head"}, "random"});
    ASSERT_TRUE(eventually([&] { return now() == at(1, 6); }));
    seekAndWait(document, at(2, 0));
}

TEST(Playback, ThePlayheadIsCarriedAlongWhenItsMomentIsFoldedAway) {
    Playback playback(town({"record.budget=1", "record.disk_budget=0"}));
    playback.seek(at(20, 0));
    ASSERT_TRUE(eventually([&] { return playback.moment().time() == at(20, 0); }));
    playback.seek(at(1, 7));
    EXPECT_GT(playback.record().start(), at(15, 0));
    EXPECT_EQ(playback.moment().time(), playback.record().start());
}

TEST(Wording, TellsEachKindOfEventAsASentence) {
    const auto world = townWorld({"places.restaurant.names=['%1 <b>']"});
    const Wording wording(world);
    const PersonId person(0);
    const PlaceId diner = world->outletsFor(ActivityId(1))[0]
                              .nearest->from(world->city().walks.edges[EdgeId(0)], 0)
                              .begin()
                              ->place;
    const PlaceId home = world->population().particularsOf(person).home;
    ASSERT_TRUE(wording.titleOf(diner).endsWith(" %1 <b>"));

    const QString opening = "Day 2, 12:10: " + wording.nameOf(person);
    const auto sentence = [&](EventKind kind, PlaceId place, std::size_t activity) {
        return wording.describe({at(2, 12, 10), person, place, ActivityId(activity), kind});
    };
    EXPECT_EQ(sentence(EventKind::Departed, diner, 1),
              opening + " set off for " + wording.titleOf(diner) + " to eat.");
    EXPECT_EQ(sentence(EventKind::Arrived, home, 0), opening + " arrived at home.");
    EXPECT_EQ(sentence(EventKind::Started, home, 0), opening + " started sleeping at home.");
    EXPECT_EQ(sentence(EventKind::Finished, diner, 1),
              opening + " finished eating at " + wording.titleOf(diner) + '.');
    EXPECT_EQ(sentence(EventKind::Idle, home, 0), opening + " had nothing to do at home.");
}

} // namespace
} // namespace workaday
