#include "base/error.h"
#include "base/threads.h"
#include "scenario/reader.h"
#include "sim/footprint.h"
#include "sim/run.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

#include <condition_variable>
#include <set>
#include <thread>

namespace workaday {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Threads, WorkSideBySideEvenBeyondTheCores) {
    std::mutex mutex;
    std::condition_variable changed;
    std::set<std::thread::id> seen;
    withThreads(8, [&] {
        EXPECT_EQ(threadCount(), 8);
        // The limit only keeps a broken test from hanging.
        const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
        shareOut(64, [&](std::size_t) {
            std::unique_lock lock(mutex);
            seen.insert(std::this_thread::get_id());
            changed.notify_all();
            changed.wait_until(lock, limit, [&] { return seen.size() >= 4; });
        });
    });
    EXPECT_GE(seen.size(), 4);
    EXPECT_EQ(threadCount(), 1);
}

/// Enough people think often enough for every window to be shared out, in every head, with a live change and
/// a branch that is run again on another number of threads.
TEST(Threads, GiveOneRunOnAnyNumber) {
    const auto recordOn = [](int threads) {
        std::optional<Record> record;
        withThreads(threads, [&] {
            workaday::Run run(loadScenario("campus", {{"people.count=20000"},
                                                      {"heads.needs={think_every=10, think_spread=2}"},
                                                      {"groups.students.head=random"},
                                                      {"groups.retirees.head=timetable"}}));
            run.advanceTo(at(1, 8));
            run.change(std::vector<Edit>{{{"people", "walk_speed"}, 3.0}});
            run.advanceTo(at(1, 10));
            record = run.record();
        });
        return record.value();
    };
    const Record alone = recordOn(1);
    ASSERT_GT(alone.events().end(), 100'000);
    for (const int threads : {2, 3, 8}) {
        const Record shared = recordOn(threads);
        EXPECT_EQ(shared.endMark(), alone.endMark()) << threads;
        EXPECT_EQ(shared.binsBetween(at(1, 6), at(1, 10)), alone.binsBetween(at(1, 6), at(1, 10)));
    }
    withThreads(3, [&] { EXPECT_EQ(workaday::Run(alone, alone.end()).record().endMark(), alone.endMark()); });
}

TEST(Footprint, ARunThatWouldNotFitIsRefusedWithTheEstimateAndWhatToLower) {
    constexpr std::uint64_t kGibibyte = 1 << 30;
    EXPECT_NO_THROW(checkFootprint(loadScenario("metropolis"), false, kGibibyte));
    EXPECT_THAT([] { checkFootprint(town({"people.count=10000000"}), false, kGibibyte); },
                ThrowsMessage<InputError>(AllOf(HasSubstr("would need about 2."),
                                                HasSubstr("there is 1.00 GiB; lower people.count to 4"))));
    EXPECT_THAT([] { checkFootprint(town({"city.blocks=256"}), false, kGibibyte); },
                ThrowsMessage<InputError>(HasSubstr("; lower city.blocks")));
}

TEST(Footprint, TheAdviceNamesWhatSizesThatKindOfCity) {
    for (const auto& [kind, ending] : {std::pair(CityKind::Grid, "or lower city.blocks"),
                                       {CityKind::Island, "or lower city.chunks"},
                                       {CityKind::Fairground, "or lower city.stalls"},
                                       {CityKind::Map, "or fewer"}}) {
        Scenario scenario = town({"people.count=10000000"});
        scenario.city.kind = kind;
        EXPECT_THAT([&] { checkFootprint(scenario, false, 1 << 30); },
                    ThrowsMessage<InputError>(testing::EndsWith(ending)));
    }
}

TEST(Limits, AWalkTooLongForItsDurationIsRefused) {
    EXPECT_THAT(
        [] {
            town({"city={blocks=256, block_size=120, avenue_width=40}",
                  "people={walk_speed=0.05, walk_speed_spread=0.5}"});
        },
        ThrowsMessage<InputError>(HasSubstr("raise the walking speed")));
}

} // namespace
} // namespace workaday
