// The inspector's page for a vehicle of the through traffic.
#pragma once

#include "ui/panels/panel.h"

class QLabel;

namespace workaday {

class FactSheet;

class PasserPage : public Panel {
    Q_OBJECT
public:
    explicit PasserPage(Document& document);

protected:
    void refresh() override;

private:
    QLabel* identity_;
    FactSheet* facts_;
};

} // namespace workaday
