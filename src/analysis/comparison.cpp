#include "analysis/comparison.h"

#include "analysis/day_figures.h"
#include "base/phrase.h"

namespace workaday {
namespace {

using Figure = Comparison::Figure;
using Unit = Figure::Unit;

/// What one run's people did.
struct Account final : PeriodVisitor {
    Account(const World& world, Period whole)
        : period(whole), hours(world.population().size()), meanNeed(world.population().size()) {}

    void leg(PersonId person, const Stint& stint, Period part) override {
        hours[person][statusOf(stint.situation)] +=
            static_cast<float>(24 * countOf(part.length(), period.length()));
    }

    void departure(const Event& event) override { trips.emplace_back(event.walk.duration); }
    void sample(const Moment& moment, std::size_t /*slice*/) override {
        const auto& needs = moment.world().scenario().needs;
        const auto samples =
            static_cast<double>(std::max<std::size_t>(1, needs.size()) * sliceCountOf(period));
        for (const PersonId id : moment.everyone()) {
            const Person person = moment.person(id);
            double sum = 0;
            for (const NeedId need : needs.ids())
                sum += person.need(need);
            meanNeed[id] += static_cast<float>(sum / samples);
        }
    }

    Period period;
    IdVector<PersonId, PerStatus<float>> hours;
    IdVector<PersonId, float> meanNeed;
    TripTimes trips;
};

std::string labelOf(StatusId status, const Scenario& scenario) {
    return status == kTravelStatus ? say("travel")
           : status == kIdleStatus ? say("idle")
                                   : std::string(nameOf(status, scenario));
}

/// Its speed and delay are means over the vehicles' time on the road.
RoadFigures sumOfRoads(const std::vector<Bin>& bins) {
    RoadFigures sum;
    for (const Bin& bin : bins) {
        sum.underWay += bin.roads.underWay;
        sum.speed += bin.roads.speed * bin.roads.underWay;
        sum.delay += bin.roads.delay * bin.roads.underWay;
        sum.drives += bin.roads.drives;
    }
    for (float* mean : {&sum.speed, &sum.delay})
        *mean = sum.underWay > 0 ? *mean / sum.underWay : 0;
    return sum;
}

void addFigures(Comparison& comparison, std::size_t side, const Account& account) {
    const auto set = [&](const Key& key, std::string label, Unit unit, double value) {
        auto figure = std::ranges::find(comparison.figures, key, &Figure::key);
        if (figure == comparison.figures.end()) {
            // After the last of its kind, so that what only the second run has stands with the rest.
            const auto last =
                std::find_if(comparison.figures.rbegin(), comparison.figures.rend(),
                             [&](const Figure& other) { return other.key.front() == key.front(); });
            figure = comparison.figures.insert(last == comparison.figures.rend() ? figure : last.base(),
                                               {key, std::move(label), unit, {}});
        }
        figure->values[side] = value;
    };
    const Scenario& scenario = comparison.worlds[side]->scenario();
    const std::vector<Bin>& bins = comparison.bins[side];
    const double days = countOf(comparison.period.length(), kDay);
    const DayFigures day = figuresOfDay(bins, account.trips, account.hours.size());
    for (const StatusId status : statusesOf(scenario))
        set({"shares", std::string(nameOf(status, scenario))}, say("Time: {}", labelOf(status, scenario)),
            Unit::Share, day.shares[status]);
    set({"trips_per_person"}, say("Trips per person a day"), Unit::Count, day.tripsPerPerson / days);
    set({"median_trip_minutes"}, say("Median trip"), Unit::Minutes, day.medianTripMinutes);
    set({"departure_peak"}, say("Departure peak"), Unit::Share, day.departurePeak);
    set({"events_per_person"}, say("Events per person a day"), Unit::Count, day.eventsPerPerson / days);
    for (const NeedId need : scenario.needs.ids()) {
        double sum = 0;
        for (const Bin& bin : bins)
            sum += bin.meanNeeds[need];
        set({"needs", scenario.needs[need].name}, say("Mean {}", scenario.needs[need].name), Unit::Level,
            sum / static_cast<double>(bins.size()));
    }
    if (comparison.worlds[side]->roadMap()) {
        const RoadFigures roads = sumOfRoads(bins);
        const double drives = roads.drives;
        set({"traffic", "drives"}, say("Trips by car a day"), Unit::Count, drives / days);
        set({"traffic", "share_by_car"}, say("Trips made by car"), Unit::Share,
            drives / std::max(1.0, static_cast<double>(account.trips.size())));
        set({"traffic", "speed"}, say("Mean speed, km/h"), Unit::Count, roads.speed / kKilometreAnHour);
        set({"traffic", "delay"}, say("Driving time lost"), Unit::Share, roads.delay);
    }
    if (!scenario.happiness.enabled)
        return;
    Mood mean;
    for (const Bin& bin : bins)
        for (const Cause cause : mean.lost.ids())
            mean.lost[cause] += bin.mood.lost[cause] / static_cast<float>(bins.size());
    set({"happiness", "mean"}, say("Mean happiness"), Unit::Level, mean.happiness());
    for (const Cause cause : mean.lost.ids())
        set({"happiness", std::string(kCauseNames[cause])},
            say("Lost to {}", translated(kCauseLabels[cause])), Unit::Level, mean.lost[cause]);
}

void addMeasures(Comparison& comparison, std::size_t side, const Account& account, std::size_t people) {
    const auto fill = [&](const std::string& label, bool isTime, const auto& valueOf) {
        auto measure = std::ranges::find(comparison.measures, label, &Comparison::Measure::label);
        if (measure == comparison.measures.end())
            measure = comparison.measures.insert(
                measure,
                {label, isTime, {IdVector<PersonId, float>(people), IdVector<PersonId, float>(people)}});
        for (const PersonId person : IdRange<PersonId>(people))
            measure->values[side][person] = valueOf(person);
    };
    fill(say("Mean of all needs"), false, [&](PersonId person) { return account.meanNeed[person]; });
    const Scenario& scenario = comparison.worlds[side]->scenario();
    for (const StatusId status : statusesOf(scenario))
        fill(say("Time: {}", labelOf(status, scenario)), true,
             [&](PersonId person) { return account.hours[person][status]; });
}

std::string formatNumber(double value, Unit unit, bool hasSign) {
    const int decimals = unit == Unit::Level ? 3 : unit != Unit::Count ? 1 : std::abs(value) < 100 ? 2 : 0;
    const std::string digits =
        fmt::format("{:.{}f}", std::abs(unit == Unit::Share ? 100 * value : value), decimals);
    const bool isZero = digits.find_first_not_of("0.") == std::string::npos;
    return (isZero || !hasSign ? "" : value < 0 ? "−" : "+") + digits;
}

} // namespace

std::optional<double> Figure::difference() const {
    const auto& [first, second] = values;
    return first && second ? std::optional(*second - *first) : std::nullopt;
}

std::string Figure::format(std::optional<double> value) const {
    if (!value)
        return "–";
    const std::string number = formatNumber(*value, unit, false);
    return unit == Unit::Share ? say("{} %", number) : unit == Unit::Minutes ? say("{} min", number) : number;
}

std::string Figure::formatDifference() const {
    const std::optional<double> change = difference();
    if (!change)
        return "–";
    const std::string number = formatNumber(*change, unit, true);
    return unit == Unit::Share     ? say("{} points", number)
           : unit == Unit::Minutes ? say("{} min", number)
                                   : number;
}

std::vector<PersonId> Comparison::Measure::mostChanged(bool wantsRises, std::size_t most) const {
    const double sign = wantsRises ? 1 : -1;
    std::vector<PersonId> people;
    for (const PersonId person : values[0].ids())
        if (sign * changeOf(person) > 1e-4)
            people.push_back(person);
    most = std::min(most, people.size());
    std::ranges::partial_sort(people, people.begin() + static_cast<std::ptrdiff_t>(most), {},
                              [&](PersonId person) { return std::pair(-sign * changeOf(person), person); });
    people.resize(most);
    return people;
}

Comparison compareRuns(const Record& first, const Record& second, Period period, const Progress& progress) {
    // Just before the end, since a change made at that instant has had no effect yet.
    const Time last = period.to - Duration(1);
    Comparison comparison{period, {first.worldAt(last), second.worldAt(last)}};
    const World& one = *comparison.worlds[0];
    const World& other = *comparison.worlds[1];
    comparison.differences = differencesBetween(one.scenario(), other.scenario());
    comparison.hasSamePeople =
        one.scenario().seed == other.scenario().seed && *one.cities().site == *other.cities().site;
    for (const std::size_t side : {0U, 1U}) {
        const Record& record = side == 0 ? first : second;
        comparison.bins[side] = record.binsBetween(period.from, period.to);
        Account account(*comparison.worlds[side], period);
        visitPeriod(record, period, account, [&](double share) {
            if (progress)
                progress((static_cast<double>(side) + share) / 2);
        });
        addFigures(comparison, side, account);
        addMeasures(comparison, side, account, std::min(one.population().size(), other.population().size()));
    }
    return comparison;
}

} // namespace workaday
