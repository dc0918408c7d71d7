// The live charts of the city's last 24 hours, and where they apply, those of traffic, waiting,
// unhappiness and tallies.
#pragma once

#include "ui/panels/panel.h"

class QBoxLayout;

namespace workaday {

class SetTabs;

class ChartsPanel : public Panel {
    Q_OBJECT
public:
    explicit ChartsPanel(Document& document);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    SetTabs* sets_;
    QBoxLayout* charts_;
    QWidget* tallies_;
    QWidget* causes_;
    QWidget* waiting_;
    QWidget* needs_;
    QWidget* departures_;
    QWidget* activities_;
    QWidgetList traffic_;
    QWidgetList trips_;
};

} // namespace workaday
