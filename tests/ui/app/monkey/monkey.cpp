#include "ui/app/monkey/monkey.h"

#include "scenario/reader.h"
#include "ui/app/exports/picture_size_dialog.h"
#include "ui/app/files/example_gallery.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/workspace_bar.h"
#include "ui/panels/timeline.h"
#include "ui/panels/tower/cut_away.h"
#include "ui/scene/city_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSpinBox>
#include <QThread>

#include <gtest/gtest.h>

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kPause(3);

/// What a worker has caught and shown, but that no user should ever read.
const QRegularExpression kInnerFault("std::|_M_|::at|bad_|bad optional|survive a crash");

} // namespace

Monkey::Tally Monkey::play(int actions) {
    lastOfAll_ = tally_.actions + actions;
    while (tally_.actions < lastOfAll_ && !testing::Test::HasFailure())
        visit();
    return tally_;
}

void Monkey::visit() {
    const QString path = playground_.anyScenario(chance_);
    box_.note("start with " + QFileInfo(path).fileName());
    const std::string text = readScenarioText(path.toStdString());
    document_ = std::make_unique<Document>(readScenario(text, path.toStdString()));
    window_ = std::make_unique<MainWindow>(
        *document_, MainWindow::Setup{.source = {path, text},
                                      .settings = &settings_,
                                      .size = {1100, 700},
                                      .recoveryFolder = playground_.pathOf("out/recovery"),
                                      .sweepFolder = playground_.pathOf("out/sweeps")});
    QObject::connect(document_.get(), &Document::scenarioChanged, [this] { ++tally_.edits; });
    window_->show();
    window_->activateWindow();
    ++tally_.windows;
    lastOfVisit_ = std::min(lastOfAll_, tally_.actions + 100 + chance_.below(300));

    QEventLoop loop;
    loop_ = &loop;
    QTimer::singleShot(kPause, &loop, [this] { step(); });
    loop.exec();
    // Unless it has closed the window, this leaves unsaved work as a crash does.
    box_.note("end");
    window_.reset();
    document_.reset();
}

/// The next step is ordered first, so that it comes even while this one waits for a dialog.
void Monkey::step() {
    QTimer::singleShot(kPause, Qt::PreciseTimer, loop_, [this] { step(); });
    const QWidget* popup = QApplication::activePopupWidget();
    const Level level{QThread::currentThread()->loopLevel(),
                      popup ? popup : QApplication::activeModalWidget()};
    if (!levels_.empty() && levels_.back().loopDepth == level.loopDepth &&
        (!level.dialog || levels_.back().dialog == level.dialog))
        return; // the step before is only letting events through
    levels_.push_back(level);
    if (hands_.isBusy())
        hands_.move();
    else if (tally_.actions >= lastOfVisit_ || !window_->isVisible() || testing::Test::HasFailure())
        leave();
    else
        act();
    levels_.pop_back();
    if (levels_.empty() && !QApplication::activeModalWidget())
        Playground::keepCheap(*document_);
}

void Monkey::leave() {
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    else if (QWidget* dialog = QApplication::activeModalWidget())
        dialog->close();
    else if (levels_.size() == 1 && QThread::currentThread()->loopLevel() == 1)
        loop_->quit();
}

void Monkey::act() {
    box_.beat();
    ++tally_.actions;
    if (QWidget* popup = QApplication::activePopupWidget())
        hands_.answerPopup(*popup);
    else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
        answer(*dialog);
    else
        actInWindow();
}

void Monkey::actInWindow() {
    if (!QApplication::activeWindow())
        window_->activateWindow(); // there is no window manager to do it
    QList<QDockWidget*> docks = window_->findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* dock) { return dock->visibleRegion().isEmpty(); });
    const int roll = chance_.below(100);
    if (roll < 30 && !docks.isEmpty())
        hands_.useAnyIn(*chance_.among(docks));
    else if (roll < 38)
        hands_.useAnyIn(*window_);
    else if (roll < 50)
        hands_.use(window_->cutAway().isVisible() && chance_.oneIn(2)
                       ? static_cast<QWidget&>(window_->cutAway())
                       : window_->view());
    else if (roll < 54)
        hands_.use(*window_->findChild<Timeline*>());
    else if (roll < 72)
        hands_.chooseFrom(window_->menuBar()->actions());
    else if (roll < 80)
        hands_.pressAnyKey(QApplication::activeWindow() ? *QApplication::activeWindow() : *window_);
    else if (roll < 85)
        hands_.press(*window_, Qt::CTRL | chance_.of({Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}));
    else if (roll < 92)
        arrange();
    else if (roll < 97)
        startWork();
    else
        useFiles();
}

void Monkey::arrange() {
    const int roll = chance_.below(8);
    if (roll < 3) {
        auto* bar = window_->findChild<WorkspaceBar*>();
        const int index = chance_.below(bar->count());
        box_.note("workspace " + bar->tabText(index));
        bar->setCurrentIndex(index);
    } else if (roll < 7) {
        QDockWidget* dock = chance_.among(window_->findChildren<QDockWidget*>());
        box_.note("raise " + dock->objectName());
        dock->show();
        dock->raise();
    } else {
        box_.note("resize");
        window_->resize(chance_.of<QSize>({{800, 600}, {1100, 700}, {1366, 768}}));
    }
}

void Monkey::startWork() {
    switch (chance_.below(8)) {
    case 0:
        if (document_->scenario().experiment.vary.empty())
            document_->edit(
                {{"experiment", "vary"}, std::vector<std::string>{"people.walk_speed=0.2,0.5,1"}});
        return trigger("runSweep");
    case 1:
        QGuiApplication::clipboard()->setText(Playground::target());
        trigger("pasteTarget");
        return trigger("startFit");
    case 2: return trigger(chance_.of<QString>({"cancelSweep", "cancelFit", "finishFit", "cancelExports"}));
    case 3: return trigger(chance_.of<QString>({"exportRun", "exportForProgram", "applyFit"}));
    case 4: {
        const double count = chance_.of({1, 2, 25, 60, 150});
        box_.note(QStringLiteral("%1 people").arg(count));
        return document_->edit({{"people", "count"}, count});
    }
    case 5:
        box_.note("skip ahead");
        return document_->playback().seek(document_->record().end() + (1 + chance_.below(6)) * kHour);
    default:
        box_.note("follow someone, and play");
        document_->followSomeone();
        return document_->playback().setPlaying(true);
    }
}

void Monkey::useFiles() {
    switch (chance_.below(8)) {
    case 0: return hands_.press(*window_, Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    case 1: return hands_.press(*window_, Qt::CTRL | Qt::Key_O);
    case 2: return trigger("saveRun");
    case 3: return trigger("addRun");
    case 4:
        box_.note("close");
        window_->close();
        return;
    case 5:
        if (QFile file(document_->path()); !document_->path().isEmpty() && file.open(QIODevice::Append)) {
            box_.note("another program changes the file");
            file.write("\n# Seen\n");
        }
        return;
    default: {
        const QString other = playground_.anyFile(chance_, "(*.toml *.workaday *.osm)");
        box_.note("open " + QFileInfo(other).fileName());
        window_->findChild<FileMenu*>()->open(other);
    }
    }
}

void Monkey::trigger(const QString& name) {
    auto* action = window_->findChild<QAction*>(name);
    ASSERT_TRUE(action) << "the window has no " << name.toStdString();
    hands_.chooseFrom({action});
}

void Monkey::answer(QDialog& dialog) {
    ++tally_.dialogs;
    if (auto* message = qobject_cast<QMessageBox*>(&dialog))
        return answerMessage(*message);
    const auto* gallery = qobject_cast<ExampleGallery*>(&dialog);
    if (chance_.oneIn(gallery ? 2 : 7)) {
        box_.note("cancel " + describe(dialog));
        dialog.close();
    } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        chooseFile(*files);
    } else if (gallery) {
        box_.note("the first example");
        dialog.accept();
    } else if (qobject_cast<PictureSizeDialog*>(&dialog)) {
        box_.note("the smallest picture, and the fewest frames");
        for (QSpinBox* box : dialog.findChildren<QSpinBox*>())
            box->setValue(box->objectName() == "step" ? box->maximum() : box->minimum());
        hands_.press(dialog, Qt::Key_Return);
    } else if (chance_.oneIn(4)) {
        dialog.activateWindow();
        hands_.press(dialog, Qt::Key_Return);
    } else {
        hands_.useAnyIn(dialog);
    }
}

void Monkey::answerMessage(QMessageBox& message) {
    QAbstractButton* button = chance_.among(message.buttons());
    box_.note(QStringLiteral("answer %1 to: %2").arg(button->text(), message.text()));
    EXPECT_FALSE(message.text().contains(kInnerFault)) << message.text().toStdString();
    button->click();
}

void Monkey::chooseFile(QFileDialog& dialog) {
    const QString path = dialog.fileMode() == QFileDialog::Directory ? playground_.anyFolder(chance_)
                         : dialog.acceptMode() == QFileDialog::AcceptSave
                             ? playground_.anyNameToSave(chance_)
                             : playground_.anyFile(chance_, dialog.selectedNameFilter());
    box_.note(dialog.windowTitle() + ": " + QFileInfo(path).fileName());
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace workaday
