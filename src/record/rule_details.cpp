#include "record/rule_details.h"

#include "mind/world.h"
#include "rules/program.h"

#include <fmt/format.h>

#include <bit>

namespace workaday {
namespace {

/// These events have no walk, so its two numbers carry more of their detail.
Walk carrying(std::size_t first, std::size_t second) {
    return {{{}, static_cast<Millimetres>(first)},
            decltype(Walk::duration)(static_cast<std::int32_t>(second))};
}

std::size_t numberOf(PersonId person) {
    return person ? person.index() + 1 : 0;
}

PersonId personIn(std::int32_t number) {
    return number > 0 ? PersonId(static_cast<std::size_t>(number - 1)) : PersonId();
}

std::uint64_t pairOf(std::size_t index, float number) {
    return index << 32 | std::bit_cast<std::uint32_t>(number);
}

float numberIn(const Event& event) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(event.detail));
}

} // namespace

Event nudgedEvent(Time time, PersonId person, Nudge nudge) {
    return {time, person, {}, {}, EventKind::Nudged, {}, pairOf(nudge.need.index(), nudge.amount)};
}

Nudge nudgeIn(const Event& event) {
    return {NeedId(event.detail >> 32), numberIn(event)};
}

Event saidEvent(Time time, PersonId speaker, PlaceId place, ActivityId activity, const Speech& speech) {
    return {time,
            speaker,
            place,
            activity,
            EventKind::Said,
            carrying(numberOf(speech.listener), numberOf(speech.named)),
            pairOf(speech.text, speech.number)};
}

Speech speechIn(const Event& event) {
    return {personIn(event.walk.from.along), event.detail >> 32, personIn(event.walk.duration.count()),
            numberIn(event)};
}

std::string wordsOf(const Event& said, const World& world,
                    const std::function<std::string(PersonId)>& nameOf) {
    const Speech speech = speechIn(said);
    if (!world.rules() || speech.text >= world.rules()->texts.size())
        return {};
    const std::pair<std::string_view, std::string> holes[] = {
        {"{place}", said.place ? world.city().titleOf(said.place) : "?"},
        {"{person}", speech.named ? nameOf(speech.named) : "?"},
        {"{activity}", said.activity ? world.scenario().activities[said.activity].name : "?"},
        {"{number}", fmt::format("{:.7g}", speech.number)}};
    std::string words;
    for (std::string_view rest = world.rules()->texts[speech.text]; !rest.empty();) {
        const auto* hole =
            std::ranges::find_if(holes, [&](const auto& one) { return rest.starts_with(one.first); });
        words += hole == std::end(holes) ? rest.substr(0, 1) : hole->second;
        rest.remove_prefix(hole == std::end(holes) ? 1 : hole->first.size());
    }
    return words;
}

Event talliedEvent(Time time, const Count& count) {
    return {time,
            {},
            {},
            {},
            EventKind::Tallied,
            carrying(numberOf(count.credited), count.tally),
            std::bit_cast<std::uint64_t>(count.amount)};
}

Count countIn(const Event& event) {
    return {static_cast<std::size_t>(event.walk.duration.count()), personIn(event.walk.from.along),
            std::bit_cast<double>(event.detail)};
}

std::string tallyNameOf(const Event& tallied, const World& world) {
    const std::size_t tally = countIn(tallied).tally;
    return world.rules() && tally < world.rules()->tallies.size() ? world.rules()->tallies[tally]
                                                                  : std::string();
}

} // namespace workaday
