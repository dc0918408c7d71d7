#include "analysis/fit/freedom.h"

#include "base/error.h"
#include "base/phrase.h"
#include "scenario/setting_text.h"
#include "scenario/structure.h"
#include "scenario/toml_text.h"

#include <algorithm>
#include <cmath>

namespace workaday {
namespace {

struct StockGroup {
    std::string_view name;
    double mostShare;
    double shift;
    /// Empty for those who have no job, whose day is not shifted.
    Range shifts;
};

/// Their shares come to less than 1.
constexpr std::array kStockGroups{StockGroup{"no_job", 0.55, 0, {}}, StockGroup{"early", 0.19, -1.5, {-4, 0}},
                                  StockGroup{"late", 0.19, 2, {0, 5}},
                                  StockGroup{"night", 0.06, 10, {5, 12}}};

bool isOfferedOnlyAtWork(const Scenario& scenario, const std::string& activity) {
    const auto offersAs = [&](bool isWorkplace) {
        return std::ranges::any_of(scenario.placeKinds, [&](const PlaceKind& kind) {
            return kind.offers(activity) && (kind.role == PlaceRole::Workplace) == isWorkplace;
        });
    };
    return offersAs(true) && !offersAs(false);
}

void addGroup(Scenario& scenario, const StockGroup& stock) {
    addBlankEntry(scenario, {"groups", std::string(stock.name)});
    Group& group = scenario.groups[findNamed(scenario.groups, stock.name)];
    // With nobody in it, its shift would have no slope, and the others would take up what it could explain.
    group.share = stock.mostShare / 2;
    group.shift = stock.shift;
    if (stock.shift != 0)
        return;
    for (const Activity& activity : scenario.activities)
        if (isOfferedOnlyAtWork(scenario, activity.name))
            group.weight.set(activity.name, 0);
    for (const Need& need : scenario.needs)
        if (isOfferedOnlyAtWork(scenario, need.activity))
            group.growth.set(need.name, 0);
}

double tidied(double bound) {
    return std::round(bound * 1e4) / 1e4;
}

/// A small range is taken whole, and a large one from a quarter of the value to four times it.
Range usualBounds(const Scenario& scenario, const Key& key) {
    const Range declared = parameterOf(key).range;
    const Value value = valueAt(scenario, key);
    const auto* number = std::get_if<double>(&value);
    if (!number || *number <= 0 || declared.most - declared.least <= 2)
        return declared;
    const Range near{std::max(declared.least, tidied(*number / 4)),
                     std::min(declared.most, tidied(*number * 4))};
    if (parameterOf(key).type == ValueType::Whole)
        return {std::ceil(near.least), std::floor(near.most)};
    return near.least < near.most ? near : declared;
}

void freeGroups(const Scenario& scenario, std::vector<Freedom>& freedoms) {
    double leftOver = 1;
    for (const Group& group : scenario.groups)
        leftOver -= group.share;
    for (const Group& group : scenario.groups) {
        const double most =
            std::floor(1e4 * (group.share + leftOver / static_cast<double>(scenario.groups.size()))) / 1e4;
        if (most > tidied(group.share / 2))
            freedoms.push_back({{"groups", group.name, "share"}, {tidied(group.share / 2), most}});
        freedoms.push_back({{"groups", group.name, "shift"},
                            {std::max(-12.0, group.shift - 2), std::min(12.0, group.shift + 2)}});
    }
    if (!scenario.groups.empty())
        return;
    const bool hasJobs = std::ranges::any_of(scenario.activities, [&](const Activity& activity) {
        return isOfferedOnlyAtWork(scenario, activity.name);
    });
    for (const StockGroup& stock : kStockGroups) {
        const std::string name(stock.name);
        if (stock.shift != 0 || hasJobs)
            freedoms.push_back({{"groups", name, "share"}, {0, stock.mostShare}});
        if (stock.shift != 0)
            freedoms.push_back({{"groups", name, "shift"}, stock.shifts});
    }
}

bool decidesByNeeds(const Scenario& scenario) {
    return scenario.people.head == HeadKind::Needs ||
           std::ranges::count(scenario.groups, GroupHead::Needs, &Group::head) > 0;
}

} // namespace

std::string Freedom::text() const {
    return fmt::format("{}={}:{}", spellKey(key), bounds.least, bounds.most);
}

bool canBeFree(const Key& key) {
    const Parameter& parameter = parameterOf(key);
    constexpr std::array kTypes{ValueType::Number, ValueType::Whole, ValueType::Span, ValueType::ClockSpan,
                                ValueType::DayCurve};
    return parameter.applies != Applies::Drawing && key != Key{"seed"} && key != Key{"people", "count"} &&
           std::ranges::count(kTypes, parameter.type) > 0;
}

Freedom readFreedom(const std::string& text, const Scenario& scenario) {
    Freedom freedom{readKeyOf(text)};
    try {
        freedom.bounds = usualBounds(withStockGroups(scenario, {freedom}), freedom.key);
        if (!canBeFree(freedom.key))
            throw InputError(say(
                "a fit cannot change this; it changes numbers, ranges and curves over the day, but for the seed and the number of people"));
        const std::optional<std::string> bounds = textAfterKey(text);
        if (!bounds)
            return freedom;
        const std::vector<double> ends = numbersBetweenColons(*bounds);
        const Parameter& parameter = parameterOf(freedom.key);
        if (ends.size() != 2)
            throw InputError(say("write KEY, or KEY=LEAST:MOST"));
        if (ends[0] >= ends[1])
            throw InputError(
                say("the range from {} to {} is empty; write the lower end first, and a higher one after it",
                    ends[0], ends[1]));
        const auto isFraction = [&](double end) {
            return parameter.type == ValueType::Whole && end != std::floor(end);
        };
        if (ends[0] < parameter.range.least || ends[1] > parameter.range.most ||
            std::ranges::any_of(ends, isFraction))
            throw InputError(say("it cannot be free from {} to {}; it takes {}", ends[0], ends[1],
                                 parameter.expectation()));
        return {freedom.key, {ends[0], ends[1]}};
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", formatKey(freedom.key), error.what()));
    }
}

std::vector<Freedom> usualFreedoms(const Scenario& scenario, const DayTable& target) {
    std::vector<Freedom> freedoms;
    if (!decidesByNeeds(scenario))
        return freedoms;
    const auto free = [&](const Key& key) { freedoms.push_back({key, usualBounds(scenario, key)}); };
    for (const Need& need : scenario.needs) {
        if (!need.enabled || need.activity.empty())
            continue;
        for (const char* field : {"growth", "threshold", "relief"})
            free({"needs", need.name, field});
        if (std::ranges::count(target.columns, need.activity, &DayTable::Column::name) == 0)
            continue;
        if (need.hours != Span{0, 24})
            free({"needs", need.name, "hours"});
        for (const char* field : {"body_clock", "growth_curve", "threshold_curve"})
            free({"needs", need.name, field});
    }
    for (const Activity& activity : scenario.activities)
        if (activity.weight > 0)
            free({"activities", activity.name, "weight"});
    freedoms.push_back({{"heads", "needs", "commitment"}, {0, std::max(1.0, scenario.needsHead.commitment)}});
    free({"people", "growth_spread"});
    freeGroups(scenario, freedoms);
    return freedoms;
}

std::vector<Freedom> freedomsOf(const Scenario& scenario, const DayTable& target) {
    std::vector<Freedom> freedoms =
        scenario.fit.free.empty() ? usualFreedoms(scenario, target) : std::vector<Freedom>();
    for (const std::string& text : scenario.fit.free) {
        Freedom freedom = readFreedom(text, scenario);
        if (std::ranges::count(freedoms, freedom.key, &Freedom::key) > 0)
            throw InputError(say("{}: it is listed twice", formatKey(freedom.key)));
        freedoms.push_back(std::move(freedom));
    }
    if (freedoms.empty())
        throw InputError(say(
            "fit.free: nobody here decides by their needs; say which parameters are free, or set people.head to needs"));
    return freedoms;
}

Scenario withStockGroups(Scenario scenario, const std::vector<Freedom>& freedoms) {
    for (const StockGroup& stock : kStockGroups) {
        const Key entry{"groups", std::string(stock.name)};
        if (!findNamed(scenario.groups, stock.name) &&
            std::ranges::any_of(freedoms,
                                [&](const Freedom& freedom) { return isWithin(freedom.key, entry); }))
            addGroup(scenario, stock);
    }
    return scenario;
}

} // namespace workaday
