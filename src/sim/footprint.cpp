#include "sim/footprint.h"

#include "base/error.h"
#include "base/machine_memory.h"
#include "base/phrase.h"
#include "mind/commons.h"
#include "mind/memory.h"
#include "mind/model.h"
#include "mind/population.h"
#include "mind/situation.h"

#include <cmath>

namespace workaday {
namespace {

// Measured on the town's model; see docs/performance.md.
constexpr std::uint64_t kProgramBytes = 16 << 20;
constexpr std::uint64_t kBytesPerBlock = 4'000;
/// Four junctions to a block, each with a label of about six numbers for each block of the city's side.
constexpr std::uint64_t kLabelBytesPerBlockPerSide = 96;
/// An island has no more streets than a grid with this many blocks along a chunk.
constexpr int kBlocksPerChunk = 6;
constexpr double kStallsPerBlock = 6;
/// For each two lanes.
constexpr std::uint64_t kRouteBytes = 3;
/// As in the fair, whose rules keep a few rows for each.
constexpr std::uint64_t kRuleBytesPerPerson = 250;
/// The agenda and the last day's trips.
constexpr std::uint64_t kRunningBytesPerPerson = 130;
/// A record holds two stretches of events, and up to three checkpoints and one that is being written.
constexpr std::uint64_t kEventBytesPerPerson = 340;
constexpr std::uint64_t kCheckpointsHeld = 4;

/// Of a grid that takes as much memory.
int blocksAcross(const CitySettings& city) {
    if (city.kind == CityKind::Fairground)
        return 1 + static_cast<int>(std::sqrt(city.stalls / kStallsPerBlock));
    return city.kind == CityKind::Island ? kBlocksPerChunk * city.chunks : city.blocks;
}

/// The parameter that blocksAcross follows.
std::string_view sizeKeyOf(const CitySettings& city) {
    if (city.kind == CityKind::Fairground)
        return "city.stalls";
    return city.kind == CityKind::Island ? "city.chunks" : "city.blocks";
}

std::string adviceOnPeople(const CitySettings& city, std::uint64_t most) {
    return city.kind == CityKind::Map
               ? say("lower people.count to {} or fewer", most)
               : say("lower people.count to {} or fewer, or lower {}", most, sizeKeyOf(city));
}

std::string inGibibytes(std::uint64_t bytes) {
    return fmt::format("{:.2f} GiB", static_cast<double>(bytes) / (1 << 30));
}

} // namespace

std::uint64_t stateBytesOf(const Scenario& scenario) {
    return sizeof(Situation) + scenario.needs.size() * sizeof(float) +
           Model(scenario).visitsKept() * sizeof(Visit) +
           (needsCommons(scenario) ? sizeof(Memory) + sizeof(Standing) : 0);
}

Footprint footprintOf(const Scenario& scenario, bool isRecorded) {
    const auto side = static_cast<std::uint64_t>(blocksAcross(scenario.city));
    const std::uint64_t lanes = hasRoads(scenario) ? 4 * side * (side + 1) : 0;
    const std::uint64_t needs = scenario.needs.size() * sizeof(float);
    const std::uint64_t state = stateBytesOf(scenario) + (hasRules(scenario) ? kRuleBytesPerPerson : 0);
    const std::uint64_t record =
        isRecorded ? kEventBytesPerPerson + kCheckpointsHeld * (state + sizeof(Time)) : 0;
    const std::uint64_t person =
        sizeof(Population::Particulars) + needs + state + kRunningBytesPerPerson + record;
    return {kProgramBytes + side * side * (kBytesPerBlock + side * kLabelBytesPerBlockPerSide) +
                kRouteBytes * lanes * lanes,
            static_cast<std::uint64_t>(scenario.people.count) * person};
}

void checkFootprint(const Scenario& scenario, bool isRecorded, std::uint64_t usableBytes, Footprint besides) {
    const Footprint own = footprintOf(scenario, isRecorded);
    const std::uint64_t city = own.cityBytes + besides.cityBytes;
    const std::uint64_t people = own.peopleBytes + besides.peopleBytes;
    if (city + people <= usableBytes)
        return;
    const auto count = static_cast<std::uint64_t>(scenario.people.count);
    const std::string remedy = city >= usableBytes
                                   ? say("lower {}", sizeKeyOf(scenario.city))
                                   : adviceOnPeople(scenario.city, (usableBytes - city) / (people / count));
    throw InputError(say(
        "this run would need about {} of memory ({} for the people and {} for the city), and there is {}; {}",
        inGibibytes(city + people), inGibibytes(people), inGibibytes(city), inGibibytes(usableBytes),
        remedy));
}

void checkFitsMachine(const Scenario& scenario, bool isRecorded, Footprint besides) {
    if (const std::optional<std::uint64_t> usable = usableMemoryBytes())
        checkFootprint(scenario, isRecorded, *usable, besides);
}

} // namespace workaday
