#include "exchange/event_sink.h"

#include "record/outsiders.h"

namespace workaday {

Outset::Outset(const std::shared_ptr<const World>& start) : world(start), time(start->start()) {
    const People people(start);
    for (const PersonId person : world->population().ids()) {
        situations.add(people.situationOf(person));
        areOutside.push_back(isOutside(people, person));
    }
}

Outset::Outset(const Moment& moment) : world(moment.sharedWorld()), time(moment.time()) {
    for (const PersonId person : moment.everyone()) {
        situations.add(moment.situationOf(person));
        areOutside.push_back(isOutside(moment.people(), person));
    }
}

} // namespace workaday
