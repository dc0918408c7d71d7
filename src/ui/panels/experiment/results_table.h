// The table of a sweep's results.
#pragma once

#include <QTableView>

namespace workaday {

class ResultsModel;

/// A click on a heading sorts, and a third goes back to the experiment's order. Ctrl+C copies the selected
/// rows.
class ResultsTable : public QTableView {
    Q_OBJECT
public:
    ResultsTable();

    ResultsModel& results() const { return *results_; }
    /// Does nothing if no row is current.
    void openCurrentRow();

signals:
    /// By a double click or Enter.
    void runWanted(std::size_t run);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    ResultsModel* results_;
};

} // namespace workaday
