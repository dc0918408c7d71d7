#include "ui/charts/survey_charts.h"

#include "base/english_only.h"
#include "exchange/cells.h"
#include "ui/charts/axes.h"
#include "ui/document/colours.h"

#include <QLocale>

#include <numeric>

namespace workaday {
namespace {

constexpr double kRowGap = 0.12;
constexpr double kPlacesInView = 9;

QRectF barIn(std::size_t row, double from, double to) {
    return {from, -static_cast<double>(row) - 1 + kRowGap, to - from, 1 - 2 * kRowGap};
}

QColor faded(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

} // namespace

SurveyCharts::SurveyCharts(std::shared_ptr<const Survey> survey,
                           const std::shared_ptr<const Wording>& wording,
                           std::shared_ptr<const Ledger> ledger)
    : survey_(std::move(survey)), wording_(std::make_shared<const Wording>(*wording, survey_->world)),
      ledger_(std::move(ledger)), world_(*survey_->world) {}

PlotContent SurveyCharts::timeBudget() const {
    using Budget = Survey::Budget;
    const std::vector<Budget>& budgets = survey_->budgets;
    PlotContent content{.title = tr("Time budget: hours in each 24")};
    // One group has a bar for each activity, and several have a stack each.
    const bool isStacked = budgets.size() > 1;
    QStringList names;
    double top = 0;
    for (const Budget& budget : budgets) {
        double from = 0;
        for (const StatusId status : statusesOf(world_.scenario())) {
            const double hours = budget.hours[status];
            const QString text = tr("%1 (%2)\n%3: %4 h")
                                     .arg(nameOf(budget.group), QLocale().toString(qulonglong{budget.people}),
                                          wording_->nameOf(status), QLocale().toString(hours, 'f', 2));
            content.shapes.push_back(
                {barIn(names.size(), from, from + hours), colourOf(status, world_), {text}});
            top = std::max(top, from + hours);
            if (isStacked)
                from += hours;
            else
                names.append(wording_->nameOf(status));
        }
        if (isStacked)
            names.append(nameOf(budget.group));
    }
    if (isStacked)
        addStatusKey(content);
    else
        content.key = {{tr("Everyone together. With groups, each has a row.")}};
    content.x = numberAxis(isStacked ? 24 : std::ceil(top), tr("%1 h"));
    content.y = rowAxis(names);
    content.table.add("group", 0, budgets, [&](const Budget& budget) {
        const EnglishOnly english;
        return nameOf(budget.group).toStdString();
    });
    content.table.add("people", 0, budgets, [](const Budget& budget) { return budget.people; });
    for (const StatusId status : statusesOf(world_.scenario()))
        content.table.add(workaday::nameOf(status, world_.scenario()), 3, budgets,
                          [&](const Budget& budget) { return budget.hours[status]; });
    return content;
}

PlotContent SurveyCharts::carpet() const {
    const std::vector<Survey::Row>& rows = survey_->carpet;
    const std::size_t people = world_.population().size();
    PlotContent content =
        chartOver(survey_->period, rows.size() == people
                                       ? tr("Carpet: a row for each person")
                                       : tr("Carpet: %L1 of the %L2 people").arg(rows.size()).arg(people));
    addStatusKey(content);
    content.y = {-std::max(1.0, static_cast<double>(rows.size())), 0};
    double above = 0;
    for (const Survey::Budget& budget : survey_->budgets) {
        const auto count =
            static_cast<double>(std::ranges::count(rows, budget.group, [&](const Survey::Row& row) {
                return world_.population().particularsOf(row.person).group;
            }));
        if (survey_->budgets.size() > 1)
            content.y.ticks.push_back({-above - count / 2, nameOf(budget.group)});
        above += count;
    }

    PerStatus<QRgb> colours;
    for (const StatusId status : statusesOf(world_.scenario()))
        colours[status] = colourOf(status, world_).rgb();
    content.picture = QImage(static_cast<int>(survey_->samples.size()), static_cast<int>(rows.size()),
                             QImage::Format_RGB32);
    content.table.times = survey_->samples;
    for (int line = 0; const Survey::Row& row : rows) {
        std::ranges::transform(row.statuses, reinterpret_cast<QRgb*>(content.picture.scanLine(line++)),
                               [&](StatusId status) { return colours[status]; });
        content.table.add("person_" + std::to_string(row.person.index()), 0, row.statuses,
                          [&](StatusId status) { return workaday::nameOf(status, world_.scenario()); });
    }
    content.probe = [survey = survey_, wording = wording_, ledger = ledger_,
                     whole = content.whole()](QPointF point) -> Reading {
        const auto row = static_cast<std::size_t>(-point.y());
        const auto slice = static_cast<std::size_t>((point.x() - whole.x()) / whole.width() *
                                                    static_cast<double>(survey->samples.size()));
        if (row >= survey->carpet.size() || slice >= survey->samples.size())
            return {};
        const auto& [person, statuses] = survey->carpet[row];
        const Time time = survey->samples[slice];
        return {tr("%1\n%2: %3")
                    .arg(wording->nameOf(person, ledger ? ledger->generationOf(person, time) : 0),
                         Wording::dayAndClock(time), wording->nameOf(statuses[slice])),
                time, person};
    };
    return content;
}

PlotContent SurveyCharts::tripTimes() const {
    return histogramChart(survey_->tripMinutes, tr("Trip times, as planned"), tr("%1 min"), "minutes");
}

PlotContent SurveyCharts::tripLengths() const {
    return histogramChart(survey_->tripMetres, tr("Trip lengths"), tr("%1 m"), "metres");
}

PlotContent SurveyCharts::occupancy() const {
    const auto& figures = survey_->occupancy;
    std::vector<PlaceId> places;
    for (const PlaceId place : figures.ids())
        places.push_back(place);
    std::ranges::stable_sort(places, std::greater(), [&](PlaceId place) { return figures[place].mean; });

    PlotContent content{.title = tr("Occupancy: people at each place"),
                        .key = {{tr("Solid: mean. Pale: peak. Drag up for more.")}}};
    QStringList names;
    double top = 0;
    for (const PlaceId place : places) {
        const Survey::Occupancy& there = figures[place];
        if (there.mean == 0)
            break;
        const ActivityId activity = findNamed(world_.scenario().activities, world_.kindOf(place).activity);
        const QColor colour = colourOf(statusOf(activity), world_);
        const auto peak = static_cast<double>(there.peak);
        QString text =
            tr("%1 (%2)\nMean: %3\nPeak: %4, on %5\nVisits: %6")
                .arg(wording_->titleWithFateOf(place), wording_->kindOf(place),
                     QLocale().toString(there.mean, 'f', 2), QLocale().toString(peak),
                     Wording::dayAndClock(there.peakTime), QLocale().toString(qulonglong{there.visits}));
        if (ledger_)
            text += '\n' + tr("Patronage: %L1\nRefusals: %L2\nTakings: %3")
                               .arg(ledger_->at(place).patronage)
                               .arg(ledger_->at(place).refusals)
                               .arg(Wording::money(ledger_->at(place).takings));
        const Reading reading{text, there.peak > 0 ? std::optional(there.peakTime) : std::nullopt, {}, place};
        content.shapes.push_back({barIn(names.size(), 0, peak), faded(colour, 0.3F), reading});
        content.shapes.push_back({barIn(names.size(), 0, there.mean), colour, reading});
        names.append(wording_->titleWithFateOf(place));
        top = std::max({top, peak, there.mean});
    }
    content.x = numberAxis(top * 1.02);
    content.y = rowAxis(names);
    content.firstView = {0, -kPlacesInView, content.x.to, kPlacesInView};

    ChartTable& table = content.table;
    table.add("place", 0, places, [](PlaceId place) { return place.index(); });
    table.add("name", 0, places, [&](PlaceId place) { return world_.city().titleOf(place); });
    table.add("kind", 0, places, [&](PlaceId place) { return world_.kindOf(place).name; });
    table.add("mean", 3, places, [&](PlaceId place) { return figures[place].mean; });
    table.add("peak", 0, places, [&](PlaceId place) { return figures[place].peak; });
    table.add("visits", 0, places, [&](PlaceId place) { return figures[place].visits; });
    if (ledger_) {
        table.add("patronage", 0, places, [&](PlaceId place) { return ledger_->at(place).patronage; });
        table.add("refusals", 0, places, [&](PlaceId place) { return ledger_->at(place).refusals; });
        table.add("takings", 2, places,
                  [&](PlaceId place) { return static_cast<double>(ledger_->at(place).takings) / 100; });
    }
    return content;
}

PlotContent SurveyCharts::spreadOf(NeedId need) const {
    if (!need)
        return {.title = tr("The model has no needs")};
    PlotContent content = chartOver(survey_->period, tr("Spread of %1").arg(wording_->nameOf(need)));
    content.y = levelAxis();
    const std::vector<Survey::Spread>& spreads = survey_->spreads[need];
    const auto lineOf = [&](std::size_t quantile) {
        QList<QPointF> line;
        for (std::size_t slice = 0; slice < spreads.size(); ++slice)
            line.append({hoursOf(survey_->samples[slice]), spreads[slice][quantile]});
        return line;
    };
    const QColor colour = colourOf(need, world_);
    constexpr std::size_t kLast = Survey::kQuantiles.size() - 1;
    for (const std::size_t low : {0U, 1U}) {
        QList<QPointF> outline = lineOf(kLast - low);
        std::ranges::reverse(outline);
        content.shapes.push_back({lineOf(low) + outline, faded(colour, 0.25F)});
    }
    content.curves.push_back({colour, PlotContent::Style::Line, lineOf(kLast / 2)});
    content.key = {{tr("median"), colour},
                   {tr("middle half"), faded(colour, 0.44F)},
                   {tr("middle 80 %"), faded(colour, 0.25F)}};
    content.table.times = survey_->samples;
    for (std::size_t quantile = 0; quantile <= kLast; ++quantile)
        content.table.add("percentile_" + std::to_string(std::lround(100 * Survey::kQuantiles[quantile])),
                          kLevelDecimals, spreads,
                          [&](const Survey::Spread& spread) { return spread[quantile]; });
    return content;
}

QString SurveyCharts::nameOf(GroupId group) const {
    if (group)
        return QString::fromStdString(world_.scenario().groups[group].name);
    return survey_->budgets.size() == 1 ? tr("everyone") : tr("no group");
}

void SurveyCharts::addStatusKey(PlotContent& content) const {
    for (const StatusId status : statusesOf(world_.scenario()))
        content.key.push_back({wording_->nameOf(status), colourOf(status, world_)});
}

PlotContent SurveyCharts::histogramChart(const Histogram& histogram, const QString& title,
                                         const QString& unitPattern, const std::string& columnUnit) const {
    const std::vector<std::size_t>& counts = histogram.counts;
    const auto total = static_cast<int>(std::reduce(counts.begin(), counts.end()));
    PlotContent content{
        .title = title,
        .x = numberAxis(histogram.step * static_cast<double>(counts.size()), unitPattern),
        .y = numberAxis(counts.empty() ? 1 : 1.05 * static_cast<double>(std::ranges::max(counts)))};
    content.key = {{total == 0 ? tr("Nobody set off in this period")
                               : tr("%Ln trip(s), with a median of %1", nullptr, total)
                                     .arg(unitPattern.arg(QLocale().toString(
                                         histogram.median, 'f', histogram.median < 100 ? 1 : 0)))}};
    std::vector<double> starts;
    for (const std::size_t count : counts) {
        const double from = starts.emplace_back(histogram.step * static_cast<double>(starts.size()));
        const QString text = tr("%1 to %2: %Ln trip(s)", nullptr, static_cast<int>(count))
                                 .arg(QLocale().toString(from), content.x.labelOf(from + histogram.step));
        // The clear one makes a short bar as easy to point at as a tall one.
        content.shapes.push_back({QRectF(from, 0, histogram.step, content.y.to), Qt::transparent, {text}});
        content.shapes.push_back({QRectF(from, 0, 0.9 * histogram.step, static_cast<double>(count)),
                                  colourOf(kTravelStatus, world_)});
    }
    content.table.add("from_" + columnUnit, 6, starts, [](double from) { return from; });
    content.table.add("to_" + columnUnit, 6, starts, [&](double from) { return from + histogram.step; });
    content.table.add("trips", 0, counts, [](std::size_t count) { return count; });
    return content;
}

} // namespace workaday
