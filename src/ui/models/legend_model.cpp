#include "ui/models/legend_model.h"

#include "ui/document/colours.h"

namespace workaday {
namespace {

/// Empty if nobody is outside and nobody began there, so that the row does not come and go at a full fair.
std::optional<int> countOutside(const Moment& moment) {
    const Commons* commons = moment.people().commons();
    if (!commons)
        return std::nullopt;
    const auto count = static_cast<int>(std::ranges::count(commons->standings, true, &Standing::isOutside));
    const Scenario& scenario = moment.world().scenario();
    return count > 0 || scenario.people.startOutside ||
                   std::ranges::any_of(scenario.groups, &Group::startOutside)
               ? std::optional(count)
               : std::nullopt;
}

} // namespace

void LegendModel::show(const CountedMoment& shown, const Wording& wording) {
    const auto& [moment, attendance] = shown;
    std::vector<Row> rows;
    for (const StatusId status : statusesOf(moment.world().scenario()))
        if (status != kTravelStatus)
            rows.push_back({wording.nameOf(status), colourOf(status, moment.world()),
                            attendance.countThere(status), attendance.countOnTheWay(status)});
    // They are not drawn, so they have no colour.
    if (const std::optional<int> outside = countOutside(moment))
        rows.push_back({tr("outside"), Qt::transparent, *outside, 0});

    if (rows.size() != rows_.size()) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (rows != rows_) {
        rows_ = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int LegendModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant LegendModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    switch (role) {
    case NameRole: return row.name;
    case ColourRole: return row.colour;
    case ThereRole: return row.there;
    case OnTheWayRole: return row.onTheWay;
    default: return {};
    }
}

QHash<int, QByteArray> LegendModel::roleNames() const {
    return {{NameRole, "name"}, {ColourRole, "colour"}, {ThereRole, "there"}, {OnTheWayRole, "onTheWay"}};
}

} // namespace workaday
