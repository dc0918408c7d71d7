#include "cli/command_line.h"
#include "exchange/csv_set.h"
#include "exchange/moment_table.h"
#include "exchange/record_feed.h"
#include "record/file/run_reader.h"
#include "scenario/reader.h"
#include "sim/run.h"
#include "support/csv_reading.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <csignal>
#include <thread>

namespace workaday {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<std::string> kStatuses{"sleep", "eat", "company", "work", "travel", "idle"};

class CsvExport : public testing::Test {
protected:
    int run(std::vector<std::string> arguments, const std::string& scenario = "town") {
        arguments.insert(arguments.begin(), {"run", scenario});
        results.str({});
        errors.str({});
        return runCommandLine(arguments, {results, errors});
    }
    void exportRecord(const Record& record, Time until, const Progress& progress = [](double) {}) const {
        CsvSet files(out, kStandardCsv);
        feedRecord(record, {record.start(), std::clamp(until, record.start(), record.end())}, {}, files,
                   progress);
        files.commit();
    }
    std::vector<CsvRow> table(const std::string& name) const { return readCsv(out + "/" + name + ".csv"); }
    std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> files;
        for (const std::string& name : namesIn(out))
            files[name] = bytesOf(out + "/" + name);
        return files;
    }

    ScratchFolder folder;
    std::string out = folder.pathOf("вывод/day");
    std::ostringstream results;
    std::ostringstream errors;
};

double secondsWithin(const CsvRow& row, double from, double to) {
    return std::max(0.0, std::min(to, numberIn(row, "end_seconds")) -
                             std::max(from, numberIn(row, "start_seconds")));
}

TEST_F(CsvExport, TheTablesAgreeWithTheJson) {
    ASSERT_EQ(run({"--days", "2", "--json", "--out", out}), 0);
    const auto json = nlohmann::json::parse(results.str());
    const nlohmann::json& day = json["last_day"];
    EXPECT_THAT(namesIn(out), ElementsAre("activities.csv", "events.csv", "hourly.csv", "people.csv",
                                          "places.csv", "trips.csv"));
    EXPECT_EQ(table("people").size(), 300);
    EXPECT_EQ(table("places").size(), json["city"]["places"]);
    const auto onLastDay = [](const CsvRow& row) { return row.at("day") == "2"; };
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(table("events"), onLastDay)) / 300,
                day["events_per_person"], 1e-6);

    std::map<std::string, double> seconds;
    std::vector<double> planned;
    for (const CsvRow& spell : table("activities"))
        seconds[spell.at("activity")] += secondsWithin(spell, 86'400, 172'800);
    for (const CsvRow& trip : table("trips")) {
        seconds["travel"] += secondsWithin(trip, 86'400, 172'800);
        if (onLastDay(trip))
            planned.push_back(numberIn(trip, "planned_minutes"));
    }
    ASSERT_EQ(seconds.size(), 5);
    for (const auto& [status, total] : seconds)
        EXPECT_NEAR(total / 300 / 86'400, day["shares"][status], 1e-6) << status;
    std::ranges::sort(planned);
    EXPECT_NEAR(static_cast<double>(planned.size()) / 300, day["trips_per_person"], 1e-6);
    EXPECT_NEAR((planned[(planned.size() - 1) / 2] + planned[planned.size() / 2]) / 2,
                day["median_trip_minutes"], 1e-3);

    const std::vector<CsvRow> hourly = table("hourly");
    ASSERT_EQ(hourly.size(), 18 + 24);
    double departures = 0;
    for (std::size_t hour = 0; hour < 24; ++hour) {
        EXPECT_EQ(numberIn(hourly[18 + hour], "hour"), hour);
        departures += numberIn(hourly[18 + hour], "departures");
        for (const std::string& status : kStatuses)
            EXPECT_NEAR(numberIn(hourly[18 + hour], status), day["hourly"][status][hour], 1e-6);
    }
    EXPECT_EQ(departures, planned.size());
}

TEST_F(CsvExport, EventsAreTheEngines) {
    ASSERT_EQ(run({"--days", "1", "--out", out}), 0);
    EXPECT_THAT(results.str(), HasSubstr(out));
    const std::vector<Event> events = eventsUntil(townWorld(), at(2, 0));
    const std::vector<CsvRow> rows = table("events");
    ASSERT_EQ(rows.size(), events.size());
    const std::vector<std::string> kinds{"departed", "arrived", "started", "finished", "idle"};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Event& event = events[index];
        ASSERT_EQ(std::llround(numberIn(rows[index], "seconds") * 1000),
                  event.time.time_since_epoch().count());
        ASSERT_EQ(numberIn(rows[index], "person"), event.person.index());
        ASSERT_EQ(numberIn(rows[index], "place"), event.place.index());
        ASSERT_EQ(rows[index].at("event"), kinds[static_cast<std::size_t>(event.kind)]);
        ASSERT_EQ(rows[index].at("activity"), event.activity ? kStatuses[event.activity.index()] : "");
        ASSERT_EQ(rows[index].at("clock").substr(0, 5), formatClock(event.time));
    }
}

TEST_F(CsvExport, EachTripBeginsWhereTheLastEndedEvenIfANewHeadTurnsThemRound) {
    workaday::Run recorded(town());
    recorded.advanceTo(at(1, 12));
    recorded.change(town({"people.head=timetable"}));
    recorded.advanceTo(at(2, 8, 5));
    exportRecord(recorded.record(), at(2, 8, 5));

    const std::vector<CsvRow> people = table("people");
    const std::vector<CsvRow> places = table("places");
    std::map<std::string, std::string> whereabouts;
    for (const CsvRow& person : people)
        whereabouts[person.at("person")] = person.at("home");
    const double walkSpeed = town().people.walkSpeed;
    std::set<std::string> outcomes;
    for (const CsvRow& trip : table("trips")) {
        ASSERT_EQ(trip.at("from_place"), whereabouts[trip.at("person")]);
        whereabouts[trip.at("person")] = trip.at("outcome") == "arrived" ? trip.at("to_place") : "";
        outcomes.insert(trip.at("outcome"));
        ASSERT_EQ(trip.at("to_x"), places.at(std::stoul(trip.at("to_place"))).at("door_x"));
        ASSERT_EQ(trip.at("minutes") == trip.at("planned_minutes"), trip.at("outcome") == "arrived");
        const double pace = numberIn(people.at(std::stoul(trip.at("person"))), "pace_factor");
        ASSERT_NEAR(numberIn(trip, "planned_minutes") * 60 * pace * walkSpeed,
                    numberIn(trip, "planned_metres"), 0.3);
    }
    EXPECT_THAT(outcomes, ElementsAre("arrived", "diverted", "under_way"));
}

TEST_F(CsvExport, ARecordGivesTheSameBytesAsTheCommandLine) {
    ASSERT_EQ(run({"--days", "2", "--out", out}), 0);
    const auto streamed = contents();
    std::filesystem::remove_all(out);
    workaday::Run recorded(town());
    recorded.advanceTo(at(3, 5));
    exportRecord(recorded.record(), at(3, 0));
    EXPECT_TRUE(contents() == streamed);
}

TEST_F(CsvExport, AFoldedRecordBeginsInTheMiddleOfThings) {
    ASSERT_EQ(run({"--days", "8", "--out", out}), 0);
    const std::vector<CsvRow> allHours = table("hourly");
    const std::vector<CsvRow> allSpells = table("activities");
    workaday::Run recorded(town({"record={budget=1, disk_budget=0}"}));
    recorded.advanceTo(at(9, 0));
    const double start = countOf(recorded.record().start().time_since_epoch(), kSecond);
    ASSERT_GT(start, 86'400);
    exportRecord(recorded.record(), at(9, 0));

    const std::vector<CsvRow> hours = table("hourly");
    EXPECT_EQ(numberIn(hours.front(), "start_seconds"), start);
    EXPECT_TRUE(std::equal(hours.rbegin(), hours.rend() - 1, allHours.rbegin()));
    std::vector<CsvRow> expected = allSpells;
    std::erase_if(expected, [&](const CsvRow& spell) { return numberIn(spell, "end_seconds") < start; });
    EXPECT_TRUE(table("activities") == expected);
}

TEST_F(CsvExport, AnEmptyCityOrAnInstantGivesHeaders) {
    ASSERT_EQ(run({"--days", "1", "--set", "people.count=0", "--out", out}), 0);
    EXPECT_EQ(bytesOf(out + "/events.csv"), "seconds,person,event,activity,place,day,clock,detail\r\n");
    EXPECT_EQ(table("hourly").at(17).at("idle"), "0");
    exportRecord(workaday::Run(town()).record(), at(1, 6));
    EXPECT_EQ(table("hourly").size(), 0);
    EXPECT_EQ(table("people").size(), 300);
}

TEST_F(CsvExport, UsersNamesSurviveInCellsAndHeaders) {
    const std::string scenario = folder.write("odd.toml", R"(
        [activities.day]
        [activities."=1+1"]
        [needs.name]
        activity = "day"
        [needs.'a,"b"']
        activity = "=1+1"
        [places.restaurant]
        names = ["x;\"y\"\nz"])");
    ASSERT_EQ(run({"--days", "1", "--semicolons", "--out", out}, scenario), 0) << errors.str();
    EXPECT_TRUE(bytesOf(out + "/trips.csv").starts_with("\xEF\xBB\xBFperson;"));
    const CsvRow hour = readCsv(out + "/hourly.csv", ';').back();
    EXPECT_EQ(hour.at("day"), "1");
    EXPECT_TRUE(hour.contains("day_2") && hour.contains("'=1+1"));
    EXPECT_TRUE(hour.at("sleep").starts_with("0,"));
    EXPECT_TRUE(readCsv(out + "/people.csv", ';').front().contains("a,\"b\"_growth_factor"));
    EXPECT_TRUE(std::ranges::any_of(readCsv(out + "/places.csv", ';'), [](const CsvRow& place) {
        return place.at("name").ends_with("x;\"y\"\nz");
    }));

    const Moment moment = workaday::Run(loadScenario(scenario)).record().momentAt(at(1, 6));
    CsvFile csv(folder.pathOf("moment.csv"), kStandardCsv);
    writePeopleAt(csv, moment, std::array{PersonId(7)});
    csv.commit();
    EXPECT_NEAR(numberIn(readCsv(folder.pathOf("moment.csv")).at(0), "name_2"),
                moment.person(PersonId(7)).need(findNamed(moment.world().scenario().needs, "name")), 1e-4);
}

TEST_F(CsvExport, ABadFolderIsRefusedBeforeTheRun) {
    std::filesystem::create_directories(out + "/trips.csv");
    const std::pair<std::string, std::string> cases[] = {{folder.write("file", ""), "this is a file"},
                                                         {out, "trips.csv: this is a folder"},
                                                         {"", "name is empty"}};
    for (const auto& [path, message] : cases) {
        EXPECT_EQ(run({"--days", "100000", "--out", path}), 2);
        EXPECT_THAT(errors.str(), HasSubstr(message));
    }
    EXPECT_THAT(namesIn(out), ElementsAre("trips.csv"));
    EXPECT_EQ(run({"--excel"}), 2);
    EXPECT_THAT(errors.str(), HasSubstr("--out"));
}

TEST_F(CsvExport, AFailedOrCancelledExportLeavesTheOldFilesAndNothingElse) {
    ASSERT_EQ(run({"--days", "1", "--seed", "2", "--out", out}), 0);
    const auto before = contents();

    // A limit on the size of files stands in for a full disk.
    rlimit former{};
    getrlimit(RLIMIT_FSIZE, &former);
    const rlimit small{200'000, former.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const int exitCode = run({"--out", out});
    setrlimit(RLIMIT_FSIZE, &former);
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(exitCode, 1);
    EXPECT_THAT(errors.str(), HasSubstr("events.csv: cannot be written: File too large"));
    EXPECT_TRUE(contents() == before);

    workaday::Run recorded(town());
    recorded.advanceTo(at(3, 0));
    const auto stopHalfWay = [](double share) {
        if (share > 0.5)
            throw std::range_error("stop");
    };
    EXPECT_THROW(exportRecord(recorded.record(), at(3, 0), stopHalfWay), std::range_error);
    EXPECT_TRUE(contents() == before);
}

TEST_F(CsvExport, AnInterruptedRunTidiesUpAndThenDiesOfTheSignal) {
    const auto runUntilInterrupted = [&] {
        const std::jthread user([&] {
            while (!std::filesystem::exists(out) || namesIn(out).size() < 6)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            std::raise(SIGTERM);
        });
        run({"--days", "2000", "--out", out});
    };
    EXPECT_EXIT(runUntilInterrupted(), testing::KilledBySignal(SIGTERM), "");
    EXPECT_THAT(namesIn(folder.pathOf("")), ElementsAre());
}

TEST_F(CsvExport, AnInterruptedRunFinishesItsRunFile) {
    const std::string path = folder.pathOf("cut.workaday");
    const auto runUntilInterrupted = [&] {
        const std::jthread user([&] {
            while (!std::filesystem::exists(path))
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            std::raise(SIGINT);
        });
        run({"--days", "20000", "--record", path});
    };
    EXPECT_EXIT(runUntilInterrupted(), testing::KilledBySignal(SIGINT), "");
    const OpenedRun opened = openRun(path);
    EXPECT_EQ(opened.shortfall, "");
    EXPECT_GT(opened.record.end(), opened.record.start());
}

} // namespace
} // namespace workaday
