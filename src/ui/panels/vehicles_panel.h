// The vehicles on the road at the playhead, a row each.
#pragma once

#include "ui/document/vehicle_wording.h"
#include "ui/panels/panel.h"

namespace workaday {

class PersonRows;
class VehicleModel;

class VehiclesPanel : public Panel {
    Q_OBJECT
public:
    explicit VehiclesPanel(Document& document);

    /// Those in the table at the playhead, in its order, even if it is hidden.
    std::vector<VehicleAccount> listedVehicles() const;
    PersonRows& rows() const { return *rows_; }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<VehicleAccount> accounts() const;
    QModelIndex selectedRow() const;

    VehicleModel* model_;
    PersonRows* rows_;
};

} // namespace workaday
