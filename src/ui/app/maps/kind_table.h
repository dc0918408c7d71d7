// The table that says which tags make which kind of place, and how many of each a map then has.
#pragma once

#include "citygen/map/import_report.h"
#include "scenario/edit.h"

#include <QTableWidget>

namespace workaday {

class KindTable : public QTableWidget {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Tags, Found, Least };

    KindTable();

    /// The report may be of no import yet.
    void showKinds(const Scenario& scenario, const ImportReport& report);

signals:
    void edited(const workaday::Edit& edit);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeIn(const QTableWidgetItem& cell);
};

} // namespace workaday
