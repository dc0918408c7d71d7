#include "ui/app/files/file_menu.h"

#include "city/atlas.h"
#include "citygen/map/map_file.h"
#include "record/file/run_reader.h"
#include "scenario/examples.h"
#include "scenario/map_tags.h"
#include "scenario/reader.h"
#include "ui/app/files/after_dialogs.h"
#include "ui/app/files/example_gallery.h"
#include "ui/app/files/recovery_offer.h"
#include "ui/app/files/run_files.h"
#include "ui/app/files/work_under_way.h"
#include "ui/app/maps/map_choice.h"
#include "ui/app/maps/map_dialog.h"
#include "ui/app/message.h"
#include "ui/app/save_dialog.h"
#include "ui/document/document.h"
#include "ui/document/recovery.h"
#include "ui/document/run_list.h"
#include "ui/panels/labels.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>

namespace workaday {
namespace {

/// The town's people, some with cars, so that every tool has a use.
constexpr const char* kEmptyLand = R"(format = 1
description = "Empty land inside a ring road, to build on."

[city]
kind = "land"

[people]
car_share = 0.3

[places."car park"]
activity = ""
form = "car_park"
height = [9, 15]
centre = 0.05
parking = 120
names = ["Car Park"]
)";

/// A field hands over what was typed in it when it loses the focus, which a shortcut does not take.
void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

/// What another program has put in the file. Nothing if it is as it was opened or saved, or has gone.
std::optional<std::string> foreignTextOf(const ScenarioFile& file) {
    try {
        const std::string text = readScenarioText(file.path().toStdString());
        return text == file.savedText() ? std::nullopt : std::optional(text);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

} // namespace

FileMenu::FileMenu(ScenarioFile& file, const RunList& runs, RunFiles& runFiles, QSettings* settings,
                   QWidget& window)
    : QMenu(tr("&File"), &window), file_(file), runs_(runs), runFiles_(runFiles), recent_(settings),
      window_(window) {
    addAction(tr("&New from an example…"), Qt::CTRL | Qt::Key_N, this, &FileMenu::chooseExample);
    addAction(tr("New on empty &land"), this, &FileMenu::openLand)->setObjectName("newLand");
    addAction(tr("&Import a map…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this, [this] {
        importMap({});
    })->setObjectName("importMap");
    QAction* review = addAction(tr("The &map and its report…"), this, &FileMenu::reviewMap);
    review->setObjectName("reviewMap");
    const auto followScenario = [review, &file] {
        review->setEnabled(file.document().scenario().city.kind == CityKind::Map);
    };
    connect(&file, &ScenarioFile::stateChanged, review, followScenario);
    followScenario();
    addAction(tr("&Open…"), QKeySequence::Open, this, &FileMenu::chooseAndOpen);
    QMenu* recent = addMenu(tr("Open &recent"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    recover_ = addAction(tr("Restore &unsaved work…"), this, &FileMenu::offerRecovery);
    recover_->setEnabled(false);
    addSeparator();
    addAction(tr("&Save"), QKeySequence::Save, this, &FileMenu::save)->setObjectName("save");
    addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileMenu::chooseAndSave);
    addSeparator();
    saveRun_ = addAction(tr("Save the &whole run…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, &runFiles,
                         &RunFiles::chooseAndSave);
    saveRun_->setObjectName("saveRun");
    addRun_ = addAction(tr("A&dd a saved run…"), &runFiles, &RunFiles::chooseAndAdd);
    addRun_->setObjectName("addRun");
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);

    connect(&file, &ScenarioFile::changedOnDisk, this, &FileMenu::noticeChange);
    connect(&runs, &RunList::cleared, this, &FileMenu::noteSavedRun);
    connect(&runs, &RunList::branched, this, [this] {
        if (const std::optional<std::size_t> parent = runs_.other(); parent && isHeir(*parent))
            heirs_.push_back(runs_.handleOf(runs_.shown()));
    });
    noteSavedRun();
    recent_.add(file_.path());
}

void FileMenu::keepUnsavedWorkIn(const QString& folder) {
    if (folder.isEmpty())
        return;
    recovery_ = new Recovery(file_, folder, this);
    connect(recovery_, &Recovery::failed, this, [this](const QString& reason) {
        makeMessage(window_, tr("Your unsaved changes would not survive a crash, so save them often."),
                    reason)
            ->open();
    });
    connect(this, &QMenu::aboutToShow, this,
            [this] { recover_->setEnabled(!recovery_->abandoned().empty()); });
    QTimer::singleShot(0, this, &FileMenu::offerRecovery); // once the window is there to ask over
}

void FileMenu::open(const QString& nameOrPath) {
    runFiles_.cancelReading();
    if (!findExample(nameOrPath.toStdString()) && isRunFile(nameOrPath.toStdString())) {
        runFiles_.read(nameOrPath, [this, nameOrPath](const OpenedRun& run) {
            if (!mayDiscard())
                return;
            file_.open(run, nameOrPath);
            recent_.add(QFileInfo(nameOrPath).absoluteFilePath());
        });
    } else if (isMapFile(nameOrPath.toStdString())) {
        importMap(nameOrPath);
    } else if (mayDiscard()) {
        openScenario(nameOrPath);
    }
}

void FileMenu::openScenario(const QString& nameOrPath) {
    const auto findMap = [&](const QString& missing) {
        return askForMovedMap(missing, QFileInfo(nameOrPath).path(), window_);
    };
    bool isOpened = true;
    attempt(tr("The scenario cannot be opened."), [&] { isOpened = file_.open(nameOrPath, findMap); });
    if (!isOpened && recovery_)
        recovery_->update(); // work that was to be discarded is still open
}

bool FileMenu::mayDiscard() {
    finishTyping();
    if (!mayLoseFit(window_))
        return false;
    if (const QStringList branches = runs_.unsavedBranches();
        !branches.isEmpty() &&
        !isAgreed(window_, tr("Discard the branches that are not saved?"),
                  tr("%1\n\nTo keep one, cancel, show it, and choose File ▸ Save the whole run.")
                      .arg(branches.join('\n')),
                  tr("&Discard")))
        return false;
    if (file_.draft() &&
        !isAgreed(window_, tr("Discard the rules that are not applied?"),
                  tr("To keep them, cancel, apply them in the Rules workspace, and save."), tr("&Discard")))
        return false;
    const int answer = file_.isModified() ? askToSave() : QMessageBox::Discard;
    const bool isSettled = answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
    if (isSettled && recovery_)
        recovery_->discard();
    return isSettled;
}

int FileMenu::askToSave() {
    const bool isOwn = file_.path().isEmpty() || isHeir(runs_.shown());
    QMessageBox* question = makeMessage(window_, tr("Save your changes to %1?").arg(file_.name()),
                                        isOwn ? QString()
                                              : tr("It holds the scenario of “%1”, and “%2” is shown.")
                                                    .arg(savedRun_, runs_.nameOf(runs_.shown())),
                                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question->button(QMessageBox::Discard)->setText(tr("&Discard"));
    question->setDefaultButton(isOwn ? QMessageBox::Save : QMessageBox::Cancel);
    return question->exec();
}

bool FileMenu::mayQuit() {
    return mayStopSweep(window_) && mayDiscard();
}

void FileMenu::chooseExample() {
    ExampleGallery gallery(exampleCards(), window_);
    if (gallery.exec() == QDialog::Accepted)
        open(gallery.chosen());
}

void FileMenu::openLand() {
    runFiles_.cancelReading();
    const auto start = [this] { file_.restore({.name = tr("land"), .text = kEmptyLand}); };
    if (mayDiscard() && attempt(tr("The scenario cannot be opened."), start))
        emit landOpened();
}

void FileMenu::importMap(const QString& path) {
    runFiles_.cancelReading();
    Scenario model = scenarioForMap("none yet");
    model.city.map = mapPathFrom(path.toStdString(), {});
    MapDialog dialog(std::move(model), MapDialog::Purpose::Import, window_);
    if (dialog.exec() == QDialog::Accepted && mayDiscard())
        attempt(tr("The map cannot be imported."), [&] { file_.openImported(dialog.scenario()); });
}

void FileMenu::reviewMap() {
    Document& document = file_.document();
    MapDialog dialog(document.scenario(), MapDialog::Purpose::Review, window_);
    if (const City& city = document.moment().world().city(); city.atlas)
        dialog.setOrigin(city.atlas->origin);
    const auto change = [&](Scenario& scenario) { scenario = dialog.scenario(); };
    if (dialog.exec() == QDialog::Accepted)
        attempt(tr("The map cannot be changed."), [&] { document.revise(tr("change to the map"), change); });
}

void FileMenu::offerRecovery() {
    offerAbandonedWork(*recovery_, window_, [this] { return mayDiscard(); });
    recent_.add(file_.path());
}

void FileMenu::chooseAndOpen() {
    const QString folder = QFileInfo(recent_.paths().value(0)).path();
    if (const QString path = QFileDialog::getOpenFileName(
            &window_, tr("Open a scenario, a run or a map"), folder,
            tr("Scenarios, runs and maps (*.toml *.workaday *.osm *.osm.gz *.osm.bz2 *.pbf);;All files (*)"));
        !path.isEmpty())
        open(path);
}

bool FileMenu::save() {
    finishTyping();
    return file_.path().isEmpty() ? chooseAndSave()
                                  : mayOverwrite() && mayReplaceOtherRun() && saveAs(QString(file_.path()));
}

/// A change can come too late to have been noticed, or over a network, which does not tell of it.
bool FileMenu::mayOverwrite() {
    const std::optional<std::string> text = foreignTextOf(file_);
    return !text || text == knownText_ ||
           isAgreed(window_, tr("Another program has changed %1.").arg(file_.name()),
                    tr("Saving replaces its changes. To keep both, cancel and choose File ▸ Save as."),
                    tr("&Replace"));
}

/// Showing another run changes the scenario with no edit, which is easily forgotten by the next save.
bool FileMenu::mayReplaceOtherRun() {
    return !file_.hasEdits() || isHeir(runs_.shown()) ||
           isAgreed(
               window_, tr("%1 holds the scenario of “%2”.").arg(file_.name(), savedRun_),
               tr("Saving replaces it with that of “%1”. To keep both, cancel and choose File ▸ Save as.")
                   .arg(runs_.nameOf(runs_.shown())),
               tr("&Replace"));
}

void FileMenu::noteSavedRun() {
    savedRun_ = runs_.nameOf(runs_.shown());
    heirs_ = {runs_.handleOf(runs_.shown())};
}

bool FileMenu::isHeir(std::size_t run) const {
    return std::ranges::any_of(
        heirs_, [&](const RunList::Handle& heir) { return heir.lock() == runs_.handleOf(run).lock(); });
}

bool FileMenu::saveAs(const QString& path) {
    if (!attempt(tr("The scenario cannot be saved."), [&] { file_.saveAs(path); }))
        return false;
    noteSavedRun();
    if (file_.draft())
        emit savedWithoutDraft();
    return true;
}

bool FileMenu::chooseAndSave() {
    // The desktop knows a scenario from other TOML by this ending.
    const FileType type{QStringLiteral(".workaday.toml"), tr("Scenarios (*.toml);;All files (*)")};
    const QString suggestion = file_.path().isEmpty()
                                   ? tr("my %1").arg(QFileInfo(file_.name()).completeBaseName()) + type.ending
                                   : file_.path();
    const QString path = askWhereToSave(window_, tr("Save the scenario"), suggestion, type);
    return !path.isEmpty() && saveAs(path);
}

void FileMenu::noticeChange() {
    if (!std::exchange(isOfferingReload_, true))
        afterDialogs(*this, [this] { offerToReload(); });
}

void FileMenu::offerToReload() {
    isOfferingReload_ = false;
    // Meanwhile it may have been saved over, or another file opened.
    knownText_ = foreignTextOf(file_);
    if (!knownText_)
        return;
    const QString consequence =
        runs_.size() > 1 ? tr("Reloading it closes every run and branch, and loses what is not saved.")
        : hasFitToLose(window_)
            ? tr("Reloading it loses the fit and any unsaved changes, and starts a new run.")
        : file_.hasEdits() ? tr("Reloading it loses your unsaved changes and starts a new run.")
                           : tr("Reloading it starts a new run.");
    QMessageBox* question = makeMessage(window_, tr("Another program has changed %1.").arg(file_.name()),
                                        consequence, QMessageBox::Yes | QMessageBox::No);
    question->button(QMessageBox::Yes)->setText(tr("&Reload"));
    question->button(QMessageBox::No)->setText(tr("&Keep mine"));
    question->setDefaultButton(QMessageBox::No); // it can open under someone who is typing
    if (question->exec() == QMessageBox::Yes)
        attempt(tr("The scenario cannot be opened."), [&] { file_.reload(); });
}

bool FileMenu::attempt(const QString& failure, const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        if (recovery_)
            recovery_->update(); // work that was to be discarded is still open
        makeMessage(window_, failure, QString::fromUtf8(error.what()))->open();
        return false;
    }
    recent_.add(file_.path());
    return true;
}

void FileMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recent_.paths())
        menu.addAction(withoutMnemonic(path), this, [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

} // namespace workaday
