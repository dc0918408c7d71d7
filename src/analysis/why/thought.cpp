#include "analysis/why/thought.h"

#include "analysis/rules/grounds.h"
#include "sim/engine.h"

namespace workaday {
namespace {

Time endOfStretch(const Record& record, std::size_t checkpoint) {
    return checkpoint < record.lastCheckpoint() ? record.markOf(checkpoint + 1).time : record.end();
}

std::vector<Event> recordedEvents(const Record& record, PersonId person, const Mark& from, Time until) {
    std::vector<Event> found;
    Moment moment = record.momentAt(from.time, person);
    record.replay(moment, until, &found);
    return found;
}

bool gainsCommons(const Record& record, const Mark& from, Time until) {
    for (std::size_t input = from.inputCount;
         input < record.endMark().inputCount && record.input(input).time < until; ++input)
        if (record.input(input).world->needsCommons())
            return true;
    return false;
}

/// Those from the checkpoint on, before a time that is no later than the next.
std::vector<Thought> thoughtsAfter(const Record& record, std::size_t checkpoint, PersonId person, Time until,
                                   ThoughtFilter filter, const Progress& progress) {
    const Mark& mark = record.markOf(checkpoint);
    std::vector<Thought> thoughts;
    const Witness witness = [&](const People& people, const Person& thinker, const Intention& intention) {
        if (thinker.id() == person && thinker.now() < until)
            thoughts.push_back({people.only(person), thinker.now(), intention});
    };
    const std::shared_ptr<const Checkpoint> from = record.checkpoint(checkpoint);
    Engine engine = from->people.commons() || gainsCommons(record, mark, until)
                        ? Engine(*from, mark.time, mark.hash, witness)
                        : Engine(*from, mark.time, person, witness);
    std::vector<Event> events;
    for (std::size_t input = mark.inputCount; engine.now() < until;) {
        for (; input < record.endMark().inputCount && record.input(input).time <= engine.now(); ++input)
            engine.change(record.input(input).world);
        if (progress)
            progress(countOf(engine.now() - mark.time, until - mark.time));
        std::ranges::copy_if(engine.step(), std::back_inserter(events),
                             [&](const Event& event) { return event.person == person; });
    }

    const bool isFaithful = events == recordedEvents(record, person, mark, engine.now());
    for (Thought& thought : thoughts)
        thought.isFaithful = isFaithful;
    if (filter == ThoughtFilter::ChangesOfPlan)
        std::erase_if(thoughts, [](const Thought& thought) { return !thought.changesPlan(); });
    return thoughts;
}

} // namespace

Thought withGrounds(Thought thought, const Record& record, const Progress& progress) {
    if (const Person person = thought.person(); person.memory() && person.memory()->order.place)
        thought.grounds = std::make_shared<const std::vector<Grounds>>(
            groundsOfDestination(record, person.id(), thought.time, progress));
    return thought;
}

std::optional<Thought> thoughtBefore(const Record& record, PersonId person, Time time, ThoughtFilter filter,
                                     const Progress& progress) {
    std::optional<Thought> thought = bareThoughtBefore(record, person, time, filter, progress);
    return thought ? std::optional(withGrounds(std::move(*thought), record, progress)) : std::nullopt;
}

std::optional<Thought> bareThoughtBefore(const Record& record, PersonId person, Time time,
                                         ThoughtFilter filter, const Progress& progress) {
    for (std::size_t next = record.checkpointBefore(time) + 1; next > record.firstCheckpoint(); --next) {
        const Time until = std::min(time, endOfStretch(record, next - 1));
        if (until + kFarthestThought < time)
            break;
        if (std::vector<Thought> thoughts = thoughtsAfter(record, next - 1, person, until, filter, progress);
            !thoughts.empty())
            return std::move(thoughts.back());
    }
    return std::nullopt;
}

std::optional<Time> timeOfNextThought(const Record& record, PersonId person, Time time, ThoughtFilter filter,
                                      const Progress& progress) {
    const std::size_t last = record.checkpointBefore(time + kFarthestThought);
    for (std::size_t checkpoint = record.checkpointBefore(time); checkpoint <= last; ++checkpoint) {
        const Time until =
            endOfStretch(record, checkpoint) + (checkpoint == record.lastCheckpoint() ? kDay : Duration(0));
        for (const Thought& thought : thoughtsAfter(record, checkpoint, person, until, filter, progress))
            if (thought.time >= time)
                return thought.time;
    }
    return std::nullopt;
}

} // namespace workaday
