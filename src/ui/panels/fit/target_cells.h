// A fit's target as a table of percentages, which can be typed into.
#pragma once

#include "analysis/fit/day_table.h"

#include <QAbstractTableModel>

namespace workaday {

class FitTarget;

class TargetCells : public QAbstractTableModel {
    Q_OBJECT
public:
    TargetCells(FitTarget& target, QObject* owner);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// An empty text makes the share unknown.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();

    FitTarget& target_;
    DayTable table_;
};

} // namespace workaday
