#include "ui/panels/vehicles_panel.h"

#include "ui/models/vehicle_model.h"
#include "ui/panels/cell_delegate.h"
#include "ui/panels/narrow_header.h"
#include "ui/panels/person_rows.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace workaday {

VehiclesPanel::VehiclesPanel(Document& document)
    : Panel(document), model_(new VehicleModel(this)), rows_(new PersonRows(document, model_)) {
    rows_->setObjectName("vehicles");
    rows_->setAccessibleName(tr("Vehicles on the road"));
    rows_->setEmptyText(tr("No vehicle is on the road at this moment."));
    sortByNarrowHeader(*rows_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rows_);

    connect(&document, &Document::selectionChanged, this, [this] {
        refreshIfSeen();
        rows_->scrollTo(selectedRow());
    });
}

std::vector<VehicleAccount> VehiclesPanel::listedVehicles() const {
    return model_->sorted(accounts());
}

std::vector<VehicleAccount> VehiclesPanel::accounts() const {
    return VehicleWording(document().record(), document().moment(), *document().wording()).accounts();
}

QModelIndex VehiclesPanel::selectedRow() const {
    const Selection& selection = document().selection();
    return model_->indexOf(selection.person ? carOf(selection.person) : selection.passer);
}

void VehiclesPanel::refresh() {
    model_->show(accounts());
    rows_->markRow(selectedRow());
}

/// Room is always left for the scroll bar, so that the columns hold still as it comes and goes.
void VehiclesPanel::resizeEvent(QResizeEvent* /*event*/) {
    int room = width() - rows_->verticalScrollBar()->sizeHint().width();
    const auto widthFor = [this](const QStringList& lines) {
        return rows_->fontMetrics().size(0, lines.join('\n')).width() + CellDelegate::kPadding + 2;
    };
    rows_->setColumnWidth(VehicleModel::Kind,
                          widthFor({tr("km/h"), VehicleWording::tr("van"), VehicleWording::tr("lorry")}));
    rows_->setColumnWidth(VehicleModel::Speed, widthFor({tr("km/h")}));
    room -= rows_->columnWidth(VehicleModel::Kind) + rows_->columnWidth(VehicleModel::Speed);
    for (const auto& [column, percent] :
         {std::pair(VehicleModel::Driver, 23), std::pair(VehicleModel::State, 28),
          std::pair(VehicleModel::Street, 23), std::pair(VehicleModel::Goal, 26)})
        rows_->setColumnWidth(column, room * percent / 100);
}

} // namespace workaday
