// The docks round the view, and where they stand until the user moves them.
#pragma once

#include <QCoreApplication>
#include <QList>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace workaday {

class Document;
class ScenarioPanel;

class DockLayout {
    Q_DECLARE_TR_FUNCTIONS(DockLayout)
public:
    DockLayout(QMainWindow& window, Document& document);

    /// Opens every dock in its first place, sized for the window as it is now.
    void reset();

    /// Docks that were restored before the window was shown would otherwise float behind it.
    void raiseFloating() const;

    QList<QDockWidget*> docks() const {
        return {knobs_, scenario_, overseer_, inspector_, charts_, log_, trial_};
    }
    ScenarioPanel& scenarioPanel() const;

private:
    QDockWidget* makeDock(const char* name, const QString& title, QWidget* panel);

    QMainWindow& window_;
    QDockWidget* knobs_;
    QDockWidget* scenario_;
    QDockWidget* trial_;
    QDockWidget* overseer_;
    QDockWidget* inspector_;
    QDockWidget* charts_;
    QDockWidget* log_;
};

} // namespace workaday
