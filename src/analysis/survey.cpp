#include "analysis/survey.h"

#include "base/round_step.h"
#include "routing/router.h"

namespace workaday {
namespace {

constexpr double kMostCounts = 32;
/// Quantiles are read from counts of the levels in steps this fine.
constexpr std::size_t kLevelSteps = 1000;

std::size_t slotOf(GroupId group) {
    return group ? group.index() + 1 : 0;
}

Survey::Spread spreadOf(const Moment& moment, NeedId need) {
    std::array<std::uint32_t, kLevelSteps + 1> counts{};
    for (const PersonId person : moment.everyone())
        ++counts[static_cast<std::size_t>(std::lround(moment.person(person).need(need) * kLevelSteps))];
    Survey::Spread spread{};
    std::size_t step = 0;
    double reached = counts[0];
    for (std::size_t index = 0; index < spread.size(); ++index) {
        while (reached < Survey::kQuantiles[index] * static_cast<double>(moment.world().population().size()))
            reached += counts[++step];
        spread[index] = static_cast<float>(step) / kLevelSteps;
    }
    return spread;
}

class Surveyor final : public PeriodVisitor {
public:
    Surveyor(std::shared_ptr<const World> world, Period period)
        : world_(*world), survey_{std::move(world), period} {
        survey_.occupancy = decltype(survey_.occupancy)(world_.city().places.size());
        survey_.footfall = decltype(survey_.footfall)(world_.city().walks.edges.size());
        survey_.spreads = decltype(survey_.spreads)(world_.scenario().needs.size());
        survey_.budgets.resize(world_.scenario().groups.size() + 1);
        const std::size_t count = world_.population().size();
        for (const PersonId person : world_.population().ids()) {
            budgetOf(person).group = groupOf(person);
            ++budgetOf(person).people;
        }
        const std::size_t rows = std::min(count, Survey::kMostRows);
        for (std::size_t row = 0; row < rows; ++row)
            survey_.carpet.push_back({PersonId(row * count / rows), {}});
        std::ranges::stable_sort(survey_.carpet, {},
                                 [&](const Survey::Row& row) { return slotOf(groupOf(row.person)); });
    }

    void enter(const World& world) override { then_ = &world; }

    void leg(PersonId person, const Stint& stint, Period part) override {
        if (stint.isOutside) // that time is spent on nothing
            return;
        const Situation& situation = stint.situation;
        const double share = countOf(part.length(), survey_.period.length());
        Survey::Budget& budget = budgetOf(person);
        budget.hours[statusOf(situation)] += 24 * share / static_cast<double>(budget.people);
        if (situation.isWalking())
            return walk(situation, stint.walkGoal, part);
        if (!situation.isAtPlace())
            return;
        survey_.occupancy[situation.place].mean += share;
        if (situation.leg == Leg::Doing && situation.since == part.from)
            ++survey_.occupancy[situation.place].visits;
    }

    void departure(const Event& event) override {
        minutes_.push_back(static_cast<float>(countOf(event.walk.duration, kMinute)));
        const NodeId door = then_->city().places[event.place].door;
        metres_.push_back(static_cast<float>(metresOf(then_->router().length(event.walk.from, door))));
    }

    void sample(const Moment& moment, std::size_t /*slice*/) override {
        survey_.samples.push_back(moment.time());
        for (Survey::Row& row : survey_.carpet)
            row.statuses.push_back(statusOf(moment.situationOf(row.person)));
        for (const NeedId need : survey_.spreads.ids())
            survey_.spreads[need].push_back(spreadOf(moment, need));
        IdVector<PlaceId, std::size_t> present(survey_.occupancy.size());
        for (const Situation& situation : moment.people().situations()) {
            Survey::Occupancy& occupancy = survey_.occupancy[situation.place];
            if (situation.isAtPlace() && ++present[situation.place] > occupancy.peak) {
                occupancy.peak = present[situation.place];
                occupancy.peakTime = moment.time();
            }
        }
    }

    Survey finish() {
        std::erase_if(survey_.budgets, [](const Survey::Budget& budget) { return budget.people == 0; });
        survey_.tripMinutes = Histogram::of(std::move(minutes_));
        survey_.tripMetres = Histogram::of(std::move(metres_));
        return std::move(survey_);
    }

private:
    GroupId groupOf(PersonId person) const { return world_.population().particularsOf(person).group; }
    Survey::Budget& budgetOf(PersonId person) { return survey_.budgets[slotOf(groupOf(person))]; }

    void walk(const Situation& situation, PlaceId goal, Period part) {
        const Route route = then_->router().route(situation.walk.from, then_->city().places[goal].door);
        const double from = situation.shareWalkedAt(part.from) * route.length;
        const double to = situation.shareWalkedAt(part.to) * route.length;
        double start = 0;
        for (const Route::Stretch& stretch : route.stretches) {
            const double end = start + std::abs(stretch.to - stretch.from);
            const double walked = std::max(0.0, std::min(end, to) - std::max(start, from));
            survey_.footfall[stretch.edge] += walked / world_.city().walks.edges[stretch.edge].length;
            start = end;
        }
    }

    /// The last, which has every place and edge; and the one that the walk through the period has come to.
    const World& world_;
    const World* then_ = nullptr;
    Survey survey_;
    std::vector<float> minutes_;
    std::vector<float> metres_;
};

} // namespace

Histogram Histogram::of(std::vector<float> values) {
    if (values.empty())
        return {};
    std::ranges::sort(values);
    Histogram histogram{.step = roundStepFrom(std::max<double>(values.back(), 1e-3) / kMostCounts),
                        .median = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2};
    histogram.counts.resize(static_cast<std::size_t>(values.back() / histogram.step) + 1);
    for (const float value : values)
        ++histogram.counts[static_cast<std::size_t>(value / histogram.step)];
    return histogram;
}

Survey surveyOf(const Record& record, Period period, const Progress& progress) {
    Surveyor surveyor(record.worldAt(period.to), period);
    visitPeriod(record, period, surveyor, progress);
    return surveyor.finish();
}

} // namespace workaday
