#include "ui/models/rule_rows_model.h"

#include "scenario/rule_vocabulary.h"
#include "ui/models/roles.h"

#include <cmath>

namespace workaday {

void RuleRowsModel::setListing(std::shared_ptr<const RuleListing> listing) {
    if (!listing || !listing_ || listing->table().name != listing_->table().name ||
        listing->table().columns != listing_->table().columns) {
        beginResetModel();
        listing_ = std::move(listing);
        count_ = listing_ ? static_cast<int>(listing_->rows.size()) : 0;
        return endResetModel();
    }
    // No cell may change while rows come or go, so they go before the cells change, and come after.
    const auto after = static_cast<int>(listing->rows.size());
    if (after < count_) {
        beginRemoveRows({}, after, count_ - 1);
        count_ = after;
        endRemoveRows();
    }
    listing_ = std::move(listing);
    if (count_ > 0)
        emit dataChanged(index(0, 0), index(count_ - 1, columnCount() - 1));
    if (after > count_) {
        beginInsertRows({}, count_, after - 1);
        count_ = after;
        endInsertRows();
    }
}

QModelIndex RuleRowsModel::indexOf(rules::Row row) const {
    for (int at = 0; at < rowCount(); ++at)
        if (std::ranges::equal(listing_->rows[static_cast<std::size_t>(at)], row))
            return index(at, 0);
    return {};
}

int RuleRowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count_;
}

int RuleRowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !listing_ ? 0 : std::max(1, static_cast<int>(listing_->columnCount()));
}

std::optional<std::size_t> RuleRowsModel::subjectOf(rules::Row row, std::size_t column) const {
    const auto names = [&](std::size_t at, rules::TypeId type) {
        return at < row.size() && listing_->typeOf(at) == type && row[at] != rules::kNothing;
    };
    if (names(column, kPersonType) || names(column, kPlaceType))
        return column;
    for (const rules::TypeId type : {kPersonType, kPlaceType})
        for (std::size_t at = 0; at < row.size(); ++at)
            if (names(at, type))
                return at;
    return std::nullopt;
}

QVariant RuleRowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const rules::Row row = listing_->rows[static_cast<std::size_t>(index.row())];
    const auto column = static_cast<std::size_t>(index.column());
    const World& world = listing_->view->people().world();
    const auto subject = [&](rules::TypeId type) {
        const std::optional<std::size_t> at = subjectOf(row, column);
        return at && listing_->typeOf(*at) == type ? row[*at] : rules::kNothing;
    };
    if (role == kPersonRole)
        return static_cast<uint>(idIn<PersonId>(subject(kPersonType), world.population().size()).index());
    if (row.empty())
        return role == Qt::DisplayRole ? tr("It holds.") : QVariant();

    const auto words = [&] {
        return QString::fromStdString(listing_->view->wordFor(listing_->predicate, row, column));
    };
    const rules::TypeId type = listing_->typeOf(column);
    switch (role) {
    case Qt::DisplayRole: return words();
    case Qt::ToolTipRole:
        if (row[column] == rules::kNothing || !isNamed(type))
            return plainToolTip(words());
        return plainToolTip((type == kPersonType ? tr("%1, person %2") : tr("%1, place %2"))
                                .arg(words(), QString::number(row[column], 'f', 0)));
    case kNumberRole: return type == rules::kNumber && std::isfinite(row[column]) ? row[column] : QVariant();
    case kPlaceRole: {
        const auto place = idIn<PlaceId>(subject(kPlaceType), world.city().places.size());
        return place ? static_cast<uint>(place.index()) : QVariant();
    }
    default: return {};
    }
}

QVariant RuleRowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount() ||
        listing_->columnCount() == 0)
        return {};
    const rules::Column& column = listing_->table().columns[static_cast<std::size_t>(section)];
    const QString name = QString::fromStdString(column.name);
    if (role == Qt::ToolTipRole) {
        const std::string& type = listing_->view->program().vocabulary.types[column.type].name;
        return plainToolTip(
            (column.isKey ? tr("%1: %2, key") : tr("%1: %2")).arg(name, QString::fromStdString(type)));
    }
    return role == Qt::DisplayRole ? name : QVariant();
}

} // namespace workaday
