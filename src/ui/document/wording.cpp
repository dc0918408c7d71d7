#include "ui/document/wording.h"

#include "record/details.h"
#include "record/moment.h"
#include "ui/document/number_locale.h"
#include "ui/document/sentence.h"

namespace workaday {
namespace {

/// Whether people can be out of the city until a rule lets them in.
bool hasOutside(const World& world) {
    const Scenario& scenario = world.scenario();
    return world.rules() || scenario.people.startOutside ||
           std::ranges::any_of(scenario.groups, &Group::startOutside);
}

} // namespace

std::uint32_t generationAt(const Moment& moment, PersonId person) {
    const Commons* commons = moment.people().commons();
    return commons && moment.people().holds(person) ? commons->standingOf(person).generation : 0;
}

Wording::Wording(std::shared_ptr<const World> world) : world_(std::move(world)) {
    QStringList names;
    for (const PersonId person : IdRange<PersonId>(std::min(kNames, world_->population().size())))
        names.append(QString::fromUtf8(personName(world_->scenario().seed, person)));
    names_ = std::make_shared<const QStringList>(std::move(names));
}

Wording::Wording(Wording earlier, std::shared_ptr<const World> world) : Wording(std::move(earlier)) {
    world_ = std::move(world);
}

bool Wording::suits(const World& world) const {
    return hasLooksOf(world) && &world.city() == &world_->city() &&
           &world.population() == &world_->population() && hasOutside(world) == hasOutside(*world_) &&
           world.scenario().connectors.size() == world_->scenario().connectors.size();
}

bool Wording::isAkinTo(const Wording& other) const {
    return names_ == other.names_ && hasLooksOf(*other.world_);
}

bool Wording::hasLooksOf(const World& world) const {
    return world.scenario().happiness.enabled == hasHappiness() &&
           std::ranges::equal(world.scenario().activities, world_->scenario().activities,
                              [](const Activity& one, const Activity& other) {
                                  return one.colour == other.colour && one.verb == other.verb &&
                                         one.ongoing == other.ongoing;
                              });
}

bool Wording::hasHappiness() const {
    return world_->scenario().happiness.enabled;
}

QString Wording::nameOf(PersonId person, std::uint32_t generation) const {
    return generation == 0 ? names_->value(static_cast<qsizetype>(person.index() % kNames))
                           : QString::fromUtf8(personName(world_->scenario().seed, person, generation));
}

QString Wording::nameAt(const Moment& moment, PersonId person) const {
    return nameOf(person, generationAt(moment, person));
}

QString Wording::jobOf(PersonId person) const {
    if (!world_->population().particularsOf(person).workplace)
        return tr("No job");
    return QString::fromUtf8(jobTitle(world_->scenario().seed, person));
}

QString Wording::titleOf(PlaceId place) const {
    return QString::fromUtf8(world_->city().titleOf(place));
}

QString Wording::addressOf(PlaceId place) const {
    return QString::fromUtf8(world_->city().addressOf(place));
}

QString Wording::fateOf(PlaceId place) const {
    const Place& site = world_->city().places[place];
    return site.isInUse() ? QString() : site.isGone() ? tr("demolished") : tr("cut off");
}

QString Wording::titleWithFateOf(PlaceId place) const {
    const QString fate = fateOf(place);
    return fate.isEmpty() ? titleOf(place) : tr("%1 (%2)").arg(titleOf(place), fate);
}

QString Wording::kindOf(PlaceId place) const {
    return asSentence(QString::fromUtf8(world_->kindOf(place).name));
}

QString Wording::titleFor(PersonId person, PlaceId place, const World& world) {
    const bool isHome = person && place == world.population().particularsOf(person).home &&
                        world.kindOf(place).role != PlaceRole::Gate && !world.isLost(place);
    return isHome ? tr("home") : QString::fromUtf8(world.city().titleOf(place));
}

QString Wording::nameOf(StatusId status) const {
    if (status == kTravelStatus)
        return tr("travel");
    return status == kIdleStatus ? tr("idle")
                                 : QString::fromUtf8(workaday::nameOf(status, world_->scenario()));
}

QString Wording::nameOf(NeedId need) const {
    return QString::fromUtf8(world_->scenario().needs[need].name);
}

QString Wording::characterOf(const Person& person) {
    const Scenario& scenario = person.world().scenario();
    QStringList parts;
    if (const GroupId group = person.particulars().group)
        parts.append(tr("Group: %1").arg(QString::fromUtf8(scenario.groups[group].name)));
    for (const Trait& trait : scenario.traits)
        parts.append(
            tr("%1: %2").arg(QString::fromUtf8(trait.name),
                             numberLocale().toString(strengthOf(scenario.seed, person.id(), trait), 'f', 2)));
    return parts.join(QStringLiteral(" · "));
}

QString Wording::nameOf(Cause cause) {
    return QString::fromStdString(translated(kCauseLabels[cause]));
}

QString Wording::briefly(Cause cause) {
    const PerCause<QString> words{{tr("nowhere"), tr("line"), tr("stairs"), tr("lift"), tr("run down")}};
    return cause ? words[cause] : QString();
}

QString Wording::briefly(const Situation& situation) const {
    switch (situation.leg) {
    case Leg::Idle:
    case Leg::Doing: return nameOf(statusOf(situation.activity));
    case Leg::Walking:
    case Leg::Crossing:
    case Leg::Climbing: return tr("→ %1").arg(nameOf(statusOf(situation.activity)));
    case Leg::Calling: return tr("awaits lift");
    case Leg::Riding: return tr("rides lift");
    case Leg::Queueing: return tr("queues");
    case Leg::Absent: return hasOutside(*world_) ? tr("outside") : tr("moved out");
    case Leg::Waiting: return tr("at a kerb");
    case Leg::Driving: return tr("drives");
    }
    return {};
}

QString Wording::describe(const Person& person) const {
    const World& world = person.world();
    const Situation& situation = person.situation();
    const QString place = titleFor(person.id(), situation.place, world);
    const auto when = [&](Time time) {
        return dayOf(time) == dayOf(person.now()) ? clock(time)
                                                  : tr("%1 on day %2").arg(clock(time)).arg(dayOf(time));
    };
    const Passage passage = situation.isInTransit() ? person.memory()->passage : Passage();
    const QString from = floorName(passage.from.floor);
    const QString to = floorName(passage.to.floor);
    switch (situation.leg) {
    case Leg::Walking:
        if (person.memory() && person.memory()->outing.car)
            return tr("Walking to the car at %1, to drive to %2.")
                .arg(titleFor(person.id(), person.walkGoal(), world), place);
        // The walk ends at the tower's door, and nobody knows how long the lifts will take.
        return (world.doorwayOf(situation.place).tower ? tr("Heading for %1 to %2, at the door by %3.")
                                                       : tr("Heading for %1 to %2, arriving at %3."))
            .arg(place, verbOf(situation.activity), when(situation.arrival()));
    case Leg::Doing:
        return tr("%1 at %2 since %3.")
            .arg(asSentence(ongoingOf(situation.activity)), place, when(situation.since));
    case Leg::Idle: return tr("Idle at %1 since %2.").arg(place, when(situation.since));
    case Leg::Crossing: return tr("Crossing %1, heading for %2.").arg(from, place);
    case Leg::Climbing:
        return (world.scenario().connectors[passage.connector].kind == ConnectorKind::Stairs
                    ? tr("On the stairs to %1, heading for %2.")
                    : tr("On the escalator to %1, heading for %2."))
            .arg(to, place);
    case Leg::Calling:
        return tr("Waiting for a lift from %1 to %2 since %3.").arg(from, to, when(situation.since));
    case Leg::Riding: return tr("In a lift to %1, heading for %2.").arg(to, place);
    case Leg::Queueing: {
        const std::vector<PersonId>& line = person.commons()->places[situation.place].line;
        return tr("Number %1 in the line at %2, queueing since %3.")
            .arg(numberLocale().toString(qlonglong{std::ranges::find(line, person.id()) - line.begin() + 1}),
                 place, when(situation.since));
    }
    case Leg::Absent:
        if (person.standing() && person.standing()->isOutside)
            return tr("Outside since %1, until a rule lets them in.").arg(when(situation.since));
        return (person.particulars().isHomeless ? tr("Away since %1, until the city has a home for them.")
                                                : tr("Moved out at %1."))
            .arg(when(situation.since));
    case Leg::Waiting:
        return (person.memory()->outing.car ? tr("Waiting to cross on the way to the car, to drive to %1.")
                                            : tr("Waiting to cross, heading for %1."))
            .arg(place);
    case Leg::Driving: {
        const QString verb = verbOf(situation.activity);
        const PlaceId parking = person.memory()->outing.parking;
        return parking == situation.place ? tr("Driving to %1 to %2.").arg(place, verb)
                                          : tr("Driving to %1 to %2, parking at %3.")
                                                .arg(place, verb, titleFor(person.id(), parking, world));
    }
    }
    return {};
}

QString Wording::dayAndClock(Time time) {
    return tr("Day %1, %2").arg(dayOf(time)).arg(clock(time));
}

QString Wording::clock(Time time) {
    return QString::fromUtf8(formatClock(time));
}

QString Wording::axisLabel(Time time) {
    return timeOfDay(time) == Duration(0) ? tr("Day %1").arg(dayOf(time)) : clock(time);
}

QString Wording::money(std::int64_t hundredths) {
    return numberLocale().toString(static_cast<double>(hundredths) / 100, 'f', hundredths % 100 == 0 ? 0 : 2);
}

QString Wording::floorName(int floor) {
    return floor == 0 ? tr("the lobby") : tr("floor %1").arg(floor);
}

QString Wording::verbOf(ActivityId activity) const {
    const Activity& declared = world_->scenario().activities[activity];
    return QString::fromUtf8(declared.verb.empty() ? declared.name : declared.verb);
}

QString Wording::ongoingOf(ActivityId activity) const {
    const Activity& declared = world_->scenario().activities[activity];
    return QString::fromUtf8(declared.ongoing.empty() ? declared.name : declared.ongoing);
}

} // namespace workaday
