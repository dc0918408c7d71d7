#include "ui/app/main_window.h"

#include "ui/app/build_menu.h"
#include "ui/app/copy_action.h"
#include "ui/app/experiment_menu.h"
#include "ui/app/exports/export_desk.h"
#include "ui/app/exports/export_menu.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/files/run_files.h"
#include "ui/app/frame_meter.h"
#include "ui/app/help/help_menu.h"
#include "ui/app/help/tour_bar.h"
#include "ui/app/island_tour.h"
#include "ui/app/language_menu.h"
#include "ui/app/message.h"
#include "ui/app/rules_menu.h"
#include "ui/app/shortcut_guard.h"
#include "ui/app/status_bar.h"
#include "ui/app/theme.h"
#include "ui/app/tower_menu.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/explainer.h"
#include "ui/document/rival.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/compare/runs_panel.h"
#include "ui/panels/compare/view_pair.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/panels/run_actions.h"
#include "ui/panels/scenario/scenario_panel.h"
#include "ui/panels/tower/cut_away.h"
#include "ui/panels/transport_bar.h"
#include "ui/scene/city_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QShowEvent>
#include <QSplitter>

namespace workaday {

MainWindow::MainWindow(Document& document, const Setup& setup)
    : settings_(setup.settings), file_(document, setup.source), rival_(std::make_unique<Rival>(document)),
      builder_(new Builder(
          document,
          [this](const QString& question, const QString& detail) {
              return BuildMenu::isHarmAgreed(*this, question, detail);
          },
          this)),
      actions_(new RunActions(document, this)), views_(new ViewPair(document, *rival_)),
      cutAway_(new CutAway(document)), frameMeter_(new FrameMeter(document.playback(), this)),
      status_(new StatusBar(document, *frameMeter_)),
      exports_(new ExportDesk(file_, settings_, *status_, this)),
      fileMenu_(new FileMenu(file_, document.runs(), *new RunFiles(document, *exports_, *status_), settings_,
                             *this)),
      docks_(*this, document, *actions_, *rival_, *builder_), workspaces_(new WorkspaceBar(docks_)) {
    setAcceptDrops(true);
    fileMenu_->keepUnsavedWorkIn(setup.recoveryFolder);
    new ShortcutGuard(this);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* tour = new TourBar(document);
    column->addWidget(tour);
    column->addWidget(new TransportBar(document, *actions_));
    column->addWidget(makeViews(), 1);
    column->addWidget(makeTimelineBar(document, *actions_));
    setCentralWidget(centre);
    setStatusBar(status_);
    menuBar()->setCornerWidget(workspaces_);
    addFileMenu(document);
    addEditMenu(document);
    docks_.panels().scenario->fillMenu(*menuBar()->addMenu(tr("&Model")));
    addBuildMenu();
    menuBar()->addMenu(new RulesMenu(docks_, *workspaces_, file_, *status_, settings_, *this));
    addRunMenu(*actions_);
    auto* experiments = new ExperimentMenu(docks_, *workspaces_, *fileMenu_, *exports_, *status_);
    menuBar()->addMenu(experiments);
    addViewMenu(document, *actions_, setup.hasSmoothEdges);
    addWindowMenu();
    addHelpMenu(*this, *tour, *fileMenu_->actions().front());
    connect(tour, &TourBar::wantsWatch, this, [this] { workspaces_->enter(Workspace::Watch); });
    connect(tour, &TourBar::ended, this, [this] { view().setFocus(); });
    connect(&file_, &ScenarioFile::draftReplaced, tour, &TourBar::abandon);

    for (const auto trouble : {&Document::failed, &Document::warned})
        connect(&document, trouble, this,
                [this](const QString& reason) { makeMessage(*this, reason, {})->open(); });
    connect(&file_, &ScenarioFile::stateChanged, this, &MainWindow::showTitle);
    showTitle();

    if (!restoreGeometry(remembered("geometry", {}).toByteArray())) {
        resize(setup.size);
        setWindowState(setup.state);
    }
    docks_.restore(remembered("docks", {}).toByteArray());
    experiments->follow(file_, setup.sweepFolder);
    view().setFocus();
}

/// The panels refer to members, and hear of being hidden.
MainWindow::~MainWindow() {
    rival_->setWanted(false);
    qDeleteAll(docks_.docks());
    delete views_;
    delete cutAway_;
    delete builder_;
}

CityView& MainWindow::view() const {
    return views_->view();
}

QWidget* MainWindow::makeViews() {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(views_);
    splitter->addWidget(cutAway_);
    splitter->setSizes({5500, 4500}); // only their ratio counts
    return splitter;
}

void MainWindow::zoomBy(double steps) {
    if (cutAway_->hasFocus())
        cutAway_->zoomBy(steps);
    else
        view().zoomBy(steps);
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!event->spontaneous())
        QTimer::singleShot(0, this, [this] { docks_.raiseFloating(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!exports_->mayAbandon() || !fileMenu_->mayQuit()) {
        event->ignore();
        return;
    }
    remember("geometry", saveGeometry());
    remember("docks", docks_.stateToRemember());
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
    setWindowModified(file_.hasUnsavedWork());
}

void MainWindow::addFileMenu(Document& document) {
    menuBar()->addMenu(fileMenu_);
    QAction* quit = fileMenu_->actions().back();
    fileMenu_->insertMenu(quit, new ExportMenu(document, view(), *cutAway_, docks_.panels(), *exports_));
    fileMenu_->insertSeparator(quit);
    connect(fileMenu_, &FileMenu::savedWithoutDraft, status_, [this] {
        status_->announce(
            tr("Saved with the running rules. Those in the editor are not applied, and so not saved."));
    });
    for (QAction* action : {actions_->branch, fileMenu_->saveRunAction(), fileMenu_->addRunAction()})
        docks_.panels().runs->addButton(action);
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

void MainWindow::addBuildMenu() {
    menuBar()->addMenu(new BuildMenu(*builder_, docks_, *workspaces_, *cutAway_, *actions_->release, *this));
    connect(builder_, &Builder::refused, status_, &StatusBar::announce);
    connect(fileMenu_, &FileMenu::landOpened, this, [this] { workspaces_->enter(Workspace::Edit); });
    connect(status_, &StatusBar::misfitsWanted, this, [this] {
        workspaces_->enter(Workspace::Edit);
        docks_.showMisfits();
    });
}

void MainWindow::addRunMenu(const RunActions& actions) {
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions({actions.playOrPause, actions.stepBack, actions.stepForward, actions.goLive});
    run->addSeparator();
    run->addActions({actions.slower, actions.faster});
    run->addSeparator();
    run->addActions(
        {actions.previousDecision, actions.nextDecision, actions.previousChange, actions.nextChange});
    run->addSeparator();
    run->addActions({actions.restart, actions.branch});
    docks_.panels().runs->fillMenu(*run);
    run->addAction(tr("Comp&are heads"), this,
                   [this] {
                       workspaces_->enter(Workspace::Compare);
                       docks_.showHeads();
                   })
        ->setObjectName("compareHeads");
}

void MainWindow::addViewMenu(Document& document, const RunActions& actions, bool hasSmoothEdges) {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addActions({actions.followSomeone, actions.release});
    menu->addSeparator();
    menu->addAction(tr("&Whole city"), Qt::Key_H, &view(), [this] {
        view().showWholeCity();
        cutAway_->showWholeTower();
    });
    menu->addAction(tr("Zoom &in"), &view(), [this] { zoomBy(1); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu->addAction(tr("Zoom &out"), Qt::Key_Minus, &view(), [this] { zoomBy(-1); });
    menu->addSeparator();

    auto* tour = new IslandTour(*menu, document, view(), *views_->parentWidget());
    auto* column = qobject_cast<QBoxLayout*>(centralWidget()->layout());
    column->insertWidget(column->indexOf(views_->parentWidget()), tour, 1);
    new TowerMenu(*menu, document, *rival_, *cutAway_);
    QAction* routes =
        menu->addAction(tr("Options as &routes"), Qt::Key_O, &document.why(), &Explainer::setShowsRoutes);
    routes->setCheckable(true);
    routes->setChecked(true);
    QAction* lanes =
        menu->addAction(tr("&Lanes and crossings"), Qt::Key_K, &view(), &CityView::setShowsLanes);
    lanes->setObjectName("showLanes");
    lanes->setCheckable(true);
    const auto offerLanes = [lanes, &document] {
        lanes->setEnabled(document.moment().world().roadMap() != nullptr);
    };
    connect(&document, &Document::runStarted, lanes, offerLanes);
    offerLanes();
    QAction* bubbles = menu->addAction(tr("Speech &bubbles"), &view(), &CityView::setShowsBubbles);
    bubbles->setObjectName("showBubbles");
    bubbles->setCheckable(true);
    bubbles->setChecked(true);
    menu->addMenu(tr("Flow o&verlay"))->addActions(docks_.panels().flow->overlayActions());
    QAction* smooth = menu->addAction(tr("Smooth &edges"));
    smooth->setCheckable(true);
    connect(smooth, &QAction::toggled, &view(), &CityView::setSmoothEdges);
    connect(smooth, &QAction::triggered, this, [this](bool isSmooth) { remember("smoothEdges", isSmooth); });
    smooth->setChecked(remembered("smoothEdges", hasSmoothEdges).toBool());
    addThemeMenu(*menu);
    menu->addMenu(new LanguageMenu(settings_, file_, *this));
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
    workspaces_->fillMenu(*window);
    window->addSeparator();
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
