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
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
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
            this, {QLocale().toString(qulonglong{line.count}), QString::fromStdString(line.text)});
        row->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
        row->setToolTip(1, row->text(1));
    }
}

} // namespace workaday
