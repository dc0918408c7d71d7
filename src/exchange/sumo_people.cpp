#include "exchange/sumo_people.h"

#include "exchange/quoting.h"
#include "exchange/sumo_network.h"

#include <fmt/core.h>

namespace workaday {
namespace {

/// In metres a second.
constexpr double kSlowestWalk = 0.01;

double secondsOf(Time time) {
    return countOf(time.time_since_epoch(), kSecond);
}

} // namespace

SumoPeople::SumoPeople(const FormatWriter::Commission& commission, const Footways& footways)
    : commission_(commission), footways_(footways), file_(openSumoFile(commission, kSumoFiles[5])),
      spool_(commission.files.pathOf(kSumoFiles[5]), commission.world.population().size()),
      walkers_(commission.world.population().size()) {}

void SumoPeople::enter(const std::shared_ptr<const World>& world) {
    const WalkGraph& first = commission_.world.city().walks;
    if (world_ && &world->city() != &world_->city())
        hasFirstWalks_ = world->city().walks == first;
    if (!hasFirstWalks_ && !firstWalks_)
        firstWalks_.emplace(first);
    world_ = world;
}

void SumoPeople::appear(const Person& person, Time time) {
    open(person.id(), person.name(), time);
}

void SumoPeople::stay(const Stay& stay) {
    const Footways::Position at = walkers_[stay.person].at;
    stop(stay.person, at.way ? at : positionOf(world_->city().places[stay.place].doorSpot()), stay.period.to,
         stay.purpose(world_->scenario()));
}

void SumoPeople::part(const TracedTrip& trip) {
    const PersonId person = trip.person();
    const TripPart& walk = trip.parts.back();
    if (!person)
        return;
    if (walk.isDriven)
        return open(person, trip.name, walk.path.back().time);

    Footways::Position& at = walkers_[person].at;
    const Footways::Position start =
        at.way ? at : positionOf({walk.stretches.front().edge, walk.stretches.front().from});
    const Footways::Position end = positionOf({walk.stretches.back().edge, walk.stretches.back().to});
    const Time began = walk.path.front().time;
    if (trip.parts.size() == 1 && began >= trip.period.from + kSecond)
        stop(person, start, began, "leaving");
    std::string way = edgesOf(walk, start.way);
    if (way.empty())
        way = fmt::format(R"(from="w{}" to="w{}")", start.way.index(), end.way.index());
    const Duration duration = std::max(Duration(1), walk.path.back().time - began);
    add(person, start,
        fmt::format("    <walk {} arrivalPos=\"{:.2f}\" speed=\"{:.3f}\"/>\n", way, end.along,
                    std::max(kSlowestWalk, walk.metres() / countOf(duration, kSecond))));
    at = end;
}

void SumoPeople::finish(const Progress& progress) {
    file_.write("<routes>\n");
    spool_.pourInto(file_, "  </person>\n", progress);
    file_.write("</routes>\n");
}

/// Its place in the file is taken now, since SUMO wants people in order of departure.
void SumoPeople::open(PersonId person, const std::string& name, Time time) {
    Walker& walker = walkers_[person];
    spool_.open(person,
                fmt::format(R"(  <person id="p{}{}" depart="{:.3f}")", person.index(),
                            walker.lives == 0 ? "" : fmt::format(".{}", walker.lives), secondsOf(time)));
    walker = {walker.lives + 1, {}, name};
}

void SumoPeople::add(PersonId person, Footways::Position start, const std::string& step) {
    Walker& walker = walkers_[person];
    if (walker.at.way)
        return spool_.add(person, step);
    spool_.add(person, fmt::format(" departPos=\"{:.2f}\">\n    <param key=\"name\" value=\"{}\"/>\n{}",
                                   start.along, xmlText(walker.name), step));
    walker.at = start;
}

void SumoPeople::stop(PersonId person, Footways::Position where, Time until, std::string_view purpose) {
    add(person, where,
        fmt::format(
            "    <stop lane=\"w{}_0\" endPos=\"{:.2f}\" friendlyPos=\"true\" until=\"{:.3f}\" actType=\"{}\"/>\n",
            where.way.index(), where.along, secondsOf(until), xmlText(purpose)));
}

Footways::Position SumoPeople::positionOf(Spot spot) const {
    if (!hasFirstWalks_ && firstWalks_)
        spot = firstWalks_->nearestTo(world_->city().walks.pointOf(spot));
    return footways_.positionOf(spot);
}

std::string SumoPeople::edgesOf(const TripPart& walk, FootwayId start) const {
    if (!hasFirstWalks_)
        return {};
    std::vector route{start};
    for (const Route::Stretch& stretch : walk.stretches)
        if (const FootwayId way = footways_.positionOf({stretch.edge, 0}).way; way != route.back())
            route.push_back(way);
    const auto& ways = footways_.ways();
    std::string edges = fmt::format("edges=\"w{}", start.index());
    NodeId fork =
        route.size() > 1 && ways[route[1]].endsAt(ways[start].to) ? ways[start].to : ways[start].from;
    for (std::size_t index = 1; index < route.size(); ++index) {
        const Footways::Way& way = ways[route[index]];
        if (!way.endsAt(fork) || (index > 1 && route[index] == route[index - 2]))
            return {};
        fork = fork == way.from ? way.to : way.from;
        edges += fmt::format(" w{}", route[index].index());
    }
    return edges + '"';
}

} // namespace workaday
