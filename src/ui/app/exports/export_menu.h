// File > Export. The charts, the log and the overseer offer their own entries of it on a right click.
#pragma once

#include <QMenu>

namespace workaday {

class CityView;
class Document;
class ExportDesk;
class PictureExports;
class TableExports;
struct PlotContent;

class ExportMenu : public QMenu {
    Q_OBJECT
public:
    /// The window must have its docks already.
    ExportMenu(Document& document, CityView& view, ExportDesk& desk, QWidget& window);

private:
    void addTables();
    void addCharts();
    /// The chart is made anew for each export, since one in a closed dock is not kept up to date.
    QMenu* addChart(const QString& plotName, const QString& title, const QString& subject,
                    const std::function<PlotContent()>& make);
    void addCsvStyles();

    Document& document_;
    ExportDesk& desk_;
    QWidget& window_;
    TableExports* tables_;
    PictureExports* pictures_;
};

} // namespace workaday
