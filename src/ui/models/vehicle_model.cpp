#include "ui/models/vehicle_model.h"

#include "base/csv_writer.h"
#include "exchange/cells.h"
#include "ui/models/roles.h"

#include <QLocale>

namespace workaday {
namespace {

QString textOf(const VehicleAccount& account, int column) {
    switch (column) {
    case VehicleModel::Driver: return account.driver;
    case VehicleModel::Kind: return account.kind;
    case VehicleModel::State: return account.state;
    case VehicleModel::Speed: return QLocale().toString(qRound(account.kilometresAnHour));
    case VehicleModel::Street: return account.street;
    case VehicleModel::Goal: return account.goal;
    default: return {};
    }
}

/// Below, at or above zero.
double compare(const VehicleAccount& one, const VehicleAccount& other, int column) {
    if (column == VehicleModel::Speed)
        return one.kilometresAnHour - other.kilometresAnHour;
    return textOf(one, column).compare(textOf(other, column), Qt::CaseInsensitive);
}

} // namespace

/// Rows come and go at the end, and between those two steps the vehicles take their places.
void VehicleModel::show(std::vector<VehicleAccount> accounts) {
    accounts = sorted(std::move(accounts));
    const auto wanted = static_cast<int>(accounts.size());
    if (wanted > rowCount()) {
        beginInsertRows({}, rowCount(), wanted - 1);
        rows_.resize(accounts.size());
        endInsertRows();
    }

    emit layoutAboutToBeChanged();
    accounts.resize(rows_.size());
    const std::vector<VehicleAccount> former = std::exchange(rows_, std::move(accounts));
    const QModelIndexList held = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex& cell : held)
        moved.append(
            indexOf(former[static_cast<std::size_t>(cell.row())].vehicle).siblingAtColumn(cell.column()));
    changePersistentIndexList(held, moved);
    emit layoutChanged();

    if (wanted < rowCount()) {
        beginRemoveRows({}, wanted, rowCount() - 1);
        rows_.resize(static_cast<std::size_t>(wanted));
        endRemoveRows();
    }
}

std::vector<VehicleAccount> VehicleModel::sorted(std::vector<VehicleAccount> accounts) const {
    std::ranges::sort(accounts, [this](const VehicleAccount& one, const VehicleAccount& other) {
        const double order = compare(one, other, sortColumn_);
        return order == 0 ? one.vehicle < other.vehicle : (order < 0) == (sortOrder_ == Qt::AscendingOrder);
    });
    return accounts;
}

QModelIndex VehicleModel::indexOf(VehicleId vehicle) const {
    const auto row = std::ranges::find(rows_, vehicle, &VehicleAccount::vehicle);
    return vehicle ? index(static_cast<int>(row - rows_.begin()), Driver) : QModelIndex();
}

int VehicleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int VehicleModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant VehicleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const VehicleAccount& account = rows_[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return textOf(account, index.column());
    case Qt::ToolTipRole: return plainToolTip(textOf(account, index.column()));
    case kPersonRole: return static_cast<uint>(ownerOf(account.vehicle).index());
    case kVehicleRole: return static_cast<uint>(account.vehicle.index());
    default: return {};
    }
}

QVariant VehicleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Driver"), tr("Kind"), tr("State"), tr("km/h"), tr("Street"), tr("Heading for")}
        .value(section);
}

void VehicleModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    show(rows_);
}

void writeVehicles(CsvWriter& csv, std::span<const VehicleAccount> accounts) {
    csv.header({"vehicle", "person", "driver", "kind", "state", "km_per_hour", "street", "heading_for"});
    for (const VehicleAccount& account : accounts) {
        writeId(csv, account.vehicle);
        writeId(csv, ownerOf(account.vehicle));
        for (const QString& text : {account.driver, account.kind, account.state})
            csv.text(text.toStdString());
        csv.number(account.kilometresAnHour, 1);
        csv.text(account.street.toStdString());
        csv.text(account.goal.toStdString());
        csv.endRow();
    }
}

} // namespace workaday
