// The Experiments dock: a sweep's design, running it, and its results.
#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;
class QTimer;

namespace workaday {

class DesignForm;
class Document;
class ResultsPane;
class SweepSession;

/// It does no work while it is hidden, but a sweep goes on.
class ExperimentPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExperimentPanel(Document& document);

    SweepSession& session() const { return *session_; }
    /// Everything that its buttons do. Some are separators.
    QList<QAction*> menuActions() const { return actions(); }
    /// Brings the actions up to date, which a menu needs even while the panel is hidden.
    void refreshActions();

signals:
    /// One of its actions needs it to be seen.
    void wantsAttention();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QAction* makeAction(const char* name, const QString& text, const std::function<void()>& act);
    void addSeparator();
    QWidget* makeDesignSide();
    QWidget* makeResultsSide();
    void run();
    void discard();
    void goBack();
    void refreshSoon();
    void refresh();
    QString nameOfNextStep() const;
    QString describeRuns() const;
    QString describeResults() const;

    SweepSession* session_;
    QAction* pick_ = nullptr;
    QAction* run_ = nullptr;
    QAction* cancel_ = nullptr;
    QAction* openRun_ = nullptr;
    QAction* goBack_ = nullptr;
    QAction* discard_ = nullptr;
    DesignForm* form_ = nullptr;
    ResultsPane* results_;
    QStackedWidget* pages_;
    QLabel* runs_;
    QProgressBar* progress_;
    QPushButton* runButton_;
    QWidget* notice_;
    QLabel* noticeText_;
    QPushButton* goBackButton_;
    QTimer* refreshing_;
};

} // namespace workaday
