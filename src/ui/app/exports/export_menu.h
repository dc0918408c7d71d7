// File > Export. The charts, the log and the overseer offer their own entries of it on a right click.
#pragma once

#include "ui/app/dock_layout.h"

#include <QMenu>

namespace workaday {

class CityView;
class DayCharts;
class Document;
class ExportDesk;
class PeriodPanel;
class PictureExports;
class TableExports;
struct PlotContent;

class ExportMenu : public QMenu {
    Q_OBJECT
public:
    ExportMenu(Document& document, CityView& view, QWidget& cutAway, const DockLayout::Panels& panels,
               ExportDesk& desk);

private:
    void addTables(const DockLayout::Panels& panels);
    void addCharts();
    void addRoadCharts();
    void addChatAndTallies();
    /// The entry is there only in a city with roads.
    void offerWithRoads(QAction* action);
    std::function<PlotContent()> dayChart(PlotContent (DayCharts::*chart)() const) const;
    void addPanelCharts(const DockLayout::Panels& panels);
    /// For a chart that is exported as it is shown.
    void addShownChart(QMenu& parent, const QString& plotName, const QString& title,
                       const PeriodPanel* panel);
    /// The chart is made anew for each export, since one in a closed dock is not kept up to date.
    QMenu* addChart(QMenu& parent, const QString& plotName, const QString& title, const QString& subject,
                    const std::function<PlotContent()>& make);
    void addCsvStyles();

    Document& document_;
    ExportDesk& desk_;
    QWidget& window_;
    TableExports* tables_;
    PictureExports* pictures_;
};

} // namespace workaday
