#include "ui/panels/score/score_model.h"

#include "ui/charts/tally_chart.h"
#include "ui/document/event_wording.h"
#include "ui/models/roles.h"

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

std::vector<ScoreModel::Row> ScoreModel::totalsAt(const Moment& moment) {
    std::vector<Row> rows;
    for (const Tally& tally : talliesAt(moment))
        rows.push_back(
            {QString::fromStdString(tally.name), amountInWords(tally.total), {}, colourOfTally(rows.size())});
    return rows;
}

std::vector<ScoreModel::Row> ScoreModel::rankingsAt(const Moment& moment, const Wording& wording) {
    const std::span tallies = talliesAt(moment);
    std::vector<Row> rows;
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const QString name = QString::fromStdString(tallies[index].name);
        const std::vector<Credit> leaders = leadersOf(tallies[index]);
        for (const auto& [person, score] : leaders) {
            // Those who tie share a rank.
            const auto rank = std::ranges::find(leaders, score, &Credit::second) - leaders.begin() + 1;
            rows.push_back({tr("%1. %2").arg(QString::number(rank), wording.nameAt(moment, person)),
                            amountInWords(score), name, colourOfTally(index), person});
        }
        if (const std::size_t others = tallies[index].credits.size() - leaders.size(); others > 0)
            rows.push_back({tr("and %L1 more").arg(others), {}, name, colourOfTally(index)});
    }
    return rows;
}

void ScoreModel::show(const Moment& moment, const Wording& wording) {
    std::vector<Row> rows = kind_ == Kind::Totals ? totalsAt(moment) : rankingsAt(moment, wording);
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
        emit dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
}

QModelIndex ScoreModel::indexOf(PersonId person) const {
    const auto row = std::ranges::find(rows_, person, &Row::person);
    return person && row != rows_.end() ? index(static_cast<int>(row - rows_.begin()), 0) : QModelIndex();
}

int ScoreModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ScoreModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + (kind_ == Kind::Totals ? ScoreColumn : TallyColumn);
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const QString& text = index.column() == NameColumn    ? row.name
                          : index.column() == ScoreColumn ? row.score
                                                          : row.tally;
    switch (role) {
    case Qt::DisplayRole: return text;
    case Qt::ToolTipRole: return plainToolTip(text);
    case kPersonRole: return static_cast<uint>(row.person.index());
    case kColourRole: return index.column() == NameColumn ? row.colour : QVariant();
    default: return {};
    }
}

} // namespace workaday
