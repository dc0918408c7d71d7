#include "sim/rules/city_tables.h"

#include "record/rule_details.h"

namespace workaday {
namespace {

/// Those that change with a person's events.
constexpr std::array kPersonalTables{CityTable::Person,  CityTable::Outside, CityTable::At,
                                     CityTable::Heading, CityTable::Doing,   CityTable::Peaked};

void addRowsOfPlace(CityTable table, PlaceId place, const People& people, Time now, rules::Rows& rows) {
    const World& world = people.world();
    const Place& site = world.city().places[place];
    const bool isOpen =
        world.hoursAt(place).contain(now) && !(people.commons() && people.commons()->places[place].isVacant);
    if (table == CityTable::Place || (table == CityTable::Open && isOpen))
        rows.add({cellOf(place)});
    else if (table == CityTable::Kind)
        rows.add({cellOf(place), cellOf(site.kind)});
    else if (table == CityTable::Site)
        rows.add({cellOf(place), site.grounds.centre().x + 0.0, site.grounds.centre().y + 0.0});
    else if (table == CityTable::Storey && site.tower)
        rows.add({cellOf(place), static_cast<rules::Cell>(site.floor)});
    for (const ActivityId activity : world.scenario().activities.ids()) {
        if (!world.offersAt(place)[activity.index()])
            continue;
        if (table == CityTable::Offers)
            rows.add({cellOf(place), cellOf(activity)});
        else if (table == CityTable::Advertisement)
            for (const Effect& effect : world.model().advertisementOf(activity).effects)
                rows.add({cellOf(place), cellOf(activity), cellOf(effect.need), effect.relief + 0.0});
    }
}

} // namespace

void CityTables::notice(std::span<const Event> events, const World& world) {
    for (const Event& event : events) {
        if (event.person && (beginsLeg(event.kind) || event.kind == EventKind::Nudged) &&
            (touched_.empty() || touched_.back() != event.person))
            touched_.push_back(event.person);
        if (event.kind == EventKind::Arrived)
            machine_.raise(predicateOf(CityTable::Arrived),
                           std::array{cellOf(event.person), cellOf(event.place)});
        else if (event.kind == EventKind::Said)
            hear(event, world);
        haveTenantsChanged_ =
            haveTenantsChanged_ || event.kind == EventKind::Vacated || event.kind == EventKind::Let;
    }
    if (machine_.fault())
        touched_.clear();
}

void CityTables::hear(const Event& said, const World& world) {
    const Speech speech = speechIn(said);
    if (!world.rules() || speech.text >= world.rules()->texts.size())
        return;
    rules::OwnRow row{cellOf(said.person),   rules::cellOfText(world.rules()->texts[speech.text]),
                      cellOf(said.place),    cellOf(speech.named),
                      cellOf(said.activity), speech.number + 0.0};
    if (speech.listener)
        row.insert(row.begin() + 1, cellOf(speech.listener));
    machine_.raise(predicateOf(speech.listener ? CityTable::Told : CityTable::Said), row);
}

void CityTables::give(const People& people, Time now) {
    if (std::exchange(isFirst_, false)) {
        nextLooks_ =
            IdVector<PersonId, Time>(isUsed(CityTable::Peaked) ? people.situations().size() : 0, kNever);
        for (std::size_t table = 0; table < static_cast<std::size_t>(CityTable::Arrived); ++table)
            giveAll(static_cast<CityTable>(table), people, now);
    } else if (std::exchange(haveTenantsChanged_, false) || now == floorTo(now, kMinute)) {
        giveAll(CityTable::Clock, people, now);
        giveAll(CityTable::Open, people, now);
    }
    for (; !looks_.empty() && looks_.top().first <= now; looks_.pop()) {
        if (const auto [time, person] = looks_.top(); nextLooks_[person] == time) {
            nextLooks_[person] = kNever;
            touched_.push_back(person);
        }
    }
    for (const PersonId id : touched_) {
        const Person person = people.at(id, now);
        for (const CityTable table : kPersonalTables) {
            if (!isUsed(table))
                continue;
            rules::Rows& rows = emptyRowsOf(table);
            addRowsOf(table, person, rows);
            machine_.give(predicateOf(table), cellOf(id), rows);
        }
    }
    touched_.clear();
}

rules::Rows& CityTables::emptyRowsOf(CityTable table) {
    rules::Rows& rows = rows_[machine_.table(predicateOf(table)).width()];
    rows.clear();
    return rows;
}

void CityTables::giveAll(CityTable table, const People& people, Time now) {
    if (!isUsed(table))
        return;
    const World& world = people.world();
    rules::Rows& rows = emptyRowsOf(table);
    if (table < CityTable::Place) {
        for (const PersonId person : world.population().ids())
            addRowsOf(table, people.at(person, now), rows);
    } else if (table < CityTable::Need) {
        for (const PlaceId place : world.city().places.ids())
            if (world.city().places[place].isInUse())
                addRowsOfPlace(table, place, people, now, rows);
    } else if (table == CityTable::Need) {
        for (const NeedId need : world.scenario().needs.ids())
            if (world.scenario().needs[need].enabled)
                rows.add({cellOf(need)});
    } else if (table == CityTable::Activity) {
        for (const ActivityId activity : world.scenario().activities.ids())
            rows.add({cellOf(activity)});
    } else {
        const std::int64_t minutes = timeOfDay(now) / kMinute;
        const std::int64_t hours = minutes / 60;
        rows.add(
            {static_cast<double>(dayOf(now)), static_cast<double>(hours), static_cast<double>(minutes % 60)});
    }
    machine_.give(predicateOf(table), rows);
}

void CityTables::addRowsOf(CityTable table, const Person& person, rules::Rows& rows) {
    const Situation& situation = person.situation();
    const auto addIf = [&](bool holds, auto value) {
        if (holds && value)
            rows.add({cellOf(person.id()), cellOf(value)});
    };
    switch (table) {
    case CityTable::At: return addIf(situation.isAtPlace(), situation.place);
    case CityTable::Heading: return addIf(situation.isOnTheWay(), situation.place);
    case CityTable::Doing: return addIf(true, situation.doing());
    case CityTable::Member: return addIf(true, person.particulars().group);
    case CityTable::Home: return addIf(!person.particulars().isHomeless, person.particulars().home);
    case CityTable::Job: return addIf(true, person.particulars().workplace);
    case CityTable::Peaked: return addPeaked(person, rows);
    default:
        if ((situation.leg == Leg::Absent) == (table == CityTable::Outside))
            rows.add({cellOf(person.id())});
    }
}

void CityTables::addPeaked(const Person& person, rules::Rows& rows) {
    if (person.situation().leg == Leg::Absent)
        return;
    constexpr double kLongestWait = 24;
    double hours = kLongestWait;
    person.forEachNeed([&](NeedId need, double level) {
        if (level >= 1)
            rows.add({cellOf(person.id()), cellOf(need)});
        // At the peak it stays, unless it is being relieved.
        if (const double rise = person.fastestRise(need);
            level < 1 ? rise > 0 : reliefsIn(person.situation(), person.profile())[need] > 0)
            hours = std::min(hours, level < 1 ? (1 - level) / rise : 0);
    });
    if (const Time look = floorTo(person.now() + std::max(kSecond, durationOf(hours, kHour)), kSecond);
        look < nextLooks_[person.id()])
        looks_.emplace(nextLooks_[person.id()] = look, person.id());
}

} // namespace workaday
