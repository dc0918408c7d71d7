#include "base/error.h"
#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "scenario/reader.h"
#include "scenario/validation.h"
#include "sim/run.h"
#include "support/csv_reading.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <sqlite3.h>

namespace workaday {
namespace {

using testing::HasSubstr;

void expectSameRun(const Record& one, const Record& other) {
    ASSERT_EQ(one.endMark(), other.endMark());
    ASSERT_EQ(one.binsBetween(one.start(), one.end()), other.binsBetween(one.start(), one.end()));
    for (std::size_t index = one.firstEvent(); index < one.events().end(); ++index)
        ASSERT_TRUE(one.events()[index] == other.events()[index]) << index;
    for (const Time time : {one.start(), one.start() + (one.end() - one.start()) / 2, one.end()}) {
        const Moment mine = one.momentAt(time);
        const Moment theirs = other.momentAt(time);
        ASSERT_EQ(mine.world().scenario(), theirs.world().scenario());
        ASSERT_EQ(mine.people().situations(), theirs.people().situations());
        ASSERT_EQ(mine.people().stampedNeeds(), theirs.people().stampedNeeds());
        ASSERT_EQ(mine.people().visits(), theirs.people().visits());
    }
}

/// A small city with a random model, run for two days under random live changes.
std::unique_ptr<workaday::Run> anyRun(Dice& dice) {
    Scenario scenario = loadScenario(dice.chance(0.5) ? "campus" : "curves");
    std::unique_ptr<workaday::Run> run;
    for (int change = 0; !run || run->record().end() < at(3, 0); ++change) {
        if (change == 10)
            run =
                std::make_unique<workaday::Run>(scenario, Budget{dice.chance(0.5) ? 0U : 1U << 30, 1U << 30});
        if (run && dice.chance(0.7))
            run->advanceTo(run->record().end() + durationOf(dice.between(0, 3), kHour));
        Scenario changed = scenario;
        try {
            changeAnyhow(changed, dice);
        } catch (const InputError&) {
            changed = scenario;
        }
        changed.people.count = 60;
        changed.city.blocks = 6;
        if (findProblem(changed) || (run && impactOfChange(scenario, changed) != Applies::Live))
            continue;
        scenario = changed;
        if (run)
            run->change(scenario);
    }
    return run;
}

class RunFile : public testing::Test {
protected:
    std::string savedTown(Time end) {
        workaday::Run run(town());
        run.advanceTo(end);
        saveRun(run.record(), path);
        return bytesOf(path);
    }
    void alter(const std::string& sql) const {
        sqlite3* database = nullptr;
        sqlite3_open(path.c_str(), &database);
        EXPECT_EQ(sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr), SQLITE_OK);
        sqlite3_close(database);
    }
    static std::string refusalOf(const std::string& file) {
        try {
            openRun(file);
        } catch (const InputError& error) {
            return error.what();
        }
        return "no refusal";
    }
    static void expectStartOfTown(const Record& record) {
        workaday::Run unbroken(town());
        unbroken.advanceTo(record.end());
        expectSameRun(record, unbroken.record());
    }

    ScratchFolder folder;
    std::string path = folder.pathOf("a 'run' 城.workaday");
};

TEST_F(RunFile, SavingAndResumingOrBranchingWithNoChangeEqualsTheUnbrokenRun) {
    for (int seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed, Purpose("runs"));
        const std::unique_ptr<workaday::Run> unbroken = anyRun(dice);
        const Record& whole = unbroken->record();
        const std::vector<Time> inputs = whole.inputTimesBetween(whole.start(), whole.end());
        const Time cut = dice.chance(0.3) && !inputs.empty()
                             ? dice.oneOf(inputs)
                             : whole.start() + durationOf(dice.unit(), whole.end() - whole.start());

        workaday::Run branch(whole, cut, planAfter(whole, cut));
        EXPECT_FALSE(branch.hasStrayed());
        saveRun(branch.record(), path);
        const OpenedRun opened = openRun(path);
        EXPECT_EQ(opened.shortfall, "");
        expectSameRun(opened.record, branch.record());
        ASSERT_EQ(opened.record.latestWorld()->city(), whole.latestWorld()->city());

        workaday::Run resumed(opened.record, opened.record.end(), planAfter(whole, cut));
        for (workaday::Run* run : {&branch, &resumed}) {
            run->advanceTo(whole.end());
            expectSameRun(whole, run->record());
        }
    }
}

TEST_F(RunFile, ABranchKeepsItsOwnChangeAndInheritsLaterOnes) {
    workaday::Run original(town());
    original.advanceTo(at(2, 0));
    original.change(town({"people.walk_speed=1"}));
    original.advanceTo(at(3, 0));

    workaday::Run branch(original.record(), at(1, 12), planAfter(original.record(), at(1, 12)));
    branch.change(town({"needs.backlog.enabled=false"}));
    branch.advanceTo(at(3, 0));
    EXPECT_EQ(branch.engine().world().scenario(),
              town({"needs.backlog.enabled=false", "people.walk_speed=1"}));
    EXPECT_EQ(branch.record().inputTimesBetween(at(1, 0), at(3, 0)), (std::vector{at(1, 12), at(2, 0)}));
    EXPECT_EQ(original.record().inputTimesBetween(at(1, 0), at(3, 0)).size(), 1);
}

TEST_F(RunFile, AFoldedRunIsSavedFromWhereItBegins) {
    workaday::Run run(town({"record={budget=1, disk_budget=0}"}));
    run.advanceTo(at(2, 0));
    run.change(std::vector<Edit>{{{"people", "walk_speed"}, 1.0}});
    run.advanceTo(at(8, 3, 7));
    ASSERT_GT(run.record().start(), at(2, 0));
    saveRun(run.record(), path);
    expectSameRun(openRun(path).record, run.record());
}

TEST_F(RunFile, ARunThatIsNeverFinishedOpensUpToItsLastCheckpoint) {
    workaday::Run run(town(), Budget{});
    RunWriter writer(run.record(), path);
    EXPECT_EQ(openRun(path).record.end(), at(1, 6));
    while (run.record().end() < at(4, 0)) {
        run.step();
        writer.catchUp(run.record());
    }
    ASSERT_GT(run.record().start(), at(3, 0));
    const OpenedRun opened = openRun(path);
    EXPECT_THAT(opened.shortfall, HasSubstr("was not written to its end"));
    EXPECT_EQ(opened.record.endMark(), run.record().markOf(run.record().lastCheckpoint()));
    expectStartOfTown(opened.record);
}

TEST_F(RunFile, OneThatWasKilledWithinATransactionOpensAndIsNotChanged) {
    savedTown(at(3, 0));
    sqlite3* database = nullptr;
    sqlite3_open(path.c_str(), &database);
    sqlite3_exec(database, "PRAGMA synchronous = OFF; BEGIN; DELETE FROM events", nullptr, nullptr, nullptr);
    sqlite3_db_cacheflush(database);
    const std::string torn = bytesOf(path);
    const std::string journal = bytesOf(path + "-journal");
    sqlite3_close(database);

    const std::string killed = folder.write("killed.workaday", torn);
    folder.write("killed.workaday-journal", journal);
    const OpenedRun opened = openRun(killed);
    EXPECT_EQ(opened.record.end(), at(3, 0));
    expectStartOfTown(opened.record);
    EXPECT_TRUE(bytesOf(killed) == torn && bytesOf(killed + "-journal") == journal);

    saveRun(workaday::Run(town()).record(), killed);
    EXPECT_EQ(openRun(killed).record.end(), at(1, 6));
}

TEST_F(RunFile, OneThatIsCutShortOrDamagedOpensAsFarAsItIsWholeOrIsRefused) {
    const std::string whole = savedTown(at(4, 0));
    int partial = 0;
    for (int trial = 0; trial < 60; ++trial) {
        Dice dice(trial, Purpose("damage"));
        std::string bytes = whole;
        const std::size_t where = dice.below(trial % 4 == 1 ? 40'000 : bytes.size());
        if (trial % 2 == 0)
            bytes.resize(where);
        else
            std::generate_n(bytes.begin() + where, std::min<std::size_t>(20, bytes.size() - where),
                            [&] { return static_cast<char>(dice.bits()); });
        const std::string damaged = folder.write("damaged.workaday", bytes);
        if (refusalOf(damaged) == "no refusal") {
            const OpenedRun opened = openRun(damaged);
            EXPECT_EQ(opened.shortfall.empty(), opened.record.end() == at(4, 0)) << trial;
            // From the end backward too, as the log reads.
            for (std::size_t event = opened.record.events().end(); event-- > 0;)
                ASSERT_LT(opened.record.events().timeOf(event), opened.record.end());
            partial += opened.shortfall.empty() ? 0 : 1;
            expectStartOfTown(opened.record);
        }
        ASSERT_TRUE(bytesOf(damaged) == bytes);
    }
    EXPECT_GT(partial, 25);
}

TEST_F(RunFile, WhatIsNoRunOrIsNewerIsRefusedWithTheReason) {
    EXPECT_THAT(refusalOf(folder.write("text.workaday", "seed = 1\n")), HasSubstr("this is not a saved run"));
    EXPECT_THAT(refusalOf(folder.write("empty.workaday", "")), HasSubstr("this is not a saved run"));
    EXPECT_THAT(refusalOf(folder.pathOf("none.workaday")), HasSubstr("No such file"));
    savedTown(at(1, 7));
    alter("PRAGMA user_version = 6");
    EXPECT_THAT(refusalOf(path), HasSubstr("format 6, from a newer Workaday"));
    alter("PRAGMA application_id = 7");
    EXPECT_THAT(refusalOf(path), HasSubstr("a database of another program"));
}

TEST_F(RunFile, ASaveThatIsStoppedLeavesTheOldFileWhole) {
    const std::string old = savedTown(at(1, 7));
    workaday::Run run(town());
    run.advanceTo(at(3, 0));
    const Progress stop = [](double share) {
        if (share > 0.5)
            throw std::runtime_error("stop");
    };
    EXPECT_THROW(saveRun(run.record(), path, stop), std::runtime_error);
    EXPECT_TRUE(bytesOf(path) == old);
    EXPECT_EQ(namesIn(folder.pathOf("")).size(), 1);
}

} // namespace
} // namespace workaday
