// An import's report, as counts under headings.
#pragma once

#include "citygen/map/import_report.h"

#include <QTreeWidget>

namespace workaday {

class ReportList : public QTreeWidget {
    Q_OBJECT
public:
    ReportList();

    void showReport(const ImportReport& report);
};

} // namespace workaday
