#include "analysis/day_figures.h"

#include <algorithm>

namespace workaday {
namespace {

PerStatus<double> meanShares(std::span<const Bin> bins) {
    PerStatus<double> means;
    for (const Bin& bin : bins) {
        const double weight = countOf(bin.to - bin.from, bins.back().to - bins.front().from);
        for (const StatusId status : means.ids())
            means[status] += bin.shares[status] * weight;
    }
    for (double& mean : means.items)
        mean = std::min(mean, 1.0); // rounding can pass it
    return means;
}

double medianMinutes(TripTimes durations) {
    if (durations.empty())
        return 0;
    const auto middle = durations.begin() + std::ssize(durations) / 2;
    std::ranges::nth_element(durations, middle);
    const Duration below = durations.size() % 2 == 1 ? *middle : *std::max_element(durations.begin(), middle);
    return countOf(below + *middle, 2 * kMinute);
}

} // namespace

double perPerson(double count, std::size_t people) {
    return people == 0 ? 0 : count / static_cast<double>(people);
}

DeparturePeak departurePeakOf(std::span<const Bin> bins, std::size_t people) {
    if (bins.empty())
        return {};
    const Bin& fullest = *std::ranges::max_element(bins, {}, &Bin::departures);
    return {perPerson(fullest.departures, people), fullest.from};
}

DayFigures figuresOfDay(std::span<const Bin> bins, TripTimes trips, std::size_t people) {
    DayFigures figures{.day = dayOf(bins.front().from), .shares = meanShares(bins)};
    const auto hourOf = [](const Bin& bin) { return static_cast<std::size_t>(timeOfDay(bin.from) / kHour); };
    const std::span<const Bin> firstDay(
        bins.begin(), std::ranges::lower_bound(bins, startOfDay(figures.day + 1), {}, &Bin::from));
    for (std::size_t hour = 0; hour < figures.hourly.size(); ++hour)
        figures.hourly[hour] = meanShares(std::ranges::equal_range(firstDay, hour, {}, hourOf));

    double events = 0;
    for (const Bin& bin : bins)
        events += bin.events;
    figures.eventsPerPerson = perPerson(events, people);
    figures.tripsPerPerson = perPerson(static_cast<double>(trips.size()), people);
    figures.departurePeak = departurePeakOf(bins, people).share;
    figures.medianTripMinutes = medianMinutes(std::move(trips));
    return figures;
}

} // namespace workaday
