// A table of people at a moment: name, what they are doing, where, each need, and any group.
#pragma once

#include "record/moment.h"
#include "ui/document/wording.h"

#include <QAbstractTableModel>

namespace workaday {

/// Sorts and filters for itself, through a list of ids: a proxy model is too slow to update.
class PeopleModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { NameColumn, DoingColumn, WhereColumn, FirstNeedColumn };

    /// Each part that is set must hold.
    struct Filter {
        /// Part of a name, of their group's or of where they are, or a person's number.
        QString search;
        StatusId status;
        /// Those who are there now, not on the way.
        PlaceId place;
    };

    PeopleModel(Moment moment, std::shared_ptr<const Wording> wording, QObject* parent = nullptr);

    /// Rows follow their people, so views keep their selection. Another run's wording resets the model.
    void show(const Moment& moment, const std::shared_ptr<const Wording>& wording);
    void setFilter(Filter filter);

    /// After the needs'; −1 if the scenario has no groups.
    int groupColumn() const;
    bool isNeedColumn(int column) const;

    /// Invalid if the filter hides them.
    QModelIndex indexOf(PersonId person) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of −1 sorts by people's numbers.
    void sort(int column, Qt::SortOrder order) override;

private:
    QString textOf(PersonId person, int column) const;
    QString groupOf(PersonId person) const;
    QString headingOf(int column) const;
    QVariant needData(PersonId person, NeedId need, int role) const;
    bool passes(PersonId person) const;
    std::vector<PersonId> wantedRows() const;
    void rearrange();
    void reorder(std::vector<PersonId> rows);

    Moment moment_;
    std::shared_ptr<const Wording> wording_;
    Filter filter_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<PersonId> rows_;
};

} // namespace workaday
