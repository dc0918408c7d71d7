#include "ui/app/maps/report_list.h"

#include <QHeaderView>
#include <QLocale>

namespace workaday {

ReportList::ReportList() {
    setObjectName("mapReport");
    setAccessibleName(tr("The import's report"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    // The count comes second, so that the words need not agree with it.
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    (new QTreeWidgetItem(this, {tr("Once a map is read, this says what was made of it.")}))
        ->setDisabled(true);
}

void ReportList::showReport(const ImportReport& report) {
    QFont bold = font();
    bold.setBold(true);
    clear();
    std::optional<ImportReport::Heading> heading;
    for (const ImportReport::Line& line : report.lines()) {
        if (line.count == 0)
            continue;
        if (std::exchange(heading, line.heading) != line.heading) {
            auto* title = new QTreeWidgetItem(this, {QString::fromStdString(titleOf(line.heading))});
            title->setFont(0, bold);
            title->setFirstColumnSpanned(true);
        }
        auto* row = new QTreeWidgetItem(
            this, {QString::fromStdString(line.text), QLocale().toString(qulonglong{line.count})});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setToolTip(0, row->text(0));
    }
}

} // namespace workaday
