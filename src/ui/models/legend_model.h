// The view's legend: each colour that people can have, and how many have it.
#pragma once

#include "record/attendance.h"
#include "ui/document/wording.h"

#include <QAbstractListModel>
#include <QColor>

namespace workaday {

/// A row for each activity, and one for being idle. Walkers have the colour of what they are heading for.
class LegendModel : public QAbstractListModel {
    Q_OBJECT
public:
    enum Role { NameRole = Qt::DisplayRole, ColourRole = Qt::UserRole, ThereRole, OnTheWayRole };

    using QAbstractListModel::QAbstractListModel;

    void show(const CountedMoment& shown, const Wording& wording);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Row {
        QString name;
        QColor colour;
        int there = 0;
        int onTheWay = 0;
        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rows_;
};

} // namespace workaday
