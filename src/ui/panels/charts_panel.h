// The live charts of the city's last 24 hours, and where they apply, those of waiting and unhappiness.
#pragma once

#include "ui/panels/panel.h"

class QBoxLayout;
class QTabBar;

namespace workaday {

class ChartsPanel : public Panel {
    Q_OBJECT
public:
    explicit ChartsPanel(Document& document);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QTabBar* sets_;
    QBoxLayout* charts_;
    QWidget* causes_;
    QWidget* waiting_;
    QWidget* needs_;
    QWidget* departures_;
};

} // namespace workaday
