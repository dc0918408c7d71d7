// The vehicles on the road, a row each. A selected row stays with its vehicle as others come and go.
#pragma once

#include "ui/document/vehicle_wording.h"

#include <QAbstractTableModel>

namespace workaday {

class CsvWriter;

class VehicleModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Driver, Kind, State, Speed, Street, Goal, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void show(std::vector<VehicleAccount> accounts);
    /// In the table's order.
    std::vector<VehicleAccount> sorted(std::vector<VehicleAccount> accounts) const;
    QModelIndex indexOf(VehicleId vehicle) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// With no column, by the vehicles' numbers.
    void sort(int column, Qt::SortOrder order) override;

private:
    std::vector<VehicleAccount> rows_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

void writeVehicles(CsvWriter& csv, std::span<const VehicleAccount> accounts);

} // namespace workaday
