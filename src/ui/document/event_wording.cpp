#include "ui/document/event_wording.h"

#include "analysis/routine_words.h"
#include "record/details.h"
#include "record/road_details.h"
#include "record/rule_details.h"
#include "ui/document/number_locale.h"

#include <QLocale>

namespace workaday {
namespace {

/// One event as a sentence, without its time.
class EventSentence {
    Q_DECLARE_TR_FUNCTIONS(EventSentence)
public:
    EventSentence(const Event& event, const Cast& cast, const Wording& wording, const World& world)
        : event_(event), cast_(cast), wording_(wording), city_(world.city()), scenario_(world.scenario()),
          world_(world), who_(event.person ? wording.nameOf(event.person, cast.person) : QString()),
          other_(otherIn(event) ? wording.nameOf(otherIn(event), cast.other) : QString()),
          where_(event.place ? wording.titleFor(event.person, event.place) : QString()) {}

    QString text() const {
        const Passage passage = passageIn(event_);
        const auto from = [&] { return Wording::floorName(passage.from.floor); };
        const auto to = [&] { return Wording::floorName(passage.to.floor); };
        const auto by = [&] { return nameOf(passage.connector); };
        using enum EventKind;
        switch (event_.kind) {
        case Departed: return tr("%1 set off for %2 to %3.").arg(who_, where_, verb());
        case Arrived: return tr("%1 arrived at %2.").arg(who_, where_);
        case Started: return tr("%1 started %3 at %2.").arg(who_, where_, ongoing());
        case Finished: return tr("%1 finished %3 at %2.").arg(who_, where_, ongoing());
        case Idle: return tr("%1 had nothing to do at %2.").arg(who_, where_);
        case WalkedOut: return walk();
        case Crossed: return tr("%1 crossed %2, heading for %3.").arg(who_, from(), where_);
        case Climbed: return tr("%1 took “%2” from %3 to %4.").arg(who_, by(), from(), to());
        case Called: return tr("%1 called lift “%2” to go from %3 to %4.").arg(who_, by(), from(), to());
        case Boarded: return tr("%1 boarded lift “%2” to go from %3 to %4.").arg(who_, by(), from(), to());
        case Queued: return tr("%1 joined the line at %2.").arg(who_, where_);
        case Refused: return refusal().arg(who_, where_);
        case Served: return tr("%1 was served at %2.").arg(who_, where_);
        case MovedOut: return leaving();
        case MovedIn: return coming();
        case Stepped: return step();
        case Reserved: return tr("%1 reserved a seat at %2.").arg(who_, where_);
        case Paid:
            return tr("%1 paid %2 at %3.")
                .arg(who_, Wording::money(static_cast<std::int64_t>(event_.detail)), where_);
        case EventKind::Upset: return upset();
        case Answered: return tr("%1 answered the repair request from %2.").arg(who_, where_);
        case Mended: return tr("%1 repaired %2.").arg(who_, wording_.titleOf(event_.place));
        case CarLeft:
        case CarStopped: return carMove();
        case RepairAsked: return tr("%1 asked for a repair.").arg(where_);
        case Vacated:
            return reasonIn<Vacating>(event_) == Vacating::NoCustomers
                       ? tr("%1 closed for want of customers.").arg(where_)
                       : tr("%1 lost its tenant, whose workers were unhappy.").arg(where_);
        case Let: return tr("%1 was let to a new tenant.").arg(where_);
        case DayEnded: return tr("The day ended, and rent fell due.");
        case Waited: return tr("%1 waited to cross, heading for %2.").arg(who_, where_);
        case Drove:
            return tr("%1 drove off from %2, heading for %3.")
                .arg(who_, titleOf(driveIn(event_).from), where_);
        case Diverted:
            return tr("%1 found no space at %2, and drove on to %3.")
                .arg(who_, titleOf(driveIn(event_).from), titleOf(driveIn(event_).to));
        case Parked: return tr("%1 parked at %2.").arg(who_, titleOf(driveIn(event_).to));
        case CameIn:
            return tr("Through traffic: %1 came along %2, to leave by %3.")
                .arg(vehicle(), streetOf(passerIn(event_).from), streetOf(passerIn(event_).to));
        case WentOut: return tr("Through traffic: %1 left the city.").arg(vehicle());
        case Towed: return tr("To clear a gridlock, %1 was towed away.").arg(vehicle());
        case Collided: return collision();
        case Ordered: return order();
        case Nudged: return nudge();
        case Said: return speech();
        case Tallied: return tally();
        case Halted: return halt();
        }
        return {};
    }

private:
    QString verb() const { return wording_.verbOf(event_.activity); }
    QString ongoing() const { return wording_.ongoingOf(event_.activity); }
    QString nameOf(ConnectorId connector) const {
        return QString::fromStdString(scenario_.connectors[connector].name);
    }

    QString titleOf(PlaceId place) const { return wording_.titleFor(event_.person, place); }
    QString streetOf(LaneId lane) const {
        return QString::fromStdString(city_.streets[city_.roads.lanes[lane].street].name);
    }
    QString vehicle() const { return nameOf(passerIn(event_).vehicle); }

    /// An owner goes by number, since the event does not say who had that number then.
    QString nameOf(VehicleId id) const {
        if (ownerOf(id))
            return tr("the car of person %1").arg(id.index());
        const VehicleKind kind = buildOf(scenario_.seed, id).kind;
        return kind == VehicleKind::Car   ? tr("a car")
               : kind == VehicleKind::Van ? tr("a van")
                                          : tr("a lorry");
    }

    QString collision() const {
        const auto [one, other, isWithPerson] = collisionIn(event_);
        return tr("A collision between %1 and %2.")
            .arg(nameOf(VehicleId(one)),
                 isWithPerson ? tr("person %1, on foot").arg(other) : nameOf(VehicleId(other)));
    }

    QString walk() const {
        const auto [mode, car] = setoutIn(event_);
        if (car)
            return (mode == Mode::TakesCarHome ? tr("%1 went to fetch the car from %2, heading for %3.")
                                               : tr("%1 walked towards the car at %2, to drive to %3."))
                .arg(who_, titleOf(car), where_);
        return (mode == Mode::WalkIsQuicker
                    ? tr("%1 set out on foot for %2, as driving would save too little.")
                : mode == Mode::NoParking ? tr("%1 set out on foot for %2, for want of parking.")
                : mode == Mode::NoRoad    ? tr("%1 set out on foot for %2, as no road leads there.")
                : hasRoads(scenario_)     ? tr("%1 walked on towards %2.")
                                          : tr("%1 took to the street, heading for %2."))
            .arg(who_, where_);
    }

    QString coming() const {
        const auto reason = reasonIn<Leaving>(event_);
        return (reason == Leaving::ByRule || reason == Leaving::NeverIn ? tr("%1 came in at %2.")
                : bringsNewcomer(event_) ? tr("%1, a newcomer, moved in at %2.")
                                         : tr("%1 found a home, and moved in at %2."))
            .arg(who_, wording_.titleOf(event_.place));
    }

    QString order() const {
        const Order order = orderIn(event_);
        if (order.isToLeave)
            return tr("A rule told %1 to leave the city.").arg(who_);
        if (!order.place)
            return tr("The rules stopped telling %1 where to go.").arg(who_);
        return order.activity ? tr("A rule sent %1 to %2 to %3.").arg(who_, where_, verb())
                              : tr("A rule sent %1 to %2.").arg(who_, where_);
    }

    QString nudge() const {
        const auto [need, amount] = nudgeIn(event_);
        return (amount < 0 ? tr("A rule lowered the need “%2” of %1 by %3.")
                           : tr("A rule raised the need “%2” of %1 by %3."))
            .arg(who_, wording_.nameOf(need), numberLocale().toString(std::abs(amount), 'g', 2));
    }

    QString speech() const {
        const QString words = wordsSaid(event_, cast_, wording_, world_);
        return other_.isEmpty() ? tr("%1 said: “%2”").arg(who_, words)
                                : tr("%1 told %2: “%3”").arg(who_, other_, words);
    }

    QString tally() const {
        const double amount = countIn(event_).amount;
        const QString name = QString::fromStdString(tallyNameOf(event_, world_));
        const QString size = amountInWords(std::abs(amount));
        if (other_.isEmpty())
            return (amount < 0 ? tr("The tally “%1” went down by %2.") : tr("The tally “%1” went up by %2."))
                .arg(name, size);
        return (amount < 0 ? tr("%3 lost %2 in the tally “%1”.") : tr("%3 scored %2 in the tally “%1”."))
            .arg(name, size, other_);
    }

    QString halt() const {
        return event_.detail > 0 ? tr("The rules stopped, at a fault on line %1.").arg(event_.detail)
                                 : tr("The rules stopped at a fault.");
    }

    QString leaving() const {
        switch (reasonIn<Leaving>(event_)) {
        case Leaving::JobGone: return tr("%1 left the city for good, as their job had gone.").arg(who_);
        case Leaving::HomeGone: return tr("%1 left the city, which had no home for them any more.").arg(who_);
        case Leaving::ByRule: return tr("%1 left the city, as a rule told them to.").arg(who_);
        case Leaving::NeverIn:
        case Leaving::Unhappy: break;
        }
        return tr("%1 was unhappy, and moved out of %2.").arg(who_, wording_.titleOf(event_.place));
    }

    QString refusal() const {
        switch (reasonIn<Refusal>(event_)) {
        case Refusal::Full: return tr("%1 found no seat at %2.");
        case Refusal::Balked: return tr("%1 balked at the line at %2.");
        case Refusal::GaveUp: return tr("%1 gave up waiting at %2.");
        case Refusal::Closed: break;
        }
        return tr("%1 found %2 closed.");
    }

    /// It quotes no step, since the script may have been edited since.
    QString step() const {
        const Cursor cursor = cursorIn(event_);
        const QString entry = QString::fromStdString(workaday::nameOf(cursor, scenario_));
        if (cursor.state == Cursor::State::Finished)
            return tr("%1 came to the end of “%2”.").arg(who_, entry);
        if (cursor.state == Cursor::State::Failed)
            return tr("%1 gave up “%2”.").arg(who_, entry);
        if (cursor.task == 0)
            return tr("%1 began “%2”.").arg(who_, entry);
        return cursor.target ? tr("%1 went on with “%2”, with %3 as the target.").arg(who_, entry, where_)
                             : tr("%1 went on with “%2”.").arg(who_, entry);
    }

    QString upset() const {
        const auto [cause, amount] = upsetIn(event_);
        const QString lost = numberLocale().toString(amount, 'g', 2);
        if (cause == kNowhereCause && event_.activity)
            return tr("%1 found nowhere to %2, and lost %3 of happiness.").arg(who_, verb(), lost);
        return (cause == kLineCause || cause == kRunDownCause
                    ? tr("%1 lost %2 of happiness to %3 at %4.")
                    : tr("%1 lost %2 of happiness to %3, heading for %4."))
            .arg(who_, lost, Wording::nameOf(cause), where_);
    }

    QString carMove() const {
        const CarMove move = carMoveIn(event_);
        const QString car = QString::number(move.car + 1);
        const QString to = Wording::floorName(move.to);
        return event_.kind == EventKind::CarStopped
                   ? tr("Car %1 of lift “%2” stopped at %3.").arg(car, nameOf(move.connector), to)
                   : tr("Car %1 of lift “%2” headed from %3 to %4.")
                         .arg(car, nameOf(move.connector), Wording::floorName(move.from), to);
    }

    const Event& event_;
    Cast cast_;
    const Wording& wording_;
    const City& city_;
    const Scenario& scenario_;
    const World& world_;
    /// Each is empty if the event has none.
    QString who_;
    QString other_;
    QString where_;
};

} // namespace

PersonId otherIn(const Event& event) {
    return event.kind == EventKind::Said      ? speechIn(event).listener
           : event.kind == EventKind::Tallied ? countIn(event).credited
                                              : PersonId();
}

Cast castOf(const Event& event, const std::function<std::uint32_t(PersonId)>& generationOf) {
    const auto of = [&](PersonId person) { return person ? generationOf(person) : 0; };
    return {of(event.person), of(otherIn(event)),
            of(event.kind == EventKind::Said ? speechIn(event).named : PersonId())};
}

QString sentenceOf(const Event& event, const Cast& cast, const Wording& wording,
                   const std::shared_ptr<const World>& world) {
    return Wording::tr("%1: %2").arg(Wording::dayAndClock(event.time),
                                     EventSentence(event, cast, Wording(wording, world), *world).text());
}

QString wordsSaid(const Event& said, const Cast& cast, const Wording& wording, const World& world) {
    const auto nameOf = [&](PersonId named) { return wording.nameOf(named, cast.named).toStdString(); };
    return QString::fromStdString(wordsOf(said, world, nameOf));
}

QString amountInWords(double amount) {
    const bool isPlain = std::abs(amount) >= 1 && std::abs(amount) < 1e15;
    return isPlain
               ? numberLocale().toString(std::round(amount * 100) / 100, 'f', QLocale::FloatingPointShortest)
               : numberLocale().toString(amount, 'g', 3);
}

QString Wording::describe(const Event& event, std::uint32_t generation) const {
    return sentenceOf(event, {.person = generation}, *this, world_);
}

QString Wording::nameOf(EventKind kind) {
    using enum EventKind;
    switch (kind) {
    case Departed: return tr("departed");
    case Arrived: return tr("arrived");
    case Started: return tr("started");
    case Finished: return tr("finished");
    case Idle: return tr("idle");
    case WalkedOut: return tr("took to the street");
    case Crossed: return tr("crossed a floor");
    case Climbed: return tr("took stairs");
    case Called: return tr("called a lift");
    case Boarded: return tr("boarded a lift");
    case Queued: return tr("queued");
    case Refused: return tr("got no seat");
    case Served: return tr("served");
    case MovedOut: return tr("moved out");
    case MovedIn: return tr("moved in");
    case Stepped: return tr("script step");
    case Reserved: return tr("reserved");
    case Paid: return tr("paid");
    case EventKind::Upset: return tr("upset");
    case Answered: return tr("took a request");
    case Mended: return tr("repaired");
    case CarLeft: return tr("lift left");
    case CarStopped: return tr("lift stopped");
    case RepairAsked: return tr("repair requested");
    case Vacated: return tr("place vacated");
    case Let: return tr("place let");
    case DayEnded: return tr("day ended");
    case Waited: return tr("waited to cross");
    case Drove: return tr("drove off");
    case Diverted: return tr("found no space");
    case Parked: return tr("parked");
    case CameIn: return tr("vehicle came in");
    case WentOut: return tr("vehicle went out");
    case Towed: return tr("towed away");
    case Collided: return tr("collision");
    case Ordered: return tr("sent by a rule");
    case Nudged: return tr("need changed");
    case Said: return tr("said");
    case Tallied: return tr("tallied");
    case Halted: return tr("rules stopped");
    }
    return {};
}

} // namespace workaday
