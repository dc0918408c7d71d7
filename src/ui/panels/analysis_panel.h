// The Analyse workspace's charts of a period, and the choice of the heat map on the city.
#pragma once

#include "ui/panels/period_panel.h"

class QStackedWidget;
class QTabBar;

namespace workaday {

class PlacesTable;
class Plot;
struct Survey;

class AnalysisPanel : public PeriodPanel {
    Q_OBJECT
public:
    explicit AnalysisPanel(Document& document);

protected:
    Period available() const override;
    Period shown() const override;
    void sumUp(Period period) override;
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeGrid();
    void turnPage();
    void listNeeds();
    void showSpread();
    void showPlayhead();

    QComboBox* heat_;
    QComboBox* need_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    PlacesTable* places_;
    Plot* budget_;
    Plot* occupancy_;
    Plot* carpet_;
    Plot* spread_;
    Plot* tripTimes_;
    Plot* tripLengths_;
    std::shared_ptr<const Survey> survey_;
};

} // namespace workaday
