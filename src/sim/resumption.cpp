#include "sim/resumption.h"

#include "base/error.h"
#include "scenario/validation.h"

namespace workaday {

Plan planAfter(const Record& record, Time time, const Plan& followed) {
    Plan plan;
    const std::size_t first = record.markOf(record.checkpointBefore(time)).inputCount;
    for (std::size_t number = first; number < record.endMark().inputCount; ++number)
        if (const Input& input = record.input(number); input.time > time)
            plan.push_back(
                {input.time, editsBetween(record.worldAfter(number)->scenario(), input.world->scenario())});
    std::ranges::copy_if(followed, std::back_inserter(plan),
                         [&](const PlannedInput& planned) { return planned.time > record.end(); });
    return plan;
}

bool applyIfFitting(Scenario& scenario, const std::vector<Edit>& edits) {
    Scenario edited = scenario;
    try {
        applyEdits(edited, edits);
    } catch (const InputError&) {
        return false; // one connector too many, say
    }
    if (findProblem(edited))
        return false;
    scenario = std::move(edited);
    return true;
}

} // namespace workaday
