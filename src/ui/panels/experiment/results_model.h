// A sweep's results as a table, with a row for each combination or for each run.
#pragma once

#include "ui/document/sweep_digest.h"

#include <QAbstractTableModel>

namespace workaday {

/// Runs that are not done have their rows too, so that rows stay put while results come in.
class ResultsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum class Rows { Combinations, Runs };

    using QAbstractTableModel::QAbstractTableModel;

    /// The digest may be null. For the same experiment and rows, the order and any selection stay.
    void display(std::shared_ptr<const SweepDigest> digest, Rows rows);
    /// That of the row, or the one that stands for its combination.
    std::size_t runAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Empty cells go last either way. Column −1 is the experiment's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    enum class Field { Parameter, Mean, Interval, Difference, Done, Seed, Figure, Hash, Error };

    static std::vector<Field> fieldsFor(const SweepDigest& digest, Rows rows);
    // An item is a combination or a run.
    std::size_t combinationOf(std::size_t item) const;
    /// Its own, or the first among its repeats.
    QString errorOf(std::size_t item) const;
    QString textOf(std::size_t item, std::size_t column) const;
    /// What it is sorted by; NaN for nothing.
    double numberOf(std::size_t item, std::size_t column) const;
    void reorder();

    std::shared_ptr<const SweepDigest> digest_;
    Rows rows_ = Rows::Combinations;
    /// The parameters come first.
    std::vector<Field> fields_;
    /// The item of each row.
    std::vector<std::size_t> order_;
    int sortedBy_ = -1;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

} // namespace workaday
