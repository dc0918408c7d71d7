// Two runs on one pair of axes: the first dashed, and the second solid.
#pragma once

#include "analysis/comparison.h"
#include "ui/charts/plot_content.h"

#include <QCoreApplication>

namespace workaday {

class ComparisonCharts {
    Q_DECLARE_TR_FUNCTIONS(ComparisonCharts)
public:
    /// It refers to the comparison.
    ComparisonCharts(const Comparison& comparison, std::array<QString, 2> names);

    /// In the window's language, if it is travel or idleness.
    static QString labelOf(const std::string& activity);

    /// `only` is the name of the one activity to show, or empty for all.
    PlotContent activities(const std::string& only) const;
    PlotContent meanNeeds() const;
    PlotContent departures() const;
    /// Only its table, for export.
    PlotContent figures() const;

private:
    using Figure = std::function<double(const Bin&)>;

    PlotContent frame(const QString& title) const;
    /// Returns the highest value.
    double addCurve(PlotContent& content, std::size_t side, const std::string& name, const QColor& colour,
                    ChartTable::Shown shownAs, const Figure& figure) const;

    const Comparison& comparison_;
    std::array<QString, 2> names_;
};

} // namespace workaday
