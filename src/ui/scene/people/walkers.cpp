#include "ui/scene/people/walkers.h"

namespace workaday {
namespace {

QVector2D narrowed(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

Vec2 widened(QVector2D point) {
    return {point.x(), point.y()};
}

/// The share of a walk that is done in a millisecond. It tells apart walks that edits began at one instant.
float rateOf(const Situation& walking) {
    return 1 / static_cast<float>(walking.walk.duration.count());
}

/// A track is longer than its route by the ways out of one place and into the next.
constexpr float kWaysInAndOut = 40;
constexpr std::size_t kLookAhead = 12;
constexpr double kOutOfSight = std::numeric_limits<double>::infinity();
/// In stretches.
constexpr std::size_t kShortPath = 32;

} // namespace

Walkers::Walkers(const World& world) : slots_(world.population().size(), kNoSlot) {
    setCity(world.city());
}

void Walkers::setCity(const City& city) {
    placeAtStartOf_ = IdVector<EdgeId, PlaceId>(city.walks.edges.size());
    for (const PlaceId place : city.places.ids())
        if (city.places[place].isInUse())
            placeAtStartOf_[city.places[place].doorEdge] = place;
}

void Walkers::revisit(PersonId person, const Moment& moment) {
    const Situation& situation = moment.situationOf(person);
    if (const std::uint32_t slot = slots_[person]; slot != kNoSlot) {
        if (situation.isWalking() && walkers_[slot].since == situation.since &&
            walkers_[slot].sharePerMillisecond == rateOf(situation))
            return;
        remove(person);
    }
    if (!situation.isWalking())
        return;
    const WalkGraph& walks = moment.world().city().walks;
    const PlaceId goal = moment.person(person).walkGoal();
    const Millimetres length = moment.person(person).streetDistance(goal, situation.walk.from);
    slots_[person] = static_cast<std::uint32_t>(walkers_.size());
    walkers_.push_back({.since = situation.since,
                        .sharePerMillisecond = rateOf(situation),
                        .metres = static_cast<float>(metresOf(length)),
                        .goal = narrowed(walks.nodes[moment.world().doorwayOf(goal).door]),
                        .seen = narrowed(walks.pointOf(situation.walk.from)),
                        .person = person,
                        .activity = situation.activity});
    tracks_.emplace_back();
    clearUntil_.push_back(0);
    fastest_ = std::max<double>(fastest_, walkers_.back().metres * walkers_.back().sharePerMillisecond);
}

void Walkers::remove(PersonId person) {
    const std::uint32_t slot = slots_[person];
    slots_[walkers_.back().person] = slot;
    slots_[person] = kNoSlot;
    walkers_[slot] = walkers_.back();
    std::swap(tracks_[slot], tracks_.back());
    clearUntil_[slot] = clearUntil_.back();
    clearUntil_.pop_back();
    walkers_.pop_back();
    tracks_.pop_back();
}

void Walkers::listSuspects(const Sight& sight, Time now) {
    const Sight last = std::exchange(lastSight_, sight);
    closing_ += fastest_ * static_cast<double>(abs(now - std::exchange(lastLook_, now)).count()) +
                (sight.near.centre - last.near.centre).length() +
                std::max({0.0, sight.near.radius - last.near.radius, sight.sampleRadius - last.sampleRadius});
    if (last.near.radius == 0 && sight.near.radius > 0)
        std::ranges::replace(clearUntil_, kOutOfSight, 0);
    suspects_.clear();
    // Suspects are scattered, so a branch for each walker would often be guessed wrong.
    std::array<std::uint32_t, 1024> batch{};
    for (std::size_t first = 0; first < clearUntil_.size(); first += batch.size()) {
        const std::size_t end = std::min(clearUntil_.size(), first + batch.size());
        std::size_t found = 0;
        for (std::size_t slot = first; slot < end; ++slot) {
            batch[found] = static_cast<std::uint32_t>(slot);
            found += clearUntil_[slot] <= closing_ ? 1 : 0;
        }
        suspects_.insert(suspects_.end(), batch.data(), batch.data() + found);
    }
}

void Walkers::findIn(const Sight& sight, Time now, std::vector<Figure>& figures) {
    listSuspects(sight, now);
    const QVector2D centre = narrowed(sight.near.centre);
    const auto distanceTo = [&](QVector2D point) { return std::sqrt((point - centre).lengthSquared()); };
    for (std::size_t index = 0; index < suspects_.size(); ++index) {
        if (index + kLookAhead < suspects_.size())
            workaday::prefetch(&walkers_[suspects_[index + kLookAhead]]);
        const std::uint32_t slot = suspects_[index];
        const Walker& walker = walkers_[slot];
        const float share = walker.shareAt(now);
        const double radius = sight.radiusFor(walker.person);
        // Nobody is further from a point of their path than they have walked since, or have still to walk.
        const double clearance =
            std::max(distanceTo(walker.seen) - std::abs(share - walker.seenAt) * walker.metres,
                     distanceTo(walker.goal) - (1 - share) * walker.metres) -
            radius - kWaysInAndOut;
        if (clearance > 0 || radius == 0) // with none, they are looked at again once there is one
            clearUntil_[slot] = radius == 0 ? kOutOfSight : closing_ + clearance;
        else if (!walker.hasTrack)
            queue_.push_back({(walker.guessAt(share) - centre).lengthSquared(), walker.person});
        else if (const Figure figure = place(slot, now); sight.shows(walker.person, figure.position))
            figures.push_back(figure);
        else
            clearUntil_[slot] = closing_ + distanceTo(narrowed(figure.position)) - radius - kWaysInAndOut;
    }
}

Figure Walkers::figureAtOnce(PersonId person, const Moment& moment) {
    if (!walkers_[slots_[person]].hasTrack)
        findPath(slots_[person], moment);
    return place(slots_[person], moment.time());
}

std::size_t Walkers::findPath(std::size_t slot, const Moment& moment) {
    const Person person = moment.person(walkers_[slot].person);
    const Route route = person.route();
    const Spot from = person.situation().walk.from;
    tracks_[slot] = std::make_unique<const Track>(person, route,
                                                  from.along == 0 ? placeAtStartOf_[from.edge] : PlaceId());
    walkers_[slot].hasTrack = true;
    return route.stretches.size();
}

/// The track, which is seldom in the cache, is read only at a turn.
Figure Walkers::place(std::size_t slot, Time now) {
    Walker& walker = walkers_[slot];
    const float share = walker.shareAt(now);
    if (share < walker.seenAt || share >= walker.straightUntil) {
        const auto [figure, until, pace] = tracks_[slot]->strideAt(share);
        walker.seen = narrowed(figure.position);
        walker.heading = narrowed(figure.heading);
        walker.straightUntil = static_cast<float>(until);
        walker.pace = static_cast<float>(pace);
        walker.room = static_cast<float>(figure.room);
        walker.seenAt = share;
    }
    const QVector2D position = walker.seen + walker.heading * (walker.pace * (share - walker.seenAt));
    return {walker.person, widened(position), widened(walker.heading), true, walker.room, walker.activity};
}

std::vector<PersonId> Walkers::serveQueue(const Moment& moment, std::size_t stretches) {
    std::vector<PersonId> served;
    for (std::size_t spent = 0, sorted = 0; spent < stretches && !queue_.empty(); queue_.pop_back()) {
        // Few of a long queue are served, so only about that many are put in order, at its end.
        if (sorted == 0) {
            sorted = std::min(queue_.size(), stretches / kShortPath + 1);
            std::ranges::partial_sort(queue_.rbegin(), queue_.rbegin() + static_cast<std::ptrdiff_t>(sorted),
                                      queue_.rend(), {}, &Waiting::rank);
        }
        --sorted;
        spent += findPath(slots_[served.emplace_back(queue_.back().person)], moment);
    }
    return served;
}

} // namespace workaday
