// The shown run against another: what differs in their scenarios, their figures, charts and people.
#pragma once

#include "analysis/comparison.h"
#include "ui/charts/plot_content.h"
#include "ui/panels/period_panel.h"

class QPushButton;
class QStackedWidget;

namespace workaday {

class PeoplePage;
class Plot;
class Rival;
class TextTable;

/// The rival is wanted for as long as this is visible.
class ComparisonPanel : public PeriodPanel {
    Q_OBJECT
public:
    ComparisonPanel(Document& document, Rival& rival);

    /// Null while there is none. The rival comes first in it.
    const std::shared_ptr<const Comparison>& comparison() const { return comparison_; }
    /// Its table has the figures, for export.
    PlotContent figures() const;

protected:
    Period available() const override;
    Period shown() const override { return comparison_ ? comparison_->period : Period(); }
    void sumUp(Period period) override;
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeChartsPage();
    std::array<QString, 2> names() const;
    void startAfresh();
    void showComparison();
    void explainEmptiness();
    void showDifferences();
    void showTables();
    void showCharts();

    Rival& rival_;
    std::shared_ptr<const Comparison> comparison_;
    std::array<std::shared_ptr<const World>, 2> listedWorlds_;
    QPushButton* catchUp_;
    QStackedWidget* pages_;
    QLabel* emptyState_;
    TextTable* differences_;
    std::array<TextTable*, 2> figures_;
    QComboBox* activity_;
    std::array<Plot*, 3> charts_;
    PeoplePage* people_;
};

} // namespace workaday
