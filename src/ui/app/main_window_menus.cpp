// The main window's menus, other than those that have a class of their own.
#include "ui/app/build_menu.h"
#include "ui/app/copy_action.h"
#include "ui/app/exports/export_menu.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/island_tour.h"
#include "ui/app/language_menu.h"
#include "ui/app/main_window.h"
#include "ui/app/status_bar.h"
#include "ui/app/theme.h"
#include "ui/app/tower_menu.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/document.h"
#include "ui/document/explainer.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/compare/runs_panel.h"
#include "ui/panels/compare/view_pair.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/panels/run_actions.h"
#include "ui/panels/tower/cut_away.h"
#include "ui/scene/city_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMenuBar>

namespace workaday {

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

void MainWindow::zoomBy(double steps) {
    if (cutAway_->hasFocus())
        cutAway_->zoomBy(steps);
    else
        view().zoomBy(steps);
}

} // namespace workaday
