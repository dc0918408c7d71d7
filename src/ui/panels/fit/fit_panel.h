// Fits the scenario to a surveyed day: the target, what is free, the search and what it found.
#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QProgressBar;
class QTabWidget;

namespace workaday {

class DayPage;
class Document;
class FitSearch;
class FitTarget;
class FreedomPage;
class ResultPage;

class FitPanel : public QWidget {
    Q_OBJECT
public:
    explicit FitPanel(Document& document);

    /// Everything that its buttons do. Some are separators.
    QList<QAction*> menuActions() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeCellPage();
    QLayout* makeSearchBar();
    void start();
    void follow();
    void showProgress();
    /// An empty text takes the last one away.
    void complain(const QString& reason);

    Document& document_;
    FitTarget* target_;
    FitSearch* search_;
    DayPage* day_;
    FreedomPage* freedoms_;
    ResultPage* result_;
    QTabWidget* tabs_;
    QLabel* complaint_;
    QProgressBar* bar_;
    QLabel* progress_;
    QAction* start_ = nullptr;
    QAction* finish_ = nullptr;
    QAction* cancel_ = nullptr;
    QList<QAction*> menuActions_;
};

} // namespace workaday
