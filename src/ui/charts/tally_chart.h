// The rules' tallies over the time in which they have changed.
#pragma once

#include "analysis/period.h"
#include "ui/charts/plot_content.h"

#include <QCoreApplication>

namespace workaday {

/// Empty if the run has had none by then.
std::span<const Tally> talliesAt(const Moment& moment);
/// By its place among those.
QColor colourOfTally(std::size_t index);

/// A few hours are exact to the second, and more has a point every ten minutes. It serves the moments of one
/// run, and keeps what it has read of the events.
class TallyChart {
    Q_DECLARE_TR_FUNCTIONS(TallyChart)
public:
    PlotContent at(const Record& record, const Moment& moment);

private:
    /// The totals from then on. Tallies that were named later are left off.
    struct Step {
        Time time;
        std::vector<double> totals;

        double operator[](std::size_t tally) const { return tally < totals.size() ? totals[tally] : 0; }
    };

    static std::vector<Step> coarseSteps(const Record& record, const Moment& moment);
    static Period livelyPartOf(std::span<const Step> coarse);
    /// `start` is the coarse step that the period begins with.
    std::vector<Step> exactSteps(const Record& record, const Moment& moment, const Step& start, Time end);
    static void draw(PlotContent& content, std::span<const Step> steps, std::span<const Tally> tallies,
                     bool isExact);

    /// From the first one's time up to `readUntil_`, which the next event is not before.
    std::vector<Step> read_;
    Time readUntil_;
    std::size_t nextEvent_ = 0;
};

} // namespace workaday
