#include "ui/panels/rules/starter_rules.h"

#include "mind/world.h"
#include "ui/panels/rules/rule_tokens.h"

namespace workaday {
namespace {

constexpr int kEarliestHour = 7;
constexpr int kLatestHour = 21;

/// The kind of place that best holds a crowd, of those that the city has; or null.
const PlaceKind* venueIn(const World& world) {
    const auto fitness = [](const PlaceKind* kind) {
        using enum PlaceForm;
        constexpr std::array kRising{Hall, Waterfront, Park, Stage};
        const auto* found = std::ranges::find(kRising, kind->form);
        return found == kRising.end() ? 0 : found - kRising.begin() + 1;
    };
    const PlaceKind* best = nullptr;
    for (const PlaceId place : world.city().places.ids())
        if (const PlaceKind& kind = world.kindOf(place); kind.role == PlaceRole::Public &&
                                                         !kind.activity.empty() && !world.isLost(place) &&
                                                         (!best || fitness(&kind) > fitness(best)))
            best = &kind;
    return best;
}

} // namespace

QString StarterRules::titleOf(Kind kind) {
    switch (kind) {
    case Kind::Concert: return tr("A concert");
    case Kind::FireDrill: return tr("A fire drill");
    case Kind::SmallTalk: return tr("Small talk");
    }
    return {};
}

QString StarterRules::textOf(Kind kind, const World& world, Time time) {
    if (kind == Kind::SmallTalk)
        return smallTalk();
    const PlaceKind* venue = venueIn(world);
    if (!venue)
        return {};
    const auto next = static_cast<int>(time.time_since_epoch() % kDay / kHour) + 1;
    const int hour = next > kLatestHour ? kEarliestHour : std::max(next, kEarliestHour);
    return (kind == Kind::Concert ? concert() : fireDrill())
        .arg(QString::number(hour), spelled(QString::fromStdString(venue->name)),
             spelled(QString::fromStdString(venue->activity)));
}

// %1 is the hour, %2 the kind of place, and %3 its activity. Only comments and messages are translated.

QString StarterRules::concert() {
    return QStringList{"# " + tr("Every day there is a concert of two hours, at one place drawn by lot."),
                       "concert if clock(_, Hour, _), Hour >= %1, Hour < %1 + 2.",
                       "venue(Place) if best{Place by random(\"venue\", Place) where kind(Place, %2)}.",
                       "",
                       "# " + tr("A third of the people drop everything, and go."),
                       "fan(P) if person(P), random(\"fan\", P) < 1 / 3.",
                       "destination(P, Place, %3) if concert, fan(P), venue(Place).",
                       "",
                       "# " + tr("They are counted as they come, and some say so."),
                       "listening(P) if concert, fan(P), venue(Place), at(P, Place).",
                       "tally audience(P) if began listening(P).",
                       "say(P, " + inQuotes(tr("What a band!")) + ") if began listening(P), random(P) < 0.2.",
                       ""}
        .join('\n');
}

QString StarterRules::fireDrill() {
    return QStringList{"# " + tr("Every day the alarm rings for three quarters of an hour."),
                       "drill if clock(_, %1, Minute), Minute < 45.",
                       "",
                       "# " + tr("Whoever is at a place when it begins goes to the nearest assembly point."),
                       "table evacuee(who: person key, point: place).",
                       "set evacuee(P, Point) if began drill, at(P, Here),",
                       "    best{Point by -distance(Here, Point) where kind(Point, %2)}.",
                       "destination(P, Point, %3) if evacuee(P, Point).",
                       "remove evacuee(_, _) if ended drill.",
                       "",
                       "# " + tr("The roll is called there."),
                       "safe(P) if evacuee(P, Point), at(P, Point).",
                       "tally evacuated(P) if began safe(P).",
                       ""}
        .join('\n');
}

QString StarterRules::smallTalk() {
    return QStringList{"# " + tr("One in ten of those who arrive somewhere says where, and is counted."),
                       "chatty(P, Place) if arrived(P, Place), random(P, now) < 0.1.",
                       "say(P, " + inQuotes(tr("Here I am at %1.").arg("{Place}")) + ") if chatty(P, Place).",
                       "tally remarks(P) for P if chatty(P, _).", ""}
        .join('\n');
}

} // namespace workaday
