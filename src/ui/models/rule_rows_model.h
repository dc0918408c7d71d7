// A table of a predicate's rows, with people and places by name.
#pragma once

#include "ui/models/rule_listing.h"

#include <QAbstractTableModel>

namespace workaday {

/// A predicate with no columns has one here, which says that it holds.
class RuleRowsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Null for none.
    const std::shared_ptr<const RuleListing>& listing() const { return listing_; }
    /// It resets only for another predicate, so that views keep their place from tick to tick.
    void setListing(std::shared_ptr<const RuleListing> listing);
    /// Invalid if there is no such row.
    QModelIndex indexOf(rules::Row row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// What picking a cell selects: what it names, or else the row's first person, or else its first place.
    std::optional<std::size_t> subjectOf(rules::Row row, std::size_t column) const;

    std::shared_ptr<const RuleListing> listing_;
    int count_ = 0;
};

} // namespace workaday
