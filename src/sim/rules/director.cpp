#include "sim/rules/director.h"

#include "base/phrase.h"
#include "record/census.h"
#include "record/details.h"
#include "record/rule_details.h"
#include "rules/run/exact_sum.h"
#include "sim/rules/city_functions.h"

namespace workaday {
namespace {

/// In ten minutes. A record cannot let go of any part of them, so more could fill the memory.
constexpr std::size_t kMostAsked = 2'000'000;
constexpr std::size_t kMostAskedPerPerson = 10;

/// What an event can hold.
float asFloat(double number) {
    return static_cast<float>(std::clamp(number, -1e30, 1e30));
}

} // namespace

/// One tick's events. Each table is taken in the order of its rows, which no history can change.
class Director::Scene {
public:
    Scene(Director& director, People& people, Time now, std::vector<Event>& events)
        : director_(director), machine_(director.machine_), people_(people), world_(people.world()),
          now_(now), events_(events) {}

    void happen(const Event& event) { people_.apply(events_.emplace_back(event)); }

    void admit() {
        for (const rules::Row row : rowsOf(CityTable::Enter)) {
            const PersonId person = personIn(row[0]);
            const PlaceId place = placeIn(row[1]);
            if (!person || !place || isPresent(person) || world_.isLost(place) ||
                world_.population().particularsOf(person).isHomeless)
                continue;
            const Leaving reason =
                people_.commons()->standingOf(person).awaitsHome ? Leaving::NeverIn : Leaving::ByRule;
            happen({now_, person, place, {}, EventKind::MovedIn, {}, static_cast<std::uint64_t>(reason)});
            director_.roused_.push_back(person);
            director_.unsure_.push_back(person);
        }
    }

    void changeNeeds() {
        for (const rules::Row row : rowsOf(CityTable::Change))
            if (const auto need = idIn<NeedId>(row[1], world_.scenario().needs.size());
                need && isPresent(personIn(row[0])) && row[2] != 0)
                happen(nudgedEvent(now_, personIn(row[0]), {need, asFloat(row[2])}));
    }

    void speak(CityTable table) {
        const auto& texts = machine_.program().textIndexes;
        for (const rules::Row row : rowsOf(table)) {
            const rules::Row message = row.subspan(table == CityTable::Tell ? 2 : 1);
            const PersonId listener = table == CityTable::Tell ? personIn(row[1]) : PersonId();
            if (const auto text = texts.find(message[0]);
                text != texts.end() && isPresent(personIn(row[0])) && (listener || table == CityTable::Say))
                happen(saidEvent(now_, personIn(row[0]), placeIn(message[1]),
                                 idIn<ActivityId>(message[3], world_.scenario().activities.size()),
                                 {listener, text->second, personIn(message[2]), asFloat(message[4])}));
        }
    }

    void count() {
        std::map<std::pair<std::size_t, PersonId>, rules::ExactSum> sums;
        for (const rules::PredicateId id : director_.tallying_)
            for (std::size_t row = 0; row < machine_.table(id).size(); ++row)
                sums[{machine_.program().predicates[id].tally, personIn(machine_.table(id).column(0)[row])}]
                    .add(machine_.table(id).column(1)[row]);
        for (const auto& [what, sum] : sums)
            if (sum.value() != 0 && std::isfinite(sum.value()))
                happen(talliedEvent(now_, {what.first, what.second, sum.value()}));
    }

    void sendOut() {
        for (const rules::Row row : rowsOf(CityTable::Leave))
            order(personIn(row[0]), {.isToLeave = true});
    }

    void giveOrders(bool toEveryone) {
        const rules::Relation& destinations = machine_.table(predicateOf(CityTable::Destination));
        std::vector<PersonId>& unsure = director_.unsure_;
        for (const rules::Row row : destinations.changes())
            unsure.push_back(personIn(row[0]));
        for (const PersonId person : toEveryone ? world_.population().ids() : IdRange<PersonId>(0))
            unsure.push_back(person);
        std::ranges::sort(unsure);
        for (const PersonId person : unsure) {
            const std::span rows =
                destinations.empty() || machine_.fault()
                    ? std::span<const rules::RowNumber>()
                    : destinations.alike(std::array{cellOf(person), 0.0, 0.0}, rules::maskOf(0));
            const PlaceId place = rows.empty() ? PlaceId() : placeIn(destinations.column(1)[rows.front()]);
            const auto activity = place ? idIn<ActivityId>(destinations.column(2)[rows.front()],
                                                           world_.scenario().activities.size())
                                        : ActivityId();
            order(person, activity ? Order{place, activity} : Order());
        }
        unsure.clear();
    }

private:
    void order(PersonId person, const Order& wanted) {
        if (!isPresent(person))
            return;
        if (const Order& standing = people_.memories()[person.index()].order;
            standing.isToLeave || standing == wanted)
            return;
        happen(orderedEvent(now_, person, wanted));
        director_.roused_.push_back(person);
    }

    rules::Rows rowsOf(CityTable table) const {
        const rules::Relation& rows = machine_.table(predicateOf(table));
        return rows.empty() ? rules::Rows() : rows.rows();
    }
    PersonId personIn(rules::Cell cell) const { return idIn<PersonId>(cell, world_.population().size()); }
    PlaceId placeIn(rules::Cell cell) const { return idIn<PlaceId>(cell, world_.city().places.size()); }
    bool isPresent(PersonId person) const { return person && people_.situationOf(person).leg != Leg::Absent; }

    Director& director_;
    const rules::Machine& machine_;
    People& people_;
    const World& world_;
    Time now_;
    std::vector<Event>& events_;
};

Director::Director(std::shared_ptr<const rules::Program> program, const World& world,
                   const rules::State& state)
    : machine_(std::move(program), world.scenario().seed, state) {
    for (const rules::PredicateId id : machine_.program().predicates.ids())
        if (const rules::Predicate& predicate = machine_.program().predicates[id];
            predicate.role == rules::Role::Action && predicate.verb == rules::Verb::Tally)
            tallying_.push_back(id);
}

void Director::think(const People& people, Time now) {
    if (machine_.fault())
        return;
    machine_.beginTick(now.time_since_epoch() / kSecond);
    tables_.give(people, now);
    machine_.evaluate(CityFunctions(people, now));
}

void Director::checkFlood(const People& people, Time now) {
    // A checkpoint can fall between bins, so nothing is carried across.
    const bool beginsBin = now == floorTo(now, kBinLength);
    const std::size_t orders = beginsBin ? 0 : roused_.size();
    asked_ = beginsBin ? 0 : asked_;
    std::pair<std::size_t, rules::PredicateId> busiest;
    const auto add = [&](rules::PredicateId id, std::size_t rows) {
        asked_ += rows;
        busiest = std::max(busiest, {rows, id},
                           [](const auto& one, const auto& other) { return one.first < other.first; });
    };
    for (const CityTable table : {CityTable::Change, CityTable::Say, CityTable::Tell})
        add(predicateOf(table), machine_.table(predicateOf(table)).size());
    for (const rules::PredicateId id : tallying_)
        add(id, machine_.table(id).size());
    add(predicateOf(CityTable::Destination), orders);

    const std::size_t most = kMostAsked + kMostAskedPerPerson * people.situations().size();
    if (asked_ <= most || machine_.fault())
        return;
    const rules::Predicate& culprit = machine_.program().predicates[busiest.second];
    machine_.halt(
        {culprit.rules.empty() ? rules::Position{1, 1, 1} : culprit.rules.front().where,
         say("the rules have acted more than {} times in ten minutes, now most by {}", most, culprit.name),
         say("a rule acts at every tick at which it holds; let it hold only once, with began")});
}

std::span<const PersonId> Director::direct(People& people, Time now, std::vector<Event>& events) {
    if (machine_.fault()) {
        unsure_.clear();
        return {};
    }
    think(people, now);
    checkFlood(people, now);
    roused_.clear();
    Scene scene(*this, people, now, events);
    if (machine_.fault()) {
        scene.happen(haltedEvent(now, machine_.fault()->where.line));
    } else {
        scene.admit();
        scene.changeNeeds();
        scene.speak(CityTable::Say);
        scene.speak(CityTable::Tell);
        scene.count();
        scene.sendOut();
    }
    scene.giveOrders(std::exchange(isFirst_, false) || machine_.fault());
    return roused_;
}

void Director::notice(std::span<const Event> events, const World& world) {
    tables_.notice(events, world);
    for (const Event& event : events)
        if (event.kind == EventKind::MovedIn)
            unsure_.push_back(event.person);
}

} // namespace workaday
