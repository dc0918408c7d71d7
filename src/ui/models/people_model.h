// A table of people at a moment: name, what they are doing, where, each need, and any happiness and group.
#pragma once

#include "ui/document/errand.h"
#include "ui/models/people_query.h"

#include <QAbstractTableModel>
#include <QElapsedTimer>

namespace workaday {

/// Sorts and filters for itself, through a list of ids: a proxy model is too slow to update. A long list is
/// made on a worker, and until it comes the cells are up to date but their order is not.
class PeopleModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// It reads the record and the moment where they are, so they must outlive it.
    PeopleModel(const Record& record, const CountedMoment& shown, std::shared_ptr<const Wording> wording,
                QObject* parent = nullptr);

    /// Call it when the moment has changed. Rows follow their people, so views keep their selection. Another
    /// run's wording resets the model. In play, a long list is made once a second.
    void refresh(const std::shared_ptr<const Wording>& wording, bool isPlaying = false);
    void setFilter(const PeopleFilter& filter);
    /// Whether the rows are still those of an earlier filter or order.
    bool isOutdated() const { return isOutdated_; }
    /// The rows that the moment has, however long that takes.
    std::vector<PersonId> listNow() const;

    LaterColumns laterColumns() const { return {world_->scenario(), *wording_}; }
    bool isBarColumn(int column) const;
    /// Invalid if the filter hides them.
    QModelIndex indexOf(PersonId person) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of −1 sorts by people's numbers.
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// A worker has begun on a new filter or order, or has brought its rows.
    void listed();
    void failed(const QString& reason);

private:
    const Moment& moment() const { return shown_.moment; }
    /// For an instant after a restart, the moment is of the new run and the rows are not.
    bool isOfThisRun() const { return moment().world().cities().site == world_->cities().site; }
    QString headingOf(int column) const;
    QVariant needData(PersonId person, NeedId need, int role) const;
    QVariant happinessData(PersonId person, bool isCause, int role) const;
    void askAnew();
    void rearrange();
    void listOnWorker();
    void showRows(std::vector<PersonId> rows);
    void reorder(std::vector<PersonId> rows, std::size_t count);

    const Record& record_;
    const CountedMoment& shown_;
    std::shared_ptr<const World> world_;
    std::shared_ptr<const Wording> wording_;
    PeopleQuery query_;
    std::vector<PersonId> rows_;
    /// The selected person's row is asked for at every refresh.
    mutable std::size_t lastFound_ = 0;
    bool isOutdated_ = true;
    /// The worker's own, which it moves along the record and hands back.
    std::shared_ptr<Moment> listedMoment_;
    QElapsedTimer sinceListing_;
    Errand lister_{this};
};

} // namespace workaday
