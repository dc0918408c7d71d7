#include "analysis/rules/rule_reader.h"

#include "scenario/edit.h"
#include "sim/rules/director.h"

#include <ranges>

namespace workaday {
namespace {

constexpr Duration kTrial = 30 * kSecond;

std::vector<Event> eventsOfSecondBefore(const Record& record, Time time) {
    const EventLog& log = record.events();
    const auto indexes =
        std::views::iota(record.markOf(record.checkpointBefore(time - kTick)).eventCount, log.end());
    std::vector<Event> events;
    for (auto index = std::ranges::partition_point(
             indexes, [&](std::size_t one) { return log.timeOf(one) < time - kTick; });
         index != indexes.end() && log.timeOf(*index) < time; ++index)
        events.push_back(log[*index]);
    return events;
}

template <typename IdType>
std::vector<IdType> idsIn(const RuleView& view, rules::PredicateId predicate, rules::TypeId type,
                          std::size_t count) {
    const std::vector<rules::Column>& columns = view.program().predicates[predicate].columns;
    const auto column =
        static_cast<std::size_t>(std::ranges::find(columns, type, &rules::Column::type) - columns.begin());
    std::vector<IdType> ids;
    for (const rules::Row row : column < columns.size() ? view.rowsOf(predicate) : rules::Rows())
        if (const auto id = idIn<IdType>(row[column], count))
            ids.push_back(id);
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

} // namespace

std::shared_ptr<const RuleView> RuleReader::viewAt(const Record& record, Time time,
                                                   const Progress& progress) {
    return viewWith(record, time, std::nullopt, progress);
}

std::shared_ptr<const RuleView> RuleReader::ask(const Record& record, Time time, const std::string& question,
                                                const Progress& progress) {
    std::shared_ptr<const RuleView> view = viewWith(record, time, question, progress);
    if (view->fault())
        throw rules::RuleError(*view->fault());
    return view;
}

std::shared_ptr<const RuleView> RuleReader::viewWith(const Record& record, Time time,
                                                     const std::optional<std::string>& question,
                                                     const Progress& progress) {
    time = floorTo(std::clamp(time, record.start(), record.end()), kTick);
    const World& world = *record.worldAt(time);
    const auto compiled = [&](std::string_view text) {
        return std::make_shared<const rules::Program>(
            rules::compile(vocabularyOf(world.scenario()), text, question));
    };
    std::shared_ptr<const rules::Program> program =
        question || !world.rules() ? compiled(world.scenario().rules.text) : world.rules();
    // Rules that have never asked who has arrived have kept no note of it.
    const std::vector<Event> lately = question ? eventsOfSecondBefore(record, time) : std::vector<Event>();
    if (!world.rules())
        return std::make_shared<const RuleView>(std::move(program), record.momentAt(time).people(), time,
                                                rules::State(), lately, RuleView::Costs());

    const Engine& engine = rerun_.advanceTo(record, time, progress);
    const rules::Machine& machine = engine.director()->machine();
    // Rules that have stopped have no tables to ask about, but the city still has.
    if (question && machine.fault())
        return std::make_shared<const RuleView>(compiled(""), engine.people(), time, rules::State(), lately,
                                                RuleView::Costs());
    return std::make_shared<const RuleView>(std::move(program), engine.people(), time, machine.save(), lately,
                                            RuleView::Costs{machine.costs(), machine.timedTicks()});
}

std::vector<PersonId> peopleIn(const RuleView& view, rules::PredicateId predicate) {
    return idsIn<PersonId>(view, predicate, kPersonType, view.people().world().population().size());
}

std::vector<PlaceId> placesIn(const RuleView& view, rules::PredicateId predicate) {
    return idsIn<PlaceId>(view, predicate, kPlaceType, view.people().world().city().places.size());
}

std::optional<rules::Fault> tryRules(const Record& record, Time time, const Scenario& scenario,
                                     const Progress& progress) {
    if (!hasRules(scenario))
        return std::nullopt;
    time = floorTo(std::clamp(time, record.start(), record.end()), kWindow);
    Scenario next = record.worldAt(time)->scenario();
    const bool isLive = impactOfChange(next, scenario) != Applies::Restart;
    Engine engine = isLive ? std::move(Rerun().advanceTo(record, time, progress))
                           : Engine(std::make_shared<const World>(scenario));
    if (isLive) {
        applyEdits(next, editsBetween(next, scenario));
        engine.change(next);
    }
    for (const Time end = engine.now() + kTrial; engine.now() < end && !engine.director()->machine().fault();
         engine.tick())
        if (progress)
            progress(1 - countOf(end - engine.now(), kTrial));
    return engine.director()->machine().fault();
}

} // namespace workaday
