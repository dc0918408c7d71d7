// How the window speaks of a run's people, places and events. All of it is plain text, never markup.
#pragma once

#include "mind/cause.h"
#include "mind/person_names.h"
#include "record/status.h"

#include <QCoreApplication>

namespace workaday {

class Moment;
class Person;

/// How many have had a person's number before whoever has it at that moment.
std::uint32_t generationAt(const Moment& moment, PersonId person);

/// It knows the places of one world, and so of all earlier ones. A copy is cheap.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
public:
    explicit Wording(std::shared_ptr<const World> world);
    /// For another world of the same run.
    Wording(Wording earlier, std::shared_ptr<const World> world);

    /// Whether that world of the same run has the same words, colours, columns, places and homes.
    bool suits(const World& world) const;
    /// Whether the other is of the same run, and has the same colours and columns.
    bool isAkinTo(const Wording& other) const;
    bool hasHappiness() const;

    /// A newcomer who takes over a number is of a later generation, and has another name.
    QString nameOf(PersonId person, std::uint32_t generation = 0) const;
    QString nameAt(const Moment& moment, PersonId person) const;
    /// Of the first generation, each once: person n has name n modulo kNames.
    const QStringList& names() const { return *names_; }
    QString jobOf(PersonId person) const;

    /// Its name, or else its address.
    QString titleOf(PlaceId place) const;
    QString addressOf(PlaceId place) const;
    /// "demolished", "cut off", or nothing while it is in use.
    QString fateOf(PlaceId place) const;
    /// "Harbour Noodles (cut off)"
    QString titleWithFateOf(PlaceId place) const;
    /// "Restaurant"
    QString kindOf(PlaceId place) const;
    /// The same as titleOf, but a person's own home is "home", unless it is only their way out of the city.
    QString titleFor(PersonId person, PlaceId place) const { return titleFor(person, place, *world_); }
    static QString titleFor(PersonId person, PlaceId place, const World& world);

    /// "work", "travel", "idle"
    QString nameOf(StatusId status) const;
    QString nameOf(NeedId need) const;
    /// "Group: students · sporty: 0.81": their group and traits, if the model has any.
    static QString characterOf(const Person& person);
    /// "a long wait for a lift"
    static QString nameOf(Cause cause);
    /// "lift"
    static QString briefly(Cause cause);
    /// "work", "→ work", "idle", "in a line"
    QString briefly(const Situation& situation) const;
    /// "Heading for Harbour Noodles to eat, arriving at 12:24."
    QString describe(const Person& person) const;
    /// "Day 2, 12:10: Mei Ito set off for Harbour Noodles to eat."
    QString describe(const Event& event, std::uint32_t generation = 0) const;

    /// "Day 2, 12:10"
    static QString dayAndClock(Time time);
    static QString clock(Time time);
    /// "Day 2" at midnight, and the clock at other times.
    static QString axisLabel(Time time);
    static QString nameOf(EventKind kind);
    /// "1,234.50", or "14" if it is whole.
    static QString money(std::int64_t hundredths);
    /// "floor 12", "the lobby"
    static QString floorName(int floor);

    /// "eat", "eating"
    QString verbOf(ActivityId activity) const;
    QString ongoingOf(ActivityId activity) const;

private:
    bool hasLooksOf(const World& world) const;

    std::shared_ptr<const World> world_;
    /// One list for all the wordings of a run.
    std::shared_ptr<const QStringList> names_;
};

} // namespace workaday
