#include "analysis/rules/rule_reader.h"

#include "analysis/period.h"
#include "record/rule_details.h"
#include "scenario/edit.h"
#include "sim/rules/director.h"

namespace workaday {
namespace {

constexpr Duration kTrial = 30 * kSecond;
constexpr Duration kLeastTimed = 30 * kSecond;

std::vector<Event> eventsOfSecondBefore(const Record& record, Time time) {
    const EventLog& log = record.events();
    std::vector<Event> events;
    for (std::size_t index = firstEventFrom(record, time - kTick);
         index < log.end() && log.timeOf(index) < time; ++index)
        events.push_back(log[index]);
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

/// Rules keep a note only of the events that they read, so the rest come from the record.
std::vector<Event> unnotedEvents(const Record& record, Time time, const rules::Program* running) {
    std::vector<Event> events = eventsOfSecondBefore(record, time);
    std::erase_if(events, [&](const Event& event) {
        if (event.kind != EventKind::Arrived && event.kind != EventKind::Said)
            return true;
        const CityTable table = event.kind == EventKind::Arrived ? CityTable::Arrived
                                : speechIn(event).listener       ? CityTable::Told
                                                                 : CityTable::Said;
        return running && running->predicates[predicateOf(table)].isUsed;
    });
    return events;
}

Time tickWithin(const Record& record, Time time) {
    return floorTo(std::clamp(time, record.start(), record.end()), kTick);
}

std::shared_ptr<rules::Program> compileFor(const World& world, std::string_view text,
                                           std::optional<std::string_view> question = {}) {
    return std::make_shared<rules::Program>(rules::compile(vocabularyOf(world.scenario()), text, question));
}

} // namespace

std::shared_ptr<const RuleView> RuleReader::viewAt(const Record& record, Time time,
                                                   const Progress& progress) {
    time = tickWithin(record, time);
    const World& world = *record.worldAt(time);
    return viewWith(world.rules() ? world.rules() : compileFor(world, ""), record, time, progress);
}

std::shared_ptr<const RuleView> RuleReader::fullViewAt(const Record& record, Time time,
                                                       const Progress& progress) {
    time = tickWithin(record, time);
    if (const std::shared_ptr<const World>& world = record.worldAt(time); world != worldOfFull_) {
        const std::shared_ptr<rules::Program> program = compileFor(*world, world->scenario().rules.text);
        for (rules::Predicate& predicate : program->predicates)
            predicate.isUsed = predicate.isUsed || predicate.isGiven();
        full_ = program;
        worldOfFull_ = world;
    }
    return viewWith(full_, record, time, progress, kLeastTimed);
}

std::shared_ptr<const RuleView> RuleReader::ask(const Record& record, Time time, const std::string& question,
                                                const Progress& progress) {
    time = tickWithin(record, time);
    const World& world = *record.worldAt(time);
    std::shared_ptr<const RuleView> view =
        viewWith(compileFor(world, world.scenario().rules.text, question), record, time, progress);
    const std::optional<rules::Fault> fault = view->fault();
    if (!fault)
        return view;
    if (fault->where.source == rules::Source::Question)
        throw rules::RuleError(*fault);
    // Rules that have stopped have no tables to ask about, but the city still has.
    std::shared_ptr<const rules::Program> alone;
    try {
        alone = compileFor(world, "", question);
    } catch (const rules::RuleError&) {
        throw rules::RuleError(*fault);
    }
    view = std::make_shared<const RuleView>(alone, view->people(), time, rules::State(),
                                            unnotedEvents(record, time, nullptr), RuleView::Costs());
    if (const std::optional<rules::Fault>& own = view->fault())
        throw rules::RuleError(*own);
    return view;
}

std::shared_ptr<const RuleView> RuleReader::viewWith(std::shared_ptr<const rules::Program> program,
                                                     const Record& record, Time time,
                                                     const Progress& progress, Duration runUp) {
    const rules::Program* running = record.worldAt(time)->rules().get();
    const std::vector<Event> lately = unnotedEvents(record, time, running);
    if (!running)
        return std::make_shared<const RuleView>(std::move(program), record.momentAt(time).people(), time,
                                                rules::State(), lately, RuleView::Costs());

    const Engine& engine = rerun_.advanceTo(record, time, progress, runUp);
    const rules::Machine& machine = engine.director()->machine();
    return std::make_shared<const RuleView>(std::move(program), engine.people(), time, machine.save(), lately,
                                            RuleView::Costs{machine.costs(), machine.timedTicks()},
                                            rerun_.hasStrayed());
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
