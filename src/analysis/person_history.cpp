#include "analysis/person_history.h"

namespace workaday {
namespace {

constexpr Duration kSampleEvery = 5 * kMinute;

PersonHistory::Sample sampleOf(const Person& person) {
    PersonHistory::Sample sample{person.now(), {}};
    for (const NeedId need : person.world().scenario().needs.ids())
        sample.needs[need] = static_cast<float>(person.need(need));
    return sample;
}

} // namespace

PersonHistory historyOf(const Record& record, PersonId person, Time from, Time to) {
    to = std::clamp(to, record.start(), record.end());
    Moment moment = record.momentAt(std::min(from, to), person);
    PersonHistory history{{{moment.time(), to, statusOf(moment.situationOf(person))}},
                          {sampleOf(moment.person(person))}};

    std::vector<Event> events;
    while (moment.time() < to) {
        record.replay(moment, std::min(to, floorTo(moment.time(), kSampleEvery) + kSampleEvery), &events);
        history.samples.push_back(sampleOf(moment.person(person)));
    }
    for (const Event& event : events) {
        if (const StatusId status = statusAfter(event)) {
            history.spells.back().to = event.time;
            history.spells.push_back({event.time, to, status});
        }
    }
    return history;
}

} // namespace workaday
