#include "ui/document/wording.h"

#include "mind/person.h"

#include <QLocale>

namespace workaday {
namespace {

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace

Wording::Wording(std::shared_ptr<const World> world) : world_(std::move(world)) {
    for (const PersonId person : IdRange<PersonId>(std::min(kNames, world_->population().size())))
        names_.append(QString::fromUtf8(personName(world_->scenario().seed, person)));
}

Wording::Wording(Wording earlier, std::shared_ptr<const World> world) : Wording(std::move(earlier)) {
    world_ = std::move(world);
}

bool Wording::suits(const World& world) const {
    return std::ranges::equal(world.scenario().activities, world_->scenario().activities,
                              [](const Activity& one, const Activity& other) {
                                  return one.colour == other.colour && one.verb == other.verb &&
                                         one.ongoing == other.ongoing;
                              });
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

QString Wording::kindOf(PlaceId place) const {
    return capitalised(QString::fromUtf8(world_->kindOf(place).name));
}

QString Wording::titleFor(PersonId person, PlaceId place) const {
    return place == world_->population().particularsOf(person).home ? tr("home") : titleOf(place);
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
                             QLocale().toString(strengthOf(scenario.seed, person.id(), trait), 'f', 2)));
    return parts.join(QStringLiteral(" · "));
}

QString Wording::briefly(const Situation& situation) const {
    const QString activity = nameOf(statusOf(situation.activity));
    return situation.isWalking() ? tr("→ %1").arg(activity) : activity;
}

QString Wording::describe(const Person& person) const {
    const Situation& situation = person.situation();
    const QString place = titleFor(person.id(), situation.place);
    const auto when = [&](Time time) {
        return dayOf(time) == dayOf(person.now()) ? clock(time)
                                                  : tr("%1 on day %2").arg(clock(time)).arg(dayOf(time));
    };
    switch (situation.leg) {
    case Leg::Walking:
        return tr("Heading for %1 to %2, arriving at %3.")
            .arg(place, verbOf(situation.activity), when(situation.arrival()));
    case Leg::Doing:
        return tr("%1 at %2 since %3.")
            .arg(capitalised(ongoingOf(situation.activity)), place, when(situation.since));
    case Leg::Idle: return tr("Idle at %1 since %2.").arg(place, when(situation.since));
    default: break;
    }
    return {};
}

QString Wording::describe(const Event& event) const {
    const QString when = dayAndClock(event.time);
    const QString& who = nameOf(event.person);
    const QString where = titleFor(event.person, event.place);
    switch (event.kind) {
    case EventKind::Departed:
        return tr("%1: %2 set off for %3 to %4.").arg(when, who, where, verbOf(event.activity));
    case EventKind::Arrived: return tr("%1: %2 arrived at %3.").arg(when, who, where);
    case EventKind::Started:
        return tr("%1: %2 started %4 at %3.").arg(when, who, where, ongoingOf(event.activity));
    case EventKind::Finished:
        return tr("%1: %2 finished %4 at %3.").arg(when, who, where, ongoingOf(event.activity));
    case EventKind::Idle: return tr("%1: %2 had nothing to do at %3.").arg(when, who, where);
    default: break;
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

QString Wording::nameOf(EventKind kind) {
    switch (kind) {
    case EventKind::Departed: return tr("departed");
    case EventKind::Arrived: return tr("arrived");
    case EventKind::Started: return tr("started");
    case EventKind::Finished: return tr("finished");
    case EventKind::Idle: return tr("idle");
    default: break;
    }
    return {};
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
