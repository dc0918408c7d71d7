// The tallies at a moment: each one's total, or those who are credited with the most of each.
#pragma once

#include "ui/document/wording.h"

#include <QAbstractTableModel>
#include <QColor>

namespace workaday {

class ScoreModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum class Kind { Totals, Rankings };
    /// Only rankings have the last.
    enum Column { NameColumn, ScoreColumn, TallyColumn };
    /// For each tally.
    static constexpr std::size_t kMostRanked = 100;

    explicit ScoreModel(Kind kind, QObject* parent = nullptr) : QAbstractTableModel(parent), kind_(kind) {}

    void show(const Moment& moment, const Wording& wording);
    /// Their first row, if they have any.
    QModelIndex indexOf(PersonId person) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        QString name;
        QString score;
        QString tally;
        /// Of the tally's curve.
        QColor colour;
        PersonId person;
        bool operator==(const Row&) const = default;
    };

    static std::vector<Row> totalsAt(const Moment& moment);
    static std::vector<Row> rankingsAt(const Moment& moment, const Wording& wording);

    Kind kind_;
    std::vector<Row> rows_;
};

} // namespace workaday
