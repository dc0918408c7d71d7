#include "record/file/run_reader.h"
#include "scenario/reader.h"
#include "support/dialogs.h"
#include "support/file_size_limit.h"
#include "support/workspace_fixture.h"
#include "ui/app/files/file_menu.h"
#include "ui/document/fit_search.h"
#include "ui/document/recovery_file.h"
#include "ui/document/sweep_session.h"

#include <QClipboard>

namespace workaday {
namespace {

class Saving : public Workspaces {
protected:
    void SetUp() override { open({"people.count=20", "fit.rounds=2"}, kSize); }

    void openFile(const std::string& path) const {
        find<FileMenu>(*window).open(QString::fromStdString(path));
    }
    void save() const { action("save").trigger(); }
    /// What it asks first when it is to close, which is then cancelled; empty if it closes.
    QString askedOnClosing() const {
        Dialogs user;
        user.expectMessage(QMessageBox::Cancel);
        const bool isClosed = window->close();
        EXPECT_EQ(isClosed, user.messages().isEmpty());
        return user.messages().value(0).section('\n', 0, 0);
    }
    QStringList hiddenFiles() const {
        return QDir(QString::fromStdString(folder.pathOf("")))
            .entryList({".*.part"}, QDir::Files | QDir::Hidden);
    }

    Dialogs dialogs;
};

TEST_F(Saving, OnAFullDiskEveryKindOfFileStaysWholeAndTheMessageSaysWhy) {
    seekAndWait(*document, at(1, 12));
    const auto isReported = [&](const std::string& name, const char* headline) {
        QMessageBox* message = nullptr;
        ASSERT_TRUE(eventually([&] { return (message = window->findChild<QMessageBox*>()) != nullptr; }));
        const QString text = message->text();
        delete message;
        EXPECT_EQ(text, QString::fromStdString(headline + ("\n\n" + folder.pathOf(name)) +
                                               ": cannot be written: File too large"));
        EXPECT_EQ(bytesOf(folder.pathOf(name)), "seed = 2\n");
        EXPECT_EQ(hiddenFiles(), QStringList());
    };
    const std::tuple<const char*, const char*, const char*> exports[] = {
        {"saveRun", "old.workaday", "The run cannot be saved."},
        {"exportLogCsv", "old.csv", "The export has failed."},
        {"exportChart:meanNeeds.png", "old.png", "The export has failed."},
        {"exportChart:meanNeeds.svg", "old.svg", "The export has failed."}};
    for (const auto& [command, name, headline] : exports) {
        folder.write(name, "seed = 2\n");
        const FileSizeLimit full(3000);
        // Without its ending, so that the question about replacing it is ours and not the file dialog's.
        answerOther = [](QDialog& question) {
            static_cast<QMessageBox&>(question).button(QMessageBox::Yes)->click();
        };
        beginExport(command, "old");
        isReported(name, headline);
    }

    openFile(folder.write("old.toml", "seed = 2\n"));
    document->edit({{"people", "count"}, 30.0});
    {
        const FileSizeLimit full(12);
        save();
    }
    isReported("old.toml", "The scenario cannot be saved.");
    EXPECT_TRUE(window->isWindowModified());
}

TEST(RecoveryOnAFullDisk, KeepsTheCopyFromBefore) {
    const ScratchFolder folder;
    RecoveryFile copy = RecoveryFile::createIn(QString::fromStdString(folder.pathOf("kept")));
    copy.write({.name = "mine", .text = "seed = 2\n"});
    {
        const FileSizeLimit full(40);
        EXPECT_THROW(copy.write({.name = "mine", .text = "seed = 3\n"}), std::runtime_error);
    }
    EXPECT_EQ(copy.read().text, "seed = 2\n");
}

TEST_F(Saving, WhatAnotherWindowHasJustSavedIsNotReplacedUnasked) {
    const std::string path = folder.write("both.toml", "people.count = 20\n");
    openFile(path);
    document->edit({{"people", "count"}, 30.0});
    Document others(loadScenario(path));
    ScenarioFile othersFile(others, {QString::fromStdString(path), bytesOf(path)});
    others.edit({{"people", "count"}, 40.0});
    othersFile.saveAs(othersFile.path());

    dialogs.expectMessage(QMessageBox::Cancel);
    save();
    ASSERT_TRUE(dialogs.areAnswered());
    EXPECT_TRUE(dialogs.messages().back().contains("Saving replaces its changes."));
    EXPECT_EQ(loadScenario(path).people.count, 40);

    // Whoever has chosen to keep theirs is not asked again.
    dialogs.expectMessage(QMessageBox::No);
    ASSERT_TRUE(eventually([&] { return dialogs.areAnswered(); }));
    save();
    EXPECT_EQ(loadScenario(path).people.count, 30);
}

TEST_F(Saving, WhatWasSavedFromABranchIsNotReplacedByItsOriginalUnasked) {
    const std::string path = folder.write("mine.toml", "people.count = 20\n");
    openFile(path);
    ASSERT_TRUE(runStarts());
    seekAndWait(*document, at(1, 9));
    document->runs().branch(at(1, 8));
    ASSERT_TRUE(runStarts());
    document->edit({{"people", "walk_speed"}, 1.0});
    save();
    document->runs().show(0);
    ASSERT_TRUE(runStarts());

    dialogs.expectMessage(QMessageBox::Cancel);
    save();
    ASSERT_TRUE(dialogs.areAnswered());
    EXPECT_TRUE(dialogs.messages().back().contains("“Branch 1”"));
    document->runs().branch(at(1, 7));
    ASSERT_TRUE(runStarts());
    dialogs.expectMessage(QMessageBox::Cancel);
    save();
    ASSERT_TRUE(dialogs.areAnswered());
    EXPECT_EQ(loadScenario(path).people.walkSpeed, 1);
}

TEST_F(Saving, ARunThatIsOpenOutlivesItsFileAndWaitsForAnOpenDialog) {
    seekAndWait(*document, at(2, 12));
    const std::string path = exportTo("saveRun", "both.workaday");
    document->edit({{"people", "count"}, 30.0});
    document->undoStack().undo();
    ASSERT_TRUE(runStarts());

    QDialog dialog(window.get());
    dialog.open();
    openFile(path);
    ASSERT_TRUE(eventually([&] { return news().startsWith("both.workaday holds"); }));
    EXPECT_FALSE(window->windowTitle().startsWith("both"));
    dialog.close();
    ASSERT_TRUE(eventually([&] { return window->windowTitle().startsWith("both"); }));
    ASSERT_TRUE(runStarts());

    std::filesystem::rename(folder.write("other", "another window's"), path);
    seekAndWait(*document, at(1, 9));
    EXPECT_EQ(openRun(exportTo("saveRun", "again.workaday")).record.end(), at(2, 12));
}

TEST_F(Saving, ClosingAsksAboutASweepAFitAndAResultThatIsNotApplied) {
    openFile(folder.write("study.toml", R"(people.count = 20
experiment = {vary = ["people.walk_speed=0.1:1:500"], repeats = 100}
fit = {target = "time,sleep\n11:00,0.6\n12:00,0.6\n", free = ["needs.fatigue.growth=0.06:0.5"], rounds = 2}
)"));
    const auto& sweep = find<SweepSession>(*window);
    ASSERT_TRUE(eventually([&] { return action("runSweep").isEnabled(); }));
    action("runSweep").trigger();
    ASSERT_TRUE(eventually([&] { return sweep.isRunning(); }));
    EXPECT_EQ(askedOnClosing(), "A sweep is still running.");
    action("cancelSweep").trigger();
    ASSERT_TRUE(eventually([&] { return !sweep.isRunning(); }));

    action("startFit").trigger();
    EXPECT_EQ(askedOnClosing(), "Discard the fit that is under way?");
    ASSERT_TRUE(eventually([&] { return find<FitSearch>(*window).outcome() != nullptr; }));
    EXPECT_EQ(askedOnClosing(), "Discard the fit that is not applied?");
    dialogs.expectMessage(QMessageBox::Cancel);
    openFile("village");
    ASSERT_TRUE(action("applyFit").isEnabled());

    action("applyFit").trigger();
    EXPECT_EQ(askedOnClosing(), "Save your changes to study.toml?");
    document->undoStack().undo();
    EXPECT_EQ(askedOnClosing(), "Discard the fit that is not applied?");
    document->undoStack().redo();
    save();
    EXPECT_EQ(askedOnClosing(), "");
}

} // namespace
} // namespace workaday
