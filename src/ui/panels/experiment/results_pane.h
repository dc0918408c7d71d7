// A sweep's results as they come in: one figure, in a chart and a table.
#pragma once

#include "ui/charts/sweep_charts.h"

#include <QWidget>

class QComboBox;

namespace workaday {

class Document;
class Errand;
class FigureButton;
class Plot;
class ResultsTable;
class SweepSession;
class ViewBar;

class ResultsPane : public QWidget {
    Q_OBJECT
public:
    ResultsPane(Document& document, SweepSession& session);

    /// Does nothing if the results, the figure and the chart are those that it shows.
    void refresh();
    ResultsTable& table() const { return *table_; }

private:
    void redraw();
    void display(const std::shared_ptr<const SweepDigest>& digest, SweepChart chart);
    void chooseFigure(const std::string& figure);
    void openRun(std::size_t run);

    Document& document_;
    SweepSession& session_;
    Errand* errand_;
    FigureButton* figure_;
    QComboBox* rows_;
    ViewBar* views_;
    Plot* plot_;
    ResultsTable* table_;
    bool isBehind_ = true;
    /// The scenario's, when it last drew.
    FigureNames favourites_;
    std::vector<std::string> chart_;
    /// What is on show, which can lag behind the session.
    std::shared_ptr<const SweepDigest> digest_;
    std::vector<std::size_t> runsOfChart_;
};

} // namespace workaday
