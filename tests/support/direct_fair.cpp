#include "support/direct_fair.h"

#include "rules/rows.h"

#include <map>

namespace workaday {

DirectFair::DirectFair(const World& world) {
    const std::map<std::string, std::pair<std::string, double>> rewards{
        {"food", {"hunger", 12}},   {"toilet", {"bathroom", 6}}, {"game", {"games", 8}},
        {"ride", {"amusement", 9}}, {"stage", {"music", 13}},    {"shop", {"shopping", 7}}};
    for (const PlaceId place : world.city().places.ids())
        if (const auto reward = rewards.find(world.kindOf(place).name); reward != rewards.end())
            offers_.push_back({place, findNamed(world.scenario().needs, reward->second.first),
                               reward->second.second, world.city().places[place].grounds.centre()});
}

PlaceId DirectFair::choose(const Person& visitor) const {
    PerNeed<double> supplies;
    PerNeed<double> wants;
    visitor.forEachNeed([&](NeedId need, double level) {
        supplies[need] = 100 * (1 - level);
        wants[need] = 10 / supplies[need];
    });
    const Vec2 here = visitor.world().city().places[visitor.situation().place].grounds.centre();
    const std::uint64_t luck = rules::mixed(rules::mixed(rules::firstStateOf(visitor.world().scenario().seed),
                                                         static_cast<double>(visitor.id().index())),
                                            countOf(visitor.now().time_since_epoch(), kSecond));
    PlaceId best;
    double bestScore = -1;
    for (const Offer& offer : offers_) {
        const double delta = offer.gain +
                             4 * rules::unitOf(rules::mixed(
                                     luck, static_cast<double>(static_cast<int>(offer.place.index())))) -
                             2;
        const Vec2 way = offer.middle - here;
        // A supply of 0 scores no number, and its visitor is about to leave.
        if (const double score =
                (wants[offer.need] - 10 / (supplies[offer.need] + delta)) / (1 + way.dot(way) / 2870);
            score > bestScore && std::isfinite(score)) {
            bestScore = score;
            best = offer.place;
        }
    }
    return best;
}

} // namespace workaday
