// The main window. It only wires the document, the view, the bars and the docks together.
#pragma once

#include "ui/app/dock_layout.h"
#include "ui/document/scenario_file.h"

#include <QMainWindow>

class QSettings;

namespace workaday {

class Builder;
class CityView;
class CutAway;
class ExportDesk;
class FileMenu;
class FrameMeter;
class Rival;
class RunActions;
class StatusBar;
class ViewPair;
class WorkspaceBar;

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    struct Setup {
        /// The example or the path that the document's scenario came from.
        ScenarioSource source;
        /// Where the layout and the look are remembered; null to remember nothing.
        QSettings* settings = nullptr;
        /// These hold until the user chooses otherwise.
        QSize size;
        bool hasSmoothEdges = false;
        Qt::WindowState state = Qt::WindowNoState;
        /// Where unsaved work is kept against a crash; empty to keep none.
        QString recoveryFolder;
        /// Where sweeps keep their results; empty to keep them only until the window closes.
        QString sweepFolder;
    };

    MainWindow(Document& document, const Setup& setup);

    ~MainWindow() override;

    CityView& view() const;
    CutAway& cutAway() const { return *cutAway_; }
    const FrameMeter& frameMeter() const { return *frameMeter_; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    QWidget* makeViews();
    void showTitle();

    // These are in main_window_menus.cpp.
    void addFileMenu(Document& document);
    void addEditMenu(Document& document);
    void addBuildMenu();
    void addRunMenu(const RunActions& actions);
    void addViewMenu(Document& document, const RunActions& actions, bool hasSmoothEdges);
    void addThemeMenu(QMenu& parent);
    void addWindowMenu();
    void zoomBy(double steps);

    QVariant remembered(const char* key, const QVariant& fallback) const;
    void remember(const char* key, const QVariant& value);

    QSettings* settings_;
    ScenarioFile file_;
    std::unique_ptr<Rival> rival_;
    Builder* builder_;
    RunActions* actions_;
    ViewPair* views_;
    CutAway* cutAway_;
    FrameMeter* frameMeter_;
    StatusBar* status_;
    ExportDesk* exports_;
    FileMenu* fileMenu_;
    DockLayout docks_;
    WorkspaceBar* workspaces_;
};

} // namespace workaday
