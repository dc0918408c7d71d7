// Each tally's total at a moment, and under it those who are credited with the most of it.
#pragma once

#include "ui/document/wording.h"

#include <QAbstractTableModel>
#include <QColor>

namespace workaday {

class ScoreModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { NameColumn, ScoreColumn, ColumnCount };
    /// For each tally.
    static constexpr std::size_t kMostRanked = 100;

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Moment& moment, const Wording& wording);
    /// Their first row, if they have any.
    QModelIndex indexOf(PersonId person) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString name;
        QString score;
        /// A total has the colour of its curve, and the others have a person.
        QColor colour;
        PersonId person;
        bool operator==(const Row&) const = default;
    };

    static std::vector<Row> rowsAt(const Moment& moment, const Wording& wording);

    std::vector<Row> rows_;
};

} // namespace workaday
