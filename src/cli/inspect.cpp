#include "analysis/term_words.h"
#include "analysis/why/reasons.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/saved_run.h"
#include "mind/person_number.h"
#include "record/file/run_reader.h"
#include "scenario/edit.h"

#include <fmt/core.h>

namespace workaday {
namespace {

constexpr std::array kLegNames{"idle",   "doing",    "walking", "crossing", "climbing", "calling",
                               "riding", "queueing", "absent",  "waiting",  "driving"};

double secondsOf(Time time) {
    return countOf(time.time_since_epoch(), kSecond);
}

Json needsOf(const Person& person) {
    Json needs = Json::object();
    for (const NeedId need : person.world().scenario().needs.ids())
        needs[person.world().scenario().needs[need].name] = rounded(person.need(need));
    return needs;
}

Json optionJson(const Explanation::Option& option, const World& world) {
    const PlaceId place = option.intention.destination.place;
    Json json{{"activity", nameOf(statusOf(option.intention.activity), world.scenario())},
              {"place", place ? Json(place.index()) : Json()},
              {"place_name", place ? Json(world.city().titleOf(place)) : Json()},
              {"walk_minutes", place ? Json(rounded(countOf(option.walk, kMinute))) : Json()},
              {"score", option.score ? Json(*option.score) : Json()},
              {"chosen", option.isChosen},
              {option.score ? "working" : "reason", option.reason},
              {"terms", Json::array()}};
    for (const Term& term : option.terms)
        json["terms"].push_back({{"name", nameOf(term, world.scenario())},
                                 {"operation", term.multiplies ? "multiply" : "add"},
                                 {"value", term.value}});
    return json;
}

/// Before a person's first thought it has no options.
Json decisionJson(const std::optional<Explanation>& explanation) {
    if (!explanation)
        return {{"time", nullptr}, {"options", Json::array()}};
    const Thought& thought = explanation->thought;
    const Person person = thought.person();
    Json json{{"time", formatTime(thought.time)},
              {"seconds", secondsOf(thought.time)},
              {"head", parameterOf({"people", "head"}).choices[static_cast<std::size_t>(headKindOf(person))]},
              {"summary", explanation->summary},
              {"changed_plan", thought.changesPlan()},
              {"matches_record", thought.isFaithful},
              {"needs", needsOf(person)},
              {"margin", explanation->margin ? Json(*explanation->margin) : Json()},
              {"options", Json::array()},
              {"routine", explanation->routine},
              {"grounds", explanation->grounds},
              {"what_if", explanation->whatIfs}};
    for (const Explanation::Option& option : explanation->options)
        json["options"].push_back(optionJson(option, person.world()));
    return json;
}

Json personJson(const Person& person, const std::optional<Explanation>& explanation) {
    const Situation& situation = person.situation();
    const Scenario& scenario = person.world().scenario();
    Json json{{"person", person.id().index()},
              {"name", person.name()},
              {"time", formatTime(person.now())},
              {"activity", nameOf(statusOf(situation), scenario)},
              {"heading_to",
               situation.isOnTheWay() ? Json(nameOf(statusOf(situation.activity), scenario)) : Json()},
              {"place", situation.place.index()},
              {"place_name", person.world().city().titleOf(situation.place)},
              {"since_seconds", secondsOf(situation.since)},
              {"needs", needsOf(person)},
              {"decision", decisionJson(explanation)}};
    if (const Standing* standing = person.standing()) {
        json["leg"] = kLegNames[static_cast<std::size_t>(situation.leg)];
        json["happiness"] = rounded(standing->happiness());
        for (const Cause cause : standing->lost.ids())
            json["lost"][std::string(kCauseNames[cause])] = rounded(standing->lost[cause]);
    }
    return json;
}

std::string describe(const Person& person) {
    const Situation& situation = person.situation();
    const Scenario& scenario = person.world().scenario();
    std::string text =
        fmt::format("{}, person {}, on day {}: {} {} {}\n", person.name(), person.id().index(),
                    formatTime(person.now()), nameOf(statusOf(situation), scenario),
                    situation.isOnTheWay() ? "to" : "at", person.world().city().titleOf(situation.place));
    for (const NeedId need : scenario.needs.ids())
        text += fmt::format("  {:.2f}  {}\n", person.need(need), scenario.needs[need].name);
    if (const Standing* standing = person.standing(); standing && scenario.happiness.enabled) {
        const Cause cause = standing->chiefCause();
        text += fmt::format("  {:.2f}  happiness{}\n", standing->happiness(),
                            cause ? fmt::format(", lowered most by {}", kCauseLabels[cause]) : "");
    }
    return text;
}

std::string describe(const Explanation& explanation) {
    std::string text =
        fmt::format("\nDecided on day {}\n{}\n\n", formatTime(explanation.thought.time), explanation.summary);
    for (const std::string& line : explanation.routine)
        text += line + (&line == &explanation.routine.back() ? "\n\n" : "\n");
    for (const Explanation::Option& option : explanation.options)
        text += fmt::format("  {} {}{}: {}\n",
                            option.isChosen ? "*"
                            : option.score  ? " "
                                            : "-",
                            option.label, option.walk > Duration(0) ? ", " + formatWalk(option.walk) : "",
                            option.reason);
    text += '\n';
    for (const std::string& line : explanation.grounds)
        text += line + '\n';
    for (const std::string& sentence : explanation.whatIfs)
        text += sentence + '\n';
    return text;
}

} // namespace

void inspectRun(const std::string& path, const InspectOptions& options, const Console& console) {
    const Record record = openForCommand(path, console).record;
    const Time time = readTimeIn("--at", options.time, record.start(), record.end());
    const PersonId id = readPerson("--person", options.person, record.latestWorld()->population().size());
    // One person alone does not show how the commons stand.
    const Moment alone = record.momentAt(time, id);
    const Moment moment = alone.people().commons() ? record.momentAt(time) : alone;
    std::optional<Explanation> explanation;
    if (std::optional<Thought> thought = thoughtBefore(record, id, time))
        explanation = explain(std::move(*thought));
    if (explanation && !explanation->thought.isFaithful)
        warn(console, doubtAboutExplanation());

    if (options.asJson)
        console.results << printed(personJson(moment.person(id), explanation));
    else
        console.results << describe(moment.person(id))
                        << (explanation ? describe(*explanation)
                                        : "\nThe record holds no decision of theirs before then.\n");
}

} // namespace workaday
