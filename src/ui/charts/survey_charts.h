// The charts of the Analyse workspace.
#pragma once

#include "analysis/survey.h"
#include "ui/charts/ledger.h"
#include "ui/charts/plot_content.h"
#include "ui/document/wording.h"

namespace workaday {

class SurveyCharts {
    Q_DECLARE_TR_FUNCTIONS(SurveyCharts)
public:
    /// The ledger is null in a city without commons.
    SurveyCharts(std::shared_ptr<const Survey> survey, const std::shared_ptr<const Wording>& wording,
                 std::shared_ptr<const Ledger> ledger = nullptr);

    PlotContent timeBudget() const;
    PlotContent carpet() const;
    PlotContent tripTimes() const;
    PlotContent tripLengths() const;
    PlotContent occupancy() const;
    PlotContent spreadOf(NeedId need) const;

private:
    QString nameOf(GroupId group) const;
    void addStatusKey(PlotContent& content) const;
    PlotContent histogramChart(const Histogram& histogram, const QString& title, const QString& unitPattern,
                               const std::string& columnUnit) const;

    std::shared_ptr<const Survey> survey_;
    std::shared_ptr<const Wording> wording_;
    std::shared_ptr<const Ledger> ledger_;
    const World& world_;
};

} // namespace workaday
