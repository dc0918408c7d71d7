// The city's last 24 hours on a fixed axis from midnight to midnight: today up to the playhead, and
// yesterday after it. The axis never moves, so the day's shape can be read at any speed.
#pragma once

#include "record/record.h"
#include "ui/charts/plot_content.h"
#include "ui/document/wording.h"

namespace workaday {

class DayCharts {
    Q_DECLARE_TR_FUNCTIONS(DayCharts)
public:
    DayCharts(const Record& record, const Moment& moment, const Wording& wording);
    /// The bins are of the 24 hours up to `now`.
    DayCharts(std::vector<Bin> bins, Time now, const World& world, const Wording& wording);

    PlotContent meanNeeds() const;
    PlotContent departures() const;
    PlotContent activityMix() const;
    /// People in lines and at lifts. It is only for a city where anyone can have to wait.
    PlotContent waiting() const;
    static bool canHaveWaiting(const Scenario& scenario);

    // For a city with roads.
    PlotContent underWay() const;
    PlotContent meanSpeed() const;
    PlotContent delay() const;
    PlotContent parked() const;
    /// Departures on foot and by car.
    PlotContent modeSplit() const;

private:
    using Figure = std::function<double(const Bin&)>;

    /// The hour of a time on the day of the bin, so that a bin's end can be 24.
    static double hourOf(Time time, const Bin& bin) { return countOf(time - floorTo(bin.from, kDay), kHour); }

    /// With a row of the table for each bin.
    PlotContent roadFrame(const QString& title) const;
    void addSteps(PlotContent& content, const QColor& colour, const Figure& figure) const;
    /// It has gaps where the roads were empty.
    void addLineWhileDriven(PlotContent& content, const QColor& colour, const Figure& figure) const;
    PlotContent frame(const QString& title) const;
    std::array<std::span<const Bin>, 2> yesterdayAndToday() const;

    const World& world_;
    const Wording& wording_;
    Time now_;
    std::vector<Bin> bins_;
};

} // namespace workaday
