#include "analysis/head_trials.h"

namespace workaday {

HeadTrials tryHeads(Scenario scenario, const Progress& progress) {
    constexpr std::array kHeads{HeadKind::Timetable, HeadKind::Needs, HeadKind::Random};
    HeadTrials found{std::make_shared<const World>(scenario), {}};
    for (Group& group : scenario.groups)
        group.head = GroupHead::Same;
    for (const HeadKind head : kHeads) {
        scenario.people.head = head;
        const auto listener = [&](std::span<const Event>, Time until) {
            const double share = countOf(until.time_since_epoch(), kHeadTrialDays * kDay);
            progress((static_cast<double>(found.trials.size()) + share) / kHeads.size());
        };
        found.trials.push_back({head, runHeadless(std::make_shared<const World>(*found.world, scenario),
                                                  kHeadTrialDays, listener)});
    }
    return found;
}

} // namespace workaday
