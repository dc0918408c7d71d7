#include "analysis/fit/day_sampler.h"

#include "analysis/pooled_run.h"
#include "base/error.h"
#include "base/phrase.h"
#include "record/outsiders.h"
#include "sim/engine.h"
#include "sim/rules/director.h"

namespace workaday {
namespace {

/// As in the figures, those outside the city do not count.
PerStatus<double> sharesAmong(const People& people) {
    PerStatus<double> shares;
    double count = 0;
    for (std::size_t index = 0; const Situation& situation : people.situations()) {
        if (const PersonId person(index++); situation.leg == Leg::Absent && isOutside(people, person))
            continue;
        ++shares[statusOf(situation)];
        ++count;
    }
    for (double& share : shares.items)
        share /= std::max(count, 1.0);
    return shares;
}

} // namespace

DaySampler::DaySampler(DayTable target, const Scenario& scenario) : target_(std::move(target)) {
    const std::vector<StatusId> all = statusesOf(scenario);
    for (const DayTable::Column& column : target_.columns) {
        const auto status =
            std::ranges::find(all, column.name, [&](StatusId id) { return nameOf(id, scenario); });
        if (status == all.end())
            throw InputError(
                say("the target has a column for {}, which is no activity of the scenario", column.name));
        statuses_.push_back(*status);
    }
    for (std::size_t row = 0; row < target_.times.size(); ++row) {
        const auto [from, to] = target_.times[row];
        const std::int64_t count = std::max<std::int64_t>(1, (to - from + kMinute) / (2 * kMinute));
        for (std::int64_t look = 0; look < count; ++look)
            looks_.push_back(
                {timeOfDay(floorTo(Time(from + (to - from) * (2 * look + 1) / (2 * count)), kWindow)), row,
                 1 / static_cast<double>(count)});
    }
    std::ranges::stable_sort(looks_, {}, &Look::time);
}

Cells DaySampler::sample(std::shared_ptr<const World> world, int firstDay, int lastDay,
                         const Progress& progress) const {
    Engine engine(std::move(world));
    const RunListener listener = listenerTelling(progress, lastDay);
    const std::size_t rows = target_.times.size();
    Cells cells(rows * statuses_.size());
    for (int day = firstDay; day <= lastDay; ++day) {
        for (const Look& look : looks_) {
            advance(engine, startOfDay(day) + look.time, listener);
            const PerStatus<double> shares = sharesAmong(engine.people());
            for (std::size_t column = 0; column < statuses_.size(); ++column)
                cells[column * rows + look.row] +=
                    look.weight * shares[statuses_[column]] / (lastDay - firstDay + 1);
        }
    }
    if (const Director* director = engine.director())
        refuseFault(director->machine().fault());
    return cells;
}

Cells DaySampler::cellsOfTarget() const {
    Cells cells;
    for (const DayTable::Column& column : target_.columns)
        cells.insert(cells.end(), column.shares.begin(), column.shares.end());
    return cells;
}

DayTable DaySampler::tableOf(const Cells& cells) const {
    DayTable table = target_;
    auto cell = cells.begin();
    for (DayTable::Column& column : table.columns)
        for (double& share : column.shares)
            share = *cell++;
    return table;
}

} // namespace workaday
