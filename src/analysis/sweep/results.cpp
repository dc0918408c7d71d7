#include "analysis/sweep/results.h"

#include "analysis/figures.h"

#include <set>

namespace workaday {

const RunResult& Results::add(RunResult result) {
    if (result.names) {
        const auto same = std::ranges::find_if(
            nameLists_, [&](const auto& list) { return list == result.names || *list == *result.names; });
        result.names = same == nameLists_.end() ? nameLists_.emplace_back(result.names) : *same;
    }
    std::shared_ptr<const RunResult>& slot = byRun_.at(result.run);
    doneCount_ += slot ? 0 : 1;
    failedCount_ -= slot && slot->hasFailed() ? 1 : 0;
    failedCount_ += result.hasFailed() ? 1 : 0;
    slot = std::make_shared<const RunResult>(std::move(result));
    return *slot;
}

void Results::addAll(const Results& others) {
    for (const std::shared_ptr<const RunResult>& result : others.byRun_)
        if (result)
            add(*result);
}

FigureNames Results::figureNames() const {
    FigureNames all;
    std::set<const FigureNames*> seen;
    for (const std::shared_ptr<const RunResult>& result : byRun_) {
        if (!result || !result->names || !seen.insert(result->names.get()).second)
            continue;
        // One that the runs before did not have goes after the name that it follows here.
        auto place = all.begin();
        for (const std::string& name : *result->names) {
            const auto known = std::ranges::find(all, name);
            place = (known == all.end() ? all.insert(place, name) : known) + 1;
        }
    }
    return all;
}

std::vector<double> Results::column(const std::string& figure) const {
    std::vector<double> values(byRun_.size(), std::numeric_limits<double>::quiet_NaN());
    const FigureNames* names = nullptr;
    std::size_t index = 0;
    for (const std::shared_ptr<const RunResult>& result : byRun_) {
        if (!result || !result->names)
            continue;
        if (names != result->names.get()) {
            names = result->names.get();
            index = static_cast<std::size_t>(std::ranges::find(*names, figure) - names->begin());
        }
        if (index < names->size())
            values[result->run] = result->values[index];
        else if (isTallyFigure(figure))
            values[result->run] = 0;
    }
    return values;
}

FigureNames figuresToShow(const FigureNames& wanted, const FigureNames& all) {
    FigureNames shown;
    std::ranges::copy_if(wanted, std::back_inserter(shown),
                         [&](const std::string& name) { return std::ranges::count(all, name) > 0; });
    if (shown.empty())
        std::ranges::copy_if(all, std::back_inserter(shown), [](const std::string& name) {
            return name.starts_with("shares.") || name == "trips_per_person" || name == "departure_peak";
        });
    return shown;
}

} // namespace workaday
