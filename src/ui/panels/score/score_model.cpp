#include "ui/panels/score/score_model.h"

#include "ui/charts/tally_chart.h"
#include "ui/document/event_wording.h"
#include "ui/models/roles.h"

#include <numeric>

namespace workaday {
namespace {

using Credit = std::pair<PersonId, double>;

std::vector<Credit> leadersOf(const Tally& tally) {
    std::vector<Credit> leaders(std::min(tally.credits.size(), ScoreModel::kMostRanked));
    std::partial_sort_copy(tally.credits.begin(), tally.credits.end(), leaders.begin(), leaders.end(),
                           [](const Credit& one, const Credit& other) {
                               return std::pair(-one.second, one.first) <
                                      std::pair(-other.second, other.first);
                           });
    return leaders;
}

} // namespace

/// Tallies without a ranking come first, so that a long one does not push them out of sight.
std::vector<ScoreModel::Row> ScoreModel::rowsAt(const Moment& moment, const Wording& wording) {
    const std::span tallies = talliesAt(moment);
    std::vector<std::size_t> order(tallies.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](std::size_t index) { return tallies[index].credits.empty(); });

    std::vector<Row> rows;
    for (const std::size_t index : order) {
        const Tally& tally = tallies[index];
        rows.push_back(
            {QString::fromStdString(tally.name), amountInWords(tally.total), colourOfTally(index)});
        const std::vector<Credit> leaders = leadersOf(tally);
        for (const auto& [person, score] : leaders) {
            // Those who tie share a rank.
            const auto rank = std::ranges::find(leaders, score, &Credit::second) - leaders.begin() + 1;
            rows.push_back({tr("%1. %2").arg(QString::number(rank), wording.nameAt(moment, person)),
                            amountInWords(score),
                            {},
                            person});
        }
        if (const std::size_t others = tally.credits.size() - leaders.size(); others > 0)
            rows.push_back({tr("and %L1 more").arg(others)});
    }
    return rows;
}

void ScoreModel::show(const Moment& moment, const Wording& wording) {
    std::vector<Row> rows = rowsAt(moment, wording);
    if (rows == rows_)
        return;
    // Not a reset, which would scroll the table to its top at every new name.
    const auto count = static_cast<int>(rows.size());
    const int former = rowCount();
    if (count > former)
        beginInsertRows({}, former, count - 1);
    else if (count < former)
        beginRemoveRows({}, count, former - 1);
    rows_.resize(rows.size());
    if (count > former)
        endInsertRows();
    else if (count < former)
        endRemoveRows();
    rows_ = std::move(rows);
    if (count > 0)
        emit dataChanged(index(0, 0), index(count - 1, ColumnCount - 1));
}

QModelIndex ScoreModel::indexOf(PersonId person) const {
    const auto row = std::ranges::find(rows_, person, &Row::person);
    return person && row != rows_.end() ? index(static_cast<int>(row - rows_.begin()), 0) : QModelIndex();
}

int ScoreModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ScoreModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const bool isName = index.column() == NameColumn;
    switch (role) {
    case Qt::DisplayRole: return isName ? row.name : row.score;
    case Qt::ToolTipRole: return plainToolTip(isName ? row.name : row.score);
    case kPersonRole: return static_cast<uint>(row.person.index());
    // A clear dot sets the names in under their tally.
    case kColourRole:
        return !isName ? QVariant() : row.colour.isValid() ? row.colour : QColor(Qt::transparent);
    default: return {};
    }
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == NameColumn ? tr("Tally") : tr("Score");
}

} // namespace workaday
