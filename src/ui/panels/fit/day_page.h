// The Fit panel's chart of the day, with the ways to get a target and the pen that draws one.
#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace workaday {

class Document;
class FitPlot;
class FitSearch;
class FitTarget;
struct DayTable;

class DayPage : public QWidget {
    Q_OBJECT
public:
    DayPage(Document& document, FitTarget& target, FitSearch& search);

    /// These put the pen away, so that a drag does not alter a survey by accident.
    void open(const QString& path);
    void paste();

signals:
    /// The user begins something, so an earlier complaint is out of date.
    void attempted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeCommands();
    QWidget* makeChartPage();
    void askForFile();
    void askWhereToSave();
    void askWhatToDraw();
    void beginDrawing(const DayTable& table);
    void draw(QPointF from, QPointF to, bool continuesDrag);

    void follow();
    void redraw();
    /// The day to draw beside the target, or null; and what to say of it.
    std::pair<const DayTable*, QString> simulation() const;

    Document& document_;
    FitTarget& target_;
    FitSearch& search_;
    QAction* draw_ = nullptr;
    QAction* save_ = nullptr;
    QAction* clear_ = nullptr;
    QStackedWidget* pages_;
    QLabel* empty_;
    FitPlot* plot_;
    /// Its first entry is no pen, and the rest are the target's columns.
    QComboBox* pen_;
    QComboBox* shown_;
    std::shared_ptr<const DayTable> beforeDrag_;
    /// Of the last target that was opened or saved.
    QString folder_;
};

} // namespace workaday
