#include "scenario/program.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/key.h"

#include <algorithm>
#include <ranges>

namespace workaday {
namespace {

/// Scripts that are empty add no task, so the steps read are counted too.
constexpr std::size_t kMostStepsRead = 10 * kMostTasks;

/// A quicker loop would bury the run in events.
bool takesTime(const Task& task) {
    return task.kind == Task::Kind::Visit && task.stays && (!task.minutes || task.minutes->to >= 1);
}

class Compiler {
public:
    explicit Compiler(const Scenario& scenario) : scenario_(scenario) {}

    Program compile(ScriptId script) && {
        addScript(script);
        return std::move(tasks_);
    }

private:
    void addScript(ScriptId id) {
        const Script& script = scenario_.scripts[id];
        if (std::ranges::count(callers_, id) > 0)
            throw InputError(
                say("the script \"{}\" would run itself; use \"repeat\" for a loop", script.name));
        callers_.push_back(id);
        const std::size_t first = tasks_.size();
        last_ = Verb::Run;
        for (std::size_t index = 0; index < script.steps.size(); ++index) {
            try {
                add(readStep(script.steps[index]), {id, static_cast<std::uint8_t>(index)}, first);
            } catch (const InputError& error) {
                throw InputError(say("step {}, \"{}\": {}", index + 1, script.steps[index], error.what()));
            }
        }
        if (last_ == Verb::Reserve)
            throw InputError(say("\"reserve\" must come just before \"go\""));
        callers_.pop_back();
    }

    void add(const Step& step, StepRef where, std::size_t scriptStart) {
        if (tasks_.size() == kMostTasks || ++stepsRead_ > kMostStepsRead)
            throw InputError(
                say("the script is too long with those that it runs; the limit is {} steps", kMostTasks));
        if (last_ == Verb::Reserve && step.verb != Verb::Go)
            throw InputError(say("\"reserve\" must come just before \"go\""));
        if (last_ == Verb::Repeat)
            throw InputError(say("nobody would get past the \"repeat\" before it"));
        const std::string list(listNamedBy(step.verb));
        const std::size_t named =
            list.empty() || step.name.empty() ? 0 : entryOf(scenario_, {list, step.name});
        const ActivityId activity =
            list == "activities" && !step.name.empty() ? ActivityId(named) : ActivityId();

        using enum Task::Kind;
        switch (step.verb) {
        case Verb::Remember:
            chooser_ = static_cast<std::uint8_t>(tasks_.size());
            tasks_.push_back({.kind = Remember, .activity = activity, .step = where});
            break;
        case Verb::Pick:
            chooser_.reset();
            tasks_.push_back({.kind = Pick, .picked = PlaceKindId(named), .step = where});
            break;
        case Verb::Answer:
            chooser_.reset();
            tasks_.push_back({.kind = Answer, .step = where});
            break;
        case Verb::Pay: tasks_.push_back({.kind = Pay, .amount = step.amount, .step = where}); break;
        case Verb::Mend: tasks_.push_back({.kind = Mend, .step = where}); break;
        case Verb::Leave: addLeaving(step, where); break;
        case Verb::Run: addScript(ScriptId(named)); break;
        case Verb::Repeat: addRepeat(where, scriptStart); break;
        default: extendVisit(step, where, activity);
        }
        last_ = step.verb;
    }

    void addLeaving(const Step& step, StepRef where) {
        tasks_.push_back({.kind = Task::Kind::Visit,
                          .where = Task::Where::Gate,
                          .queues = true,
                          .stays = true,
                          .minutes = step.minutes,
                          .step = where,
                          .goStep = where,
                          .queueStep = where});
    }

    void addRepeat(StepRef where, std::size_t first) {
        if (std::ranges::none_of(std::span(tasks_).subspan(first), takesTime))
            throw InputError(say("the loop would take no time; put a \"do\" of at least a minute into it"));
        tasks_.push_back(
            {.kind = Task::Kind::Repeat, .back = static_cast<std::uint8_t>(first), .step = where});
    }

    /// A stay with no `go` of its own is there, also for someone whom a one-off has taken elsewhere.
    Task::Where lastGoal() const {
        bool hasNewTarget = false;
        for (const Task& task : tasks_ | std::views::reverse) {
            if (task.kind == Task::Kind::Visit)
                return hasNewTarget && task.where == Task::Where::Target ? Task::Where::Here : task.where;
            hasNewTarget = hasNewTarget || task.kind == Task::Kind::Remember ||
                           task.kind == Task::Kind::Answer || task.kind == Task::Kind::Pick;
        }
        return Task::Where::Here;
    }

    void extendVisit(const Step& step, StepRef where, ActivityId activity) {
        if (last_ < Verb::Reserve || last_ >= step.verb)
            tasks_.push_back(
                {.kind = Task::Kind::Visit, .where = lastGoal(), .goStep = where, .queueStep = where});
        Task& visit = tasks_.back();
        visit.step = where;
        visit.stays = step.verb > Verb::Go;
        visit.activity = activity;
        visit.minutes = step.minutes;
        visit.reserves = visit.reserves || step.verb == Verb::Reserve;
        if (step.verb == Verb::Go) {
            visit.where =
                static_cast<Task::Where>(std::ranges::find(kRemembered, step.name) - kRemembered.begin() + 1);
            visit.back = visit.where == Task::Where::Target ? chooser_ : std::nullopt;
            visit.goStep = where;
        } else if (step.verb == Verb::Queue) {
            visit.queues = true;
            visit.queueStep = where;
        }
    }

    const Scenario& scenario_;
    Program tasks_;
    std::vector<ScriptId> callers_;
    Verb last_ = Verb::Run;
    /// The last task that remembers a place.
    std::optional<std::uint8_t> chooser_;
    std::size_t stepsRead_ = 0;
};

} // namespace

Program compile(const Scenario& scenario, ScriptId script) {
    return Compiler(scenario).compile(script);
}

Program errandFor(ActivityId activity) {
    return {{.kind = Task::Kind::Remember, .activity = activity},
            {.kind = Task::Kind::Visit,
             .activity = activity,
             .where = Task::Where::Target,
             .reserves = true,
             .queues = true,
             .stays = true,
             .back = 0},
            {.kind = Task::Kind::Pay}};
}

} // namespace workaday
