#include "ui/app/experiment_menu.h"

#include "analysis/sweep/shares.h"
#include "analysis/sweep/sweep_folder.h"
#include "scenario/examples.h"
#include "ui/app/exports/export_desk.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/message.h"
#include "ui/app/status_bar.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/document.h"
#include "ui/document/scenario_file.h"
#include "ui/document/sweep_session.h"
#include "ui/panels/experiment/experiment_panel.h"
#include "ui/panels/fit/fit_panel.h"

#include <QAbstractButton>
#include <QDir>
#include <QInputDialog>

namespace workaday {
namespace {

constexpr int kUsualShares = 8;

} // namespace

ExperimentMenu::ExperimentMenu(DockLayout& docks, WorkspaceBar& workspaces, FileMenu& files, ExportDesk& desk,
                               StatusBar& status)
    : QMenu(tr("E&xperiment"), &desk.window()), docks_(docks), workspaces_(workspaces), desk_(desk),
      session_(docks.panels().experiment->session()) {
    setObjectName("experiment");
    ExperimentPanel* panel = docks.panels().experiment;
    addActions(panel->menuActions());
    addSeparator();
    QAction* save = addEntry("exportResults", tr("&Export results…"), &ExperimentMenu::exportResults);
    QAction* open = addEntry("openResults", tr("&Open results…"), &ExperimentMenu::openResults);
    addEntry("writeSlurmJobs", tr("Write &Slurm jobs…"), &ExperimentMenu::writeJobs);
    addExamples(files);
    addSeparator();
    addFit();

    const auto offer = [this, save, open] {
        save->setEnabled(session_.results().doneCount() > 0);
        open->setEnabled(!session_.isRunning());
    };
    connect(&session_, &SweepSession::resultsChanged, this, offer);
    connect(&session_, &SweepSession::progressed, this, offer);
    offer();
    connect(this, &QMenu::aboutToShow, panel, &ExperimentPanel::refreshActions);
    connect(panel, &ExperimentPanel::wantsAttention, this, &ExperimentMenu::showPanel);
    connect(&session_, &SweepSession::started, &status, &StatusBar::watch);
    connect(&session_, &SweepSession::failed, this, [this](const QString& headline, const QString& reason) {
        makeMessage(desk_.window(), headline, reason)->open();
    });
}

void ExperimentMenu::follow(ScenarioFile& file, const QString& sweepFolder) {
    session_.keepResultsIn(sweepFolder);
    const auto greet = [this, &file] {
        if (!file.document().scenario().experiment.vary.empty())
            showPanel();
    };
    connect(&file, &ScenarioFile::draftReplaced, this, [this, greet] {
        session_.clear();
        greet();
    });
    connect(&file, &ScenarioFile::aboutToSave, this, &ExperimentMenu::settleVisit);
    greet();
}

/// Either way, the file and the dock then have the same experiment.
void ExperimentMenu::settleVisit() {
    SweepDesign& design = session_.design();
    if (!design.isAway())
        return;
    QMessageBox* question = makeMessage(
        desk_.window(), tr("The scenario has the seed and the values of an opened run."),
        tr("Put back its own, and the file will give the same results again. Keep the run's, and its experiment will start from those."),
        QMessageBox::Yes | QMessageBox::No);
    question->button(QMessageBox::Yes)->setText(tr("&Put back and save"));
    question->button(QMessageBox::No)->setText(tr("&Keep the run's"));
    question->setDefaultButton(QMessageBox::Yes);
    question->setEscapeButton(QMessageBox::Yes);
    if (question->exec() == QMessageBox::No)
        design.forgetVisits();
    else
        design.leaveVisit();
}

QAction* ExperimentMenu::addEntry(const char* name, const QString& text, void (ExperimentMenu::*act)()) {
    QAction* action = addAction(text, this, act);
    action->setObjectName(name);
    return action;
}

void ExperimentMenu::addExamples(FileMenu& files) {
    QMenu* menu = addMenu(tr("Open e&xample experiment"));
    for (const Example& example : exampleExperiments()) {
        const QString name = QString::fromUtf8(example.name);
        menu->addAction(name, this, [&files, name] { files.open(name); })
            ->setObjectName("experiment:" + name);
    }
}

void ExperimentMenu::addFit() {
    FitPanel* panel = docks_.panels().fit;
    QMenu* menu = addMenu(tr("&Fit to a day"));
    menu->addActions(panel->menuActions());
    connect(menu, &QMenu::triggered, this, [this, panel] {
        if (!panel->isVisible() && docks_.workspace() != Workspace::Experiment)
            workspaces_.enter(Workspace::Experiment);
        docks_.showFit();
    });
}

void ExperimentMenu::showPanel() {
    if (!docks_.panels().experiment->isVisible())
        workspaces_.enter(Workspace::Experiment);
    docks_.showExperiments();
}

void ExperimentMenu::exportResults() {
    const QString folder = desk_.askForFolder(tr("Export the results to a folder"), {});
    if (folder.isEmpty() || !session_.shown())
        return;
    desk_.start(tr("Exporting the results"),
                [folder, experiment = session_.shown(), results = session_.results()](const Progress&) {
                    SweepFolder files(folder.toStdString(), *experiment);
                    files.addAll(results);
                    files.finish();
                    return tr("Wrote the results of %L1 of %L2 runs to %3.")
                        .arg(files.results().doneCount())
                        .arg(experiment->runCount())
                        .arg(QDir::toNativeSeparators(folder));
                });
}

void ExperimentMenu::openResults() {
    const QString folder = desk_.askForFolder(tr("Open a sweep's folder"), {});
    if (folder.isEmpty())
        return;
    showPanel();
    session_.openFolder(folder);
}

void ExperimentMenu::writeJobs() {
    const std::shared_ptr<const Experiment> experiment = session_.design().experiment();
    if (!experiment) {
        showPanel();
        makeMessage(desk_.window(), tr("The experiment cannot be run as it is."),
                    session_.design().objection())
            ->open();
        return;
    }
    const auto most = static_cast<int>(std::min(kMostSlurmShares, experiment->runCount()));
    bool isGiven = false;
    const int shares = QInputDialog::getInt(
        &desk_.window(), tr("Write Slurm jobs"),
        tr("Among how many jobs should the runs be shared? There are %L1.").arg(experiment->runCount()),
        std::min(kUsualShares, most), 1, most, 1, &isGiven);
    const QString folder =
        isGiven ? desk_.askForFolder(tr("Write the Slurm jobs to a folder"), {}) : QString();
    if (folder.isEmpty())
        return;
    desk_.start(tr("Writing the jobs"), [=](const Progress&) {
        writeSlurmJobs(*experiment, static_cast<std::size_t>(shares), folder.toStdString());
        return tr("Wrote the jobs to %1. Copy it to the cluster, and run submit.sh there.")
            .arg(QDir::toNativeSeparators(folder));
    });
}

} // namespace workaday
