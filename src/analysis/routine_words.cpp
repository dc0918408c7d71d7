#include "analysis/routine_words.h"

#include "base/phrase.h"

namespace workaday {

const std::string& nameOf(const Cursor& cursor, const Scenario& scenario) {
    return cursor.isOneOff ? scenario.oneOffs[OneOffId(cursor.entry)].name
                           : scenario.spans[SpanId(cursor.entry)].name;
}

std::string describeStep(const Person& person, const Task& task) {
    const Situation& situation = person.situation();
    StepRef step = task.step;
    if (const std::optional<Engagement> engagement = engagementOf(person, agendumOf(person));
        engagement && task.kind == Task::Kind::Visit) {
        if (situation.leg == Leg::Queueing)
            step = task.queueStep;
        else if (situation.isOnTheWay() ||
                 situation.place != goalOf(person, *engagement, task).destination.place)
            step = task.goStep;
    }
    if (!step.script)
        return {};
    const Script& script = person.world().scenario().scripts[step.script];
    return say("{}, step {} of {}: {}", script.name, step.index + 1, script.steps.size(),
               script.steps[step.index]);
}

} // namespace workaday
