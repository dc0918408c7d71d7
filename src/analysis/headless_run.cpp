#include "analysis/headless_run.h"

#include "base/error.h"
#include "base/phrase.h"
#include "record/outsiders.h"
#include "sim/rules/director.h"
#include "sim/run.h"

#include <utility>

namespace workaday {
namespace {

std::optional<Commons> commonsOf(const Engine& engine) {
    return engine.people().commons() ? std::optional(*engine.people().commons()) : std::nullopt;
}

void addPart(DayFigures& mean, const DayFigures& day, double weight) {
    mean.day = day.day;
    for (const StatusId status : day.shares.ids()) {
        mean.shares[status] += weight * day.shares[status];
        for (std::size_t hour = 0; hour < day.hourly.size(); ++hour)
            mean.hourly[hour][status] += weight * day.hourly[hour][status];
    }
    for (const auto figure : {&DayFigures::tripsPerPerson, &DayFigures::eventsPerPerson,
                              &DayFigures::departurePeak, &DayFigures::medianTripMinutes})
        mean.*figure += weight * day.*figure;
}

/// What the figures of one day are made from.
class DayTally {
public:
    void add(const Event& event) {
        if (event.kind == EventKind::Departed)
            trips_.emplace_back(event.walk.duration);
    }
    void add(std::span<const Event> events, const Bin* bin) {
        for (const Event& event : events)
            add(event);
        if (bin)
            bins_.push_back(*bin);
    }
    RunOutcome outcomeOf(const Engine& engine) {
        return {engine.hash(), figuresOfDay(bins_, std::move(trips_), engine.world().population().size()),
                bins_, commonsOf(engine),
                engine.director() ? engine.director()->machine().fault() : std::nullopt};
    }

private:
    std::vector<Bin> bins_;
    TripTimes trips_;
};

} // namespace

void advance(Engine& engine, Time end, const RunListener& listener, const InputListener& inputListener) {
    while (engine.now() < end) {
        engine.runUntil(std::min(end, engine.world().nextScheduledAfter(engine.now())), listener);
        if (const std::optional<Input> input = engine.followSchedule(); input && inputListener)
            inputListener(*input);
    }
}

RunOutcome runHeadless(std::shared_ptr<const World> world, int days, const RunListener& listener,
                       const InputListener& inputListener) {
    return runAfterWarmUp(std::move(world), days, 0, listener, inputListener);
}

RunOutcome runAfterWarmUp(std::shared_ptr<const World> world, int days, int warmUp,
                          const RunListener& listener, const InputListener& inputListener) {
    Engine engine(std::move(world));
    Census census = censusOf(engine.people(), engine.now());
    const int firstMeasured = warmUp > 0 ? warmUp + 1 : days;
    DayTally tally;
    const Engine::Listener hear = [&](std::span<const Event> events, Time until) {
        const std::optional<Bin> bin = census.count(events, until);
        if (until > startOfDay(firstMeasured))
            tally.add(events, bin ? &*bin : nullptr);
        if (listener)
            listener(events, until);
    };
    const auto runTo = [&](Time end) { advance(engine, end, hear, inputListener); };
    if (warmUp == 0) {
        runTo(startOfDay(days + 1));
        return tally.outcomeOf(engine);
    }

    runTo(startOfDay(firstMeasured));
    std::optional<Commons> commonsAtWarmUp = commonsOf(engine);
    RunOutcome outcome;
    DayFigures mean;
    for (int day = firstMeasured; day <= days; ++day) {
        runTo(startOfDay(day + 1));
        outcome = std::exchange(tally, {}).outcomeOf(engine);
        addPart(mean, outcome.lastDay, 1.0 / (days - warmUp));
    }
    outcome.meanDayAfterWarmUp = mean;
    outcome.commonsAtWarmUp = std::move(commonsAtWarmUp);
    return outcome;
}

void checkWarmUp(int warmUp, int days, std::string_view subject) {
    if (warmUp >= days)
        throw InputError(
            say("{}: {} days of warm-up leave none of the {} to measure; use at most {}, or more days",
                subject, warmUp, days, days - 1));
}

RunOutcome runRecorded(Run& run, int days, const RunListener& listener, const InputListener& inputListener) {
    const Record& record = run.record();
    DayTally lastDay;
    for (std::size_t index = record.momentAt(startOfDay(days)).eventCount(); index < record.events().end();
         ++index)
        lastDay.add(record.events()[index]);
    for (const Bin& bin : record.binsBetween(startOfDay(days), record.end()))
        lastDay.add({}, &bin);

    while (dayOf(record.end()) <= days) {
        const Time from = record.end();
        std::size_t input = record.endMark().inputCount;
        const std::span events = run.step();
        if (dayOf(from) == days)
            lastDay.add(events, record.binAt(from));
        if (listener)
            listener(events, record.end());
        for (; inputListener && input < record.endMark().inputCount; ++input)
            inputListener(record.input(input));
    }
    return lastDay.outcomeOf(run.engine());
}

} // namespace workaday
