#include "ui/app/main_window.h"

#include "ui/app/copy_action.h"
#include "ui/app/exports/export_desk.h"
#include "ui/app/exports/export_menu.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/frame_meter.h"
#include "ui/app/help/help_menu.h"
#include "ui/app/message.h"
#include "ui/app/shortcut_guard.h"
#include "ui/app/status_bar.h"
#include "ui/app/theme.h"
#include "ui/document/document.h"
#include "ui/panels/run_actions.h"
#include "ui/panels/scenario/scenario_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/scene/city_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QShowEvent>

namespace workaday {

MainWindow::MainWindow(Document& document, const Setup& setup)
    : settings_(setup.settings), file_(document, setup.source),
      fileMenu_(new FileMenu(file_, settings_, *this)), view_(new CityView(document)),
      frameMeter_(new FrameMeter(document.playback(), this)), docks_(*this, document) {
    setAcceptDrops(true);
    fileMenu_->keepUnsavedWorkIn(setup.recoveryFolder);
    const auto* actions = new RunActions(document, this);
    new ShortcutGuard(this);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TransportBar(document, *actions));
    column->addWidget(view_, 1);
    column->addWidget(makeTimelineBar(document, *actions));
    setCentralWidget(centre);
    auto* status = new StatusBar(document, *frameMeter_);
    setStatusBar(status);
    menuBar()->addMenu(fileMenu_);
    addExportMenu(document, *status);
    addEditMenu(document);
    docks_.scenarioPanel().fillMenu(*menuBar()->addMenu(tr("&Model")));
    addRunMenu(*actions);
    addViewMenu(*actions, setup.hasSmoothEdges);
    addWindowMenu();
    addHelpMenu(*this);

    connect(&document, &Document::failed, this,
            [this](const QString& reason) { makeMessage(*this, reason, {})->open(); });
    connect(&file_, &ScenarioFile::stateChanged, this, &MainWindow::showTitle);
    showTitle();

    if (!restoreGeometry(remembered("geometry", {}).toByteArray())) {
        resize(setup.size);
        setWindowState(setup.state);
    }
    docks_.reset();
    restoreState(remembered("docks", {}).toByteArray());
    view_->setFocus();
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!event->spontaneous())
        QTimer::singleShot(0, this, [this] { docks_.raiseFloating(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!exports_->mayAbandon() || !fileMenu_->mayDiscard()) {
        event->ignore();
        return;
    }
    remember("geometry", saveGeometry());
    remember("docks", saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().size() == 1 && event->mimeData()->urls().front().isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { fileMenu_->open(path); });
}

void MainWindow::showTitle() {
    // [*] is where Qt marks unsaved changes, and is doubled to stand for itself.
    setWindowTitle(tr("%1[*] — Workaday").arg(QString(file_.name()).replace("[*]", "[*][*]")));
    setWindowModified(file_.isModified());
}

void MainWindow::addExportMenu(Document& document, StatusBar& status) {
    exports_ = new ExportDesk(file_, settings_, status, this);
    QAction* quit = fileMenu_->actions().back();
    fileMenu_->insertMenu(quit, new ExportMenu(document, *view_, *exports_, *this));
    fileMenu_->insertSeparator(quit);
}

void MainWindow::addEditMenu(Document& document) {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (QAction* action : {undo, redo}) {
        action->setShortcutContext(Qt::ApplicationShortcut);
        menu->addAction(action);
    }
    menu->addSeparator();
    new CopyAction(*menu);
}

void MainWindow::addRunMenu(const RunActions& actions) {
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions({actions.playOrPause, actions.stepBack, actions.stepForward, actions.goLive});
    run->addSeparator();
    run->addActions({actions.slower, actions.faster});
    run->addSeparator();
    run->addAction(actions.restart);
}

void MainWindow::addViewMenu(const RunActions& actions, bool hasSmoothEdges) {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addActions({actions.followSomeone, actions.release});
    menu->addSeparator();
    menu->addAction(tr("&Whole city"), Qt::Key_H, view_, &CityView::showWholeCity);
    menu->addAction(tr("Zoom &in"), view_, [this] { view_->zoomBy(1); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu->addAction(tr("Zoom &out"), Qt::Key_Minus, view_, [this] { view_->zoomBy(-1); });
    menu->addSeparator();

    QAction* smooth = menu->addAction(tr("Smooth &edges"));
    smooth->setCheckable(true);
    connect(smooth, &QAction::toggled, view_, &CityView::setSmoothEdges);
    connect(smooth, &QAction::triggered, this, [this](bool isSmooth) { remember("smoothEdges", isSmooth); });
    smooth->setChecked(remembered("smoothEdges", hasSmoothEdges).toBool());
    addThemeMenu(*menu);
}

void MainWindow::addThemeMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("&Theme"));
    auto* group = new QActionGroup(menu);
    const std::pair<Theme, QString> themes[] = {
        {Theme::System, tr("As the &system")}, {Theme::Light, tr("&Light")}, {Theme::Dark, tr("&Dark")}};
    Theme current = Theme::System;
    for (const auto& [theme, text] : themes) {
        QAction* action = menu->addAction(text, this, [this, chosen = theme] {
            applyTheme(chosen);
            remember("theme", static_cast<int>(chosen));
        });
        action->setCheckable(true);
        action->setActionGroup(group);
        if (theme == Theme::System || remembered("theme", {}).toInt() == static_cast<int>(theme)) {
            action->setChecked(true);
            current = theme;
        }
    }
    applyTheme(current);
}

void MainWindow::addWindowMenu() {
    QMenu* window = menuBar()->addMenu(tr("&Window"));
    for (const QDockWidget* dock : docks_.docks())
        window->addAction(dock->toggleViewAction());
    window->addSeparator();
    window->addAction(tr("&Reset the layout"), this, [this] { docks_.reset(); })
        ->setObjectName("resetLayout");
}

QVariant MainWindow::remembered(const char* key, const QVariant& fallback) const {
    return settings_ ? settings_->value(key, fallback) : fallback;
}

void MainWindow::remember(const char* key, const QVariant& value) {
    if (settings_)
        settings_->setValue(key, value);
}

} // namespace workaday
