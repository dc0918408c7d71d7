#include "ui/app/maps/kind_table.h"

#include <QHeaderView>
#include <QRegularExpression>

namespace workaday {

KindTable::KindTable() : QTableWidget(0, 3) {
    setObjectName("mapKinds");
    setAccessibleName(tr("Kinds of place and their tags"));
    setHorizontalHeaderLabels({tr("Tags"), tr("Found"), tr("At least")});
    horizontalHeaderItem(Least)->setToolTip(
        tr("If the map has fewer, other buildings are given this use as well."));
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(Tags, QHeaderView::Stretch);
    setVerticalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) { takeIn(*cell); });
}

void KindTable::showKinds(const Scenario& scenario, const ImportReport& report) {
    const QSignalBlocker quiet(this);
    setRowCount(static_cast<int>(scenario.placeKinds.size()));
    for (const PlaceKindId id : scenario.placeKinds.ids()) {
        const PlaceKind& kind = scenario.placeKinds[id];
        const auto row = static_cast<int>(id.index());
        if (!item(row, Tags)) {
            setVerticalHeaderItem(row, new QTableWidgetItem(QString::fromStdString(kind.name)));
            for (const int column : {Tags, Found, Least}) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)
                    ->setTextAlignment(Qt::AlignVCenter | (column == Tags ? Qt::AlignLeft : Qt::AlignRight));
            }
            item(row, Found)->setFlags(Qt::ItemIsEnabled);
        }
        QStringList tags;
        for (const std::string& tag : kind.tags)
            tags.append(QString::fromStdString(tag));
        item(row, Tags)->setText(tags.join(QStringLiteral(", ")));
        item(row, Found)
            ->setData(Qt::DisplayRole, id.index() < report.kinds.size()
                                           ? QVariant(qulonglong{report.kinds[id].found})
                                           : QVariant());
        item(row, Least)->setData(Qt::EditRole, kind.leastOnMap);
    }
    resizeRowsToContents();
}

void KindTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    resizeRowsToContents();
}

void KindTable::takeIn(const QTableWidgetItem& cell) {
    const std::string kind = verticalHeaderItem(cell.row())->text().toStdString();
    if (cell.column() == Least) {
        emit edited({{"places", kind, "least_on_map"}, cell.data(Qt::EditRole).toDouble()});
        return;
    }
    std::vector<std::string> tags;
    for (const QString& tag : cell.text().split(QRegularExpression(QStringLiteral("[,;\\n]"))))
        if (!tag.trimmed().isEmpty())
            tags.push_back(tag.trimmed().toStdString());
    emit edited({{"places", kind, "tags"}, tags});
}

} // namespace workaday
