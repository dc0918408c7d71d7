#include "ui/panels/fit/target_cells.h"

#include "ui/document/fit_drawing.h"
#include "ui/document/fit_target.h"
#include "ui/panels/fit/fit_words.h"

#include <QLocale>

#include <cmath>

namespace workaday {

TargetCells::TargetCells(FitTarget& target, QObject* owner)
    : QAbstractTableModel(owner), target_(target), table_(target.table()) {
    connect(&target, &FitTarget::changed, this, &TargetCells::follow);
}

void TargetCells::follow() {
    if (target_.isUsable() && haveSameShape(table_, target_.table())) {
        table_ = target_.table();
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        return;
    }
    beginResetModel();
    table_ = target_.table();
    endResetModel();
}

int TargetCells::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.times.size());
}

int TargetCells::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TargetCells::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const double share = table_.columns[static_cast<std::size_t>(index.column())]
                             .shares[static_cast<std::size_t>(index.row())];
    if (std::isnan(share))
        return QString();
    return role == Qt::EditRole ? QLocale().toString(100 * share, 'g', 6)
                                : tr("%L1 %").arg(100 * share, 0, 'f', 1);
}

QVariant TargetCells::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isColumn = orientation == Qt::Horizontal;
    if (role != Qt::DisplayRole || section < 0 || section >= (isColumn ? columnCount({}) : rowCount({})))
        return {};
    const auto at = static_cast<std::size_t>(section);
    return QString::fromStdString(isColumn ? table_.columns[at].name : formatDayPart(table_.times[at]));
}

Qt::ItemFlags TargetCells::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractTableModel::flags(index) | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool TargetCells::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    const QString typed = value.toString().remove('%').trimmed();
    if (typed == data(index, role).toString())
        return true;
    const std::optional<double> percent = FitWords::readNumber(typed);
    if (!typed.isEmpty() && (!percent || *percent < 0 || *percent > 100)) {
        emit target_.refused(
            tr("“%1” is no share. Type a percentage from 0 to 100, or nothing if it is unknown.").arg(typed));
        return false;
    }
    DayTable table = table_;
    setShare(table, static_cast<std::size_t>(index.column()), static_cast<std::size_t>(index.row()),
             percent.value_or(std::nan("")) / 100);
    const DayTable::Column& column = table.columns[static_cast<std::size_t>(index.column())];
    if (std::ranges::all_of(column.shares, [](double share) { return std::isnan(share); })) {
        emit target_.refused(tr("%1 needs at least one share.").arg(QString::fromStdString(column.name)));
        return false;
    }
    target_.retouch(table, Document::Gesture::Begins);
    return true;
}

} // namespace workaday
