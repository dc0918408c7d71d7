#include "sim/bin_keeper.h"

#include "sim/engine.h"
#include "sim/mean_needs.h"

namespace workaday {

void BinKeeper::count(const Engine& engine, std::span<const Event> events) {
    const Commons* commons = engine.people().commons();
    if (!commons)
        return;
    const auto countWaiting = [&](EventKind joining, const auto& all, auto list, std::uint32_t& most) {
        if (std::ranges::find(events, joining, &Event::kind) == events.end())
            return;
        std::size_t waiting = 0;
        for (const auto& one : all)
            waiting += (one.*list).size();
        most = std::max(most, static_cast<std::uint32_t>(waiting));
    };
    countWaiting(EventKind::Queued, commons->places, &PlaceState::line, mostInLines_);
    countWaiting(EventKind::Called, commons->banks, &Bank::waiting, mostAtLifts_);
    drives_ += static_cast<std::uint32_t>(std::ranges::count(events, EventKind::Drove, &Event::kind));
}

void BinKeeper::complete(Bin& bin, Engine& engine) {
    bin.meanNeeds = meanNeeds(engine.people(), engine.now());
    const Commons* commons = engine.people().commons();
    if (!commons)
        return;
    bin.mood = commons->mood(engine.world().scenario().happiness);
    bin.mood.inLines = std::max(bin.mood.inLines, std::exchange(mostInLines_, 0));
    bin.mood.atLifts = std::max(bin.mood.atLifts, std::exchange(mostAtLifts_, 0));
    std::ranges::transform(commons->tallies, std::back_inserter(bin.tallies), &Tally::total);
    if (!engine.streets())
        return;
    const RoadTally tally = engine.streets()->traffic().takeTally();
    const double seconds = std::max<double>(tally.vehicleSeconds, kStepSeconds);
    bin.roads = {.underWay = static_cast<float>(tally.vehicleSeconds / countOf(bin.to - bin.from, kSecond)),
                 .speed = static_cast<float>(tally.metres / seconds),
                 .delay = static_cast<float>(tally.lostSeconds / seconds),
                 .drives = std::exchange(drives_, 0)};
    for (const PlaceState& place : commons->places)
        bin.roads.parked += static_cast<std::uint32_t>(place.parked);
}

} // namespace workaday
