// Finds what is wrong with scripts and schedules.
#include "base/error.h"
#include "base/phrase.h"
#include "base/time.h"
#include "scenario/floor_plan.h"
#include "scenario/program.h"
#include "scenario/validation.h"

#include <algorithm>

namespace workaday {
namespace {

bool hasUsableGate(const Scenario& scenario) {
    return std::ranges::any_of(scenario.placeKinds, [&](const PlaceKind& kind) {
        return kind.role == PlaceRole::Gate && !kind.activity.empty() && isBuilt(scenario, kind);
    });
}

/// The day on which the second span begins while the first is in force, if there is one.
std::optional<std::string> dayOfClash(const ScheduleSpan& first, const ScheduleSpan& second) {
    const auto startOf = [](const ScheduleSpan& span, const std::string& day) {
        return (std::ranges::find(kWeekdays, day) - kWeekdays.begin()) * kDay +
               clockHour(span.hours.from) % kDay;
    };
    constexpr Duration kWeek = 7 * kDay;
    for (const std::string& day : first.days)
        for (const std::string& other : second.days)
            if ((startOf(second, other) - startOf(first, day) + kWeek) % kWeek < lengthOf(first.hours))
                return other;
    return std::nullopt;
}

} // namespace

std::optional<Problem> findScriptProblem(const Scenario& scenario) {
    for (const ScriptId id : scenario.scripts.ids()) {
        const Key key{"scripts", scenario.scripts[id].name, "steps"};
        try {
            if (std::ranges::count(compile(scenario, id), Task::Where::Gate, &Task::where) > 0 &&
                !hasUsableGate(scenario))
                return Problem{
                    {key},
                    say("nobody can leave a city without a gate; build a kind of place whose role is "
                        "gate, and which offers an activity for the time away")};
        } catch (const InputError& error) {
            return Problem{{key}, error.what()};
        }
    }
    for (const OneOff& oneOff : scenario.oneOffs)
        if (const ScriptId script = findNamed(scenario.scripts, oneOff.script);
            script && std::ranges::count(compile(scenario, script), Task::Kind::Repeat, &Task::kind) > 0)
            return Problem{
                {{"one_offs", oneOff.name, "script"}, {"scripts", oneOff.script, "steps"}},
                say("the script \"{}\" repeats, so the one-off \"{}\" would never end; give it to a span",
                    oneOff.script, oneOff.name)};
    return {};
}

std::optional<Problem> findOverlappingSpans(const Scenario& scenario) {
    for (const ScheduleSpan& span : scenario.spans) {
        for (const ScheduleSpan& other : scenario.spans) {
            if (&other >= &span || span.schedule.empty() || other.schedule != span.schedule)
                continue;
            for (const auto& [first, second] : {std::pair(&other, &span), std::pair(&span, &other)})
                if (const std::optional<std::string> day = dayOfClash(*first, *second))
                    return Problem{
                        {{"spans", span.name, "hours"},
                         {"spans", other.name, "hours"},
                         {"spans", span.name, "days"},
                         {"spans", other.name, "days"},
                         {"spans", span.name, "schedule"}},
                        say("spans.{} and spans.{} overlap at {} on \"{}\"; shorten or move one of them",
                            first->name, second->name, formatClock(Time(clockHour(second->hours.from))),
                            *day)};
        }
    }
    return {};
}

} // namespace workaday
