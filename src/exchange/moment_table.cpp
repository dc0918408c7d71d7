#include "exchange/moment_table.h"

#include "exchange/cells.h"

namespace workaday {

void writePeopleAt(CsvWriter& csv, const Moment& moment, std::span<const PersonId> people) {
    const Scenario& scenario = moment.world().scenario();
    std::vector<std::string> columns{"person", "name",     "day",   "clock",
                                     "status", "activity", "place", "place_name"};
    for (const Need& need : scenario.needs)
        columns.push_back(need.name);
    const bool hasGroups = !scenario.groups.empty();
    if (hasGroups)
        columns.emplace_back("group");
    const bool hasHappiness = scenario.happiness.enabled;
    if (hasHappiness)
        columns.insert(columns.end(), {"happiness", "chief_cause"});
    csv.header(columns);

    for (const PersonId id : people) {
        const Person person = moment.person(id);
        const Situation& situation = person.situation();
        writeId(csv, id);
        csv.text(person.name());
        writeDayAndClock(csv, moment.time());
        csv.text(nameOf(statusOf(situation), scenario));
        writeActivity(csv, situation.activity, scenario);
        writeId(csv, situation.place);
        csv.text(moment.world().city().titleOf(situation.place));
        for (const NeedId need : scenario.needs.ids())
            csv.number(person.need(need), kLevelDecimals);
        if (const GroupId group = person.particulars().group; hasGroups)
            csv.text(group ? scenario.groups[group].name : std::string());
        if (hasHappiness) {
            const Cause cause = person.standing()->chiefCause();
            csv.number(person.standing()->happiness(), kLevelDecimals).text(cause ? kCauseNames[cause] : "");
        }
        csv.endRow();
    }
}

} // namespace workaday
