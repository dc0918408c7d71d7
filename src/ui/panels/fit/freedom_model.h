// The parameters that a fit may change and their bounds, as a table to tick and type into.
#pragma once

#include "scenario/key.h"

#include <QAbstractTableModel>

namespace workaday {

class Document;
class FitTarget;

/// The first change writes all that is ticked to fit.free, as a step to undo. What is unticked stays listed.
class FreedomModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Name, Least, Most, Columns };

    FreedomModel(Document& document, const FitTarget& target, QObject* owner);
    ~FreedomModel() override;

    /// Whether fit.free is empty.
    bool isUsual() const;
    int freeCount() const;
    bool isFree(const Key& key) const;
    /// With its usual bounds. Returns its row, or −1 if it is refused.
    int add(const Key& key);
    void keepOnly(const QModelIndexList& kept);
    void restoreUsual();

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void changed();
    void refused(const QString& reason);

private:
    struct Row;

    Row read(const std::string& text) const;
    std::vector<Row> listRows() const;
    void follow();
    bool setBound(const QModelIndex& index, const QString& typed);
    bool store(const std::vector<Row>& rows);

    Document& document_;
    const FitTarget& target_;
    std::vector<Row> rows_;
};

} // namespace workaday
