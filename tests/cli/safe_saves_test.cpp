#include "base/staged_file.h"
#include "record/file/run_reader.h"
#include "support/command_line.h"
#include "support/csv_reading.h"
#include "support/file_size_limit.h"
#include "support/osm_text.h"
#include "support/scratch_folder.h"

#include <gmock/gmock.h>
#include <unistd.h>

namespace workaday {
namespace {

namespace fs = std::filesystem;

using testing::ExitedWithCode;
using testing::KilledBySignal;
using Words = std::vector<std::string>;

enum class Mishap { None, Kill, FullDisk, NoPermission };

/// Each command runs in a process of its own, in the scratch folder.
class SafeSaves : public testing::Test {
protected:
    /// A kill or a full disk comes as soon as a file grows past that size.
    [[noreturn]] void run(const Words& command, Mishap mishap = Mishap::None, rlim_t bytes = 0) const {
        fs::current_path(folder.pathOf(""));
        if (constexpr uid_t kNobody = 65534; mishap == Mishap::NoPermission && geteuid() == 0)
            std::ignore = setuid(kNobody);
        std::optional<FileSizeLimit> limit;
        if (bytes > 0)
            limit.emplace(bytes);
        if (mishap == Mishap::Kill)
            std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        const Outcome outcome = cli(command);
        limit.reset();
        std::cerr << outcome.errors;
        std::_Exit(outcome.exitCode);
    }

    std::map<std::string, std::string> filesIn(const std::string& name, bool areHidden = false) const {
        std::map<std::string, std::string> files;
        for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(folder.pathOf(name)), {}))
            if (entry.filename().string().starts_with('.') == areHidden)
                files[entry.filename()] = bytesOf(entry);
        return files;
    }
    void setWritable(const std::string& name, bool isWritable) const {
        constexpr fs::perms kWrite =
            fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        fs::permissions(folder.pathOf(name), kWrite,
                        isWritable ? fs::perm_options::add : fs::perm_options::remove);
    }
    static Words record(const char* days, const char* path) {
        return {"run", "town", "--set", "people.count=40", "--days", days, "--record", path};
    }

    ScratchFolder folder;
};

struct Save {
    const char* name;
    Words command;
};

void PrintTo(const Save& save, std::ostream* out) {
    *out << save.name;
}

class EverySave : public SafeSaves, public testing::WithParamInterface<Save> {};

TEST_P(EverySave, LeavesWhatWasThereWholeAndSaysWhatHappened) {
    const Words& command = GetParam().command;
    OsmText map;
    map.addTown(2);
    folder.write("map.osm", map.text());
    folder.write("day.csv", "time,sleep\n11:00,0.6\n12:00,0.6\n");
    fs::create_directory(folder.pathOf("out"));
    ASSERT_EXIT(run(record("1", "in.workaday")), ExitedWithCode(0), "");
    ASSERT_EXIT(run(command), ExitedWithCode(0), "");
    const auto before = filesIn("out");
    rlim_t half = 0;
    for (const auto& [name, bytes] : before)
        half = std::max<rlim_t>(half, bytes.size() / 2);
    const auto isWhole = [&] {
        auto now = filesIn("out");
        now.erase("run.unfinished.workaday");
        now.erase("run.unfinished.workaday-journal");
        return now == before;
    };

    std::size_t strays = 0;
    for (int kills = 0; kills < 2; ++kills) {
        EXPECT_EXIT(run(command, Mishap::Kill, half), KilledBySignal(SIGKILL), "");
        EXPECT_TRUE(isWhole());
        strays = kills == 0 ? filesIn("out", true).size() : strays;
        EXPECT_EQ(filesIn("out", true).size(), strays) << "they pile up";
    }
    EXPECT_EXIT(run(command, Mishap::FullDisk, half), ExitedWithCode(1),
                "out/.*: cannot be written: File too large");
    EXPECT_TRUE(isWhole());
    EXPECT_EQ(filesIn("out", true).size(), 0U);

    setWritable("out", false);
    EXPECT_EXIT(run(command, Mishap::NoPermission), ExitedWithCode(2),
                "out/.*: cannot be written: Permission denied");
    setWritable("out", true);
    for (const auto& [name, bytes] : before)
        setWritable("out/" + name, false);
    EXPECT_EXIT(run(command, Mishap::NoPermission), ExitedWithCode(2),
                "out/.*: cannot be written: Permission denied");
    EXPECT_TRUE(isWhole());
}

INSTANTIATE_TEST_SUITE_P(
    Commands, EverySave,
    testing::Values(
        Save{"Record",
             {"run", "town", "--set", "people.count=40", "--days", "9", "--record", "out/run.workaday"}},
        Save{"Tables", {"run", "town", "--set", "people.count=40", "--days", "1", "--out", "out"}},
        Save{"Sumo", {"export", "in.workaday", "--format", "sumo", "--out", "out"}},
        Save{"Import", {"import", "map.osm", "--out", "out/map.toml"}},
        Save{"Fit",
             {"fit", "town", "--set", "people.count=10", "--set", "fit.rounds=1", "--free",
              "needs.fatigue.growth", "--target", "day.csv", "--out", "out/fitted.toml"}}),
    testing::PrintToStringParamName());

TEST_F(SafeSaves, ARunThatWasToReplaceAnotherIsKeptBesideItAndCanBeFinished) {
    ASSERT_EXIT(run(record("20", "whole.workaday")), ExitedWithCode(0), "");
    ASSERT_EXIT(run(record("1", "a.workaday")), ExitedWithCode(0), "");
    const auto lateInIt = fs::file_size(folder.pathOf("whole.workaday")) * 9 / 10;
    EXPECT_EXIT(run(record("20", "a.workaday"), Mishap::FullDisk, lateInIt), ExitedWithCode(1),
                "went to a.unfinished.workaday, and a.workaday is as it was");
    EXPECT_EQ(openRun(folder.pathOf("a.workaday")).record.end(), startOfDay(2));
    EXPECT_GT(openRun(folder.pathOf("a.unfinished.workaday")).record.end(), startOfDay(2));

    EXPECT_EXIT(run({"resume", "a.unfinished.workaday", "--days", "20", "--record", "a.workaday"}),
                ExitedWithCode(0), "");
    EXPECT_EQ(openRun(folder.pathOf("a.workaday")).record.endMark().hash,
              openRun(folder.pathOf("whole.workaday")).record.endMark().hash);
    EXPECT_EQ(filesIn("").size(), 2U);
}

TEST_F(SafeSaves, ARunThatGoesOnInItsOwnFileKeepsWhatItGainsBeforeAKill) {
    ASSERT_EXIT(run(record("2", "a.workaday")), ExitedWithCode(0), "");
    const auto later = fs::file_size(folder.pathOf("a.workaday")) * 4;
    EXPECT_EXIT(run({"resume", "a.workaday", "--days", "900", "--record", "a.workaday"}, Mishap::Kill, later),
                KilledBySignal(SIGKILL), "");
    EXPECT_GT(openRun(folder.pathOf("a.workaday")).record.end(), startOfDay(3));
}

TEST_F(SafeSaves, ASweepGoesOnAfterAKillOrAFullDiskToTheSameFiles) {
    const auto sweep = [](const char* out) {
        return Words{"sweep", "town", "--vary", "people.count=5,6,7,8", "--days", "1", "--out", out};
    };
    ASSERT_EXIT(run(sweep("whole")), ExitedWithCode(0), "");
    const auto size = fs::file_size(folder.pathOf("whole/results.jsonl"));
    EXPECT_EXIT(run(sweep("cut"), Mishap::Kill, 50), KilledBySignal(SIGKILL), "");
    EXPECT_EXIT(run(sweep("cut"), Mishap::FullDisk, size - 100), ExitedWithCode(1),
                "cannot be written: File too large");
    EXPECT_EXIT(run(sweep("cut"), Mishap::Kill, size - 20), KilledBySignal(SIGKILL), "");
    EXPECT_EXIT(run(sweep("cut")), ExitedWithCode(0), "");
    EXPECT_TRUE(filesIn("cut") == filesIn("whole"));
    EXPECT_EQ(filesIn("cut", true).size(), 0U);
}

TEST_F(SafeSaves, HiddenFilesAreLeftWhileTheirWriterMayBeAlive) {
    const std::string elsewhere =
        folder.write(".workaday-00000000-1111111122222222.part", "another machine's");
    const std::string old = folder.write(".workaday-3333333344444444.part", "long dead");
    const std::string users = folder.write(".notes.part", "not ours");
    for (const std::string& path : {old, users})
        fs::last_write_time(path, fs::last_write_time(path) - std::chrono::days(8));

    StagedFile living(folder.pathOf("slow.csv"));
    living.write("all of it");
    living.close();
    EXPECT_EXIT(run(record("1", "a.workaday")), ExitedWithCode(0), "");
    living.commit();
    EXPECT_EQ(bytesOf(folder.pathOf("slow.csv")), "all of it");
    EXPECT_TRUE(fs::exists(elsewhere) && fs::exists(users));
    EXPECT_FALSE(fs::exists(old));
}

} // namespace
} // namespace workaday
