#include "analysis/fit/trials.h"

#include "analysis/pooled_run.h"
#include "base/error.h"
#include "base/phrase.h"
#include "mind/commons.h"
#include "mind/world.h"
#include "sim/footprint.h"

namespace workaday {
namespace {

constexpr int kPeopleTested = 12'000;
constexpr int kMostTestSeeds = 100;
constexpr int kPeopleSearched = 300;
constexpr int kFirstDaySearched = 3;
constexpr std::int64_t kSeeds = std::int64_t{1} << 32;

bool leavesCityAlone(const Freedom& freedom) {
    const Key& key = freedom.key;
    return key.front() == "needs" || key.front() == "groups" || key.front() == "activities" ||
           key.front() == "heads" || key.front() == "considerations" || key.front() == "traits" ||
           key.front() == "timetable" || key.back().ends_with("_spread");
}

} // namespace

Trials::Trials(Scenario scenario, const DayTable& target, const Resources& resources)
    : scenario_(std::move(scenario)), sampler_(target, scenario_), resources_(resources) {
    checkFitsMachine(scenario_, false);
    const int people = scenario_.people.count;
    if (people == 0)
        throw InputError(say("people.count: there is nobody, so no day to fit"));
    for (int index = 0; index < std::min((kPeopleTested + people - 1) / people, kMostTestSeeds); ++index)
        testSeeds_.push_back((scenario_.seed + index) % kSeeds);
}

Cells Trials::test(const Scenario& scenario, const Progress& progress) {
    std::vector<Cells> days(testSeeds_.size());
    const std::uint64_t bytes = bytesOfRun(scenario);
    const auto jobAt = [&](std::size_t index) {
        return PoolJob{bytes, [&, index](const Progress& ofRun) {
                           Scenario seeded = scenario;
                           seeded.seed = testSeeds_[index];
                           days[index] = sampler_.sample(std::make_shared<const World>(seeded), kFitDay,
                                                         kFitDay, ofRun);
                       }};
    };
    runSideBySide(days.size(), jobAt, resources_, progress);
    runCount_ += days.size();
    return meanOf(days);
}

Scenario Trials::forSearch(Scenario scenario, std::size_t luck) const {
    scenario.seed = (scenario_.seed + kMostTestSeeds + static_cast<std::int64_t>(luck)) % kSeeds;
    // People who cannot affect each other have the same day in any number.
    if (!needsCommons(scenario) && scenario.cityEdits.empty())
        scenario.people.count = kPeopleSearched;
    return scenario;
}

void Trials::shareCitiesAmong(const std::vector<Freedom>& freedoms, const Progress& progress) {
    if (!std::ranges::all_of(freedoms, leavesCityAlone))
        return;
    // A large city is much the same whatever its seed.
    constexpr std::uint64_t kSmallCityBytes = 24 << 20;
    constexpr std::size_t kSmallCities = 16;
    const bool isSmall =
        scenario_.city.kind != CityKind::Map && footprintOf(scenario_, false).cityBytes < kSmallCityBytes;
    cities_.resize(isSmall ? kSmallCities : 1);
    const auto jobAt = [&](std::size_t index) {
        return PoolJob{0, [&, index](const Progress&) {
                           cities_[index] = std::make_shared<const World>(forSearch(scenario_, index));
                       }};
    };
    runSideBySide(cities_.size(), jobAt, resources_, progress);
}

std::shared_ptr<const World> Trials::worldOf(const Scenario& scenario, std::size_t luck) const {
    if (cities_.empty())
        return std::make_shared<const World>(scenario);
    const World& built = *cities_[luck % cities_.size()];
    return std::make_shared<const World>(built, scenario, built.cities().now,
                                         std::make_shared<const Population>(scenario, built.cities()));
}

std::vector<Cells> Trials::search(std::size_t count, const std::function<Trial(std::size_t)>& trialAt,
                                  const Progress& progress) {
    std::vector<Cells> days(count);
    const std::uint64_t bytes = bytesOfRun(forSearch(scenario_, 0));
    const auto jobAt = [&](std::size_t index) {
        return PoolJob{bytes, [&, index](const Progress& ofRun) {
                           const auto [scenario, luck] = trialAt(index);
                           try {
                               if (scenario)
                                   days[index] = sampler_.sample(worldOf(forSearch(*scenario, luck), luck),
                                                                 kFirstDaySearched, kFitDay, ofRun);
                           } catch (const InputError&) {
                               return; // such as rules that stop at a fault
                           }
                       }};
    };
    runSideBySide(count, jobAt, resources_, progress);
    runCount_ += count;
    return days;
}

Cells meanOf(std::span<const Cells> all) {
    const auto count = static_cast<double>(std::ranges::count(all, false, &Cells::empty));
    Cells mean;
    for (const Cells& cells : all) {
        mean.resize(std::max(mean.size(), cells.size()));
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            mean[cell] += cells[cell] / count;
    }
    return mean;
}

} // namespace workaday
