#include "base/text_file.h"
#include "citygen/map/suggestion.h"
#include "scenario/reader.h"
#include "scenario/writer.h"
#include "support/dialogs.h"
#include "support/window_fixture.h"
#include "ui/app/files/file_menu.h"
#include "ui/document/recovery.h"

#include <QDir>
#include <QPlainTextEdit>

namespace workaday {
namespace {

const std::string kText = "# Mine\n[people]\ncount = 50 # a few\n";
const std::string kEdited = "# Mine\n[people]\ncount = 70 # a few\n";

/// What a window has, without the window.
struct Program {
    Program(const QString& folder, const ScenarioSource& source)
        : document(readScenario(source.text, {})), file(document, source), recovery(file, folder, nullptr) {}

    Document document;
    ScenarioFile file;
    Recovery recovery;
};

class Recovering : public Window {
protected:
    QStringList copies() const { return QDir(kept).entryList({"*.unsaved"}); }
    QStringList everythingKept() const { return QDir(kept).entryList(QDir::Files); }

    std::unique_ptr<Program> editedProgram(const ScenarioSource& source) const {
        const qsizetype before = copies().size();
        auto program = std::make_unique<Program>(kept, source);
        program->document.edit({{"people", "count"}, 70.0});
        EXPECT_TRUE(eventually([&] { return copies().size() > before; }));
        return program;
    }
    std::unique_ptr<Program> editedProgram() const {
        return editedProgram({QString::fromStdString(path), kText});
    }
    /// It ends with nothing saved or discarded.
    void crash() const { editedProgram(); }

    void start() {
        window.reset();
        document = std::make_unique<Document>(town());
        window = std::make_unique<MainWindow>(*document,
                                              MainWindow::Setup{.size = {1366, 768}, .recoveryFolder = kept});
        window->show();
        QCoreApplication::processEvents();
        ASSERT_TRUE(eventually([&] { return dialogs.areAnswered(); }));
    }
    void save() const {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        QTest::keyClick(window.get(), Qt::Key_S, Qt::ControlModifier);
    }

    QString kept = QString::fromStdString(folder.pathOf("recovery"));
    std::string path = folder.write("mine.toml", kText);
    Dialogs dialogs;
};

TEST_F(Recovering, WorkComesBackUnsavedWithItsFileAndComments) {
    crash();
    dialogs.expectMessage(QMessageBox::Yes);
    start();
    EXPECT_TRUE(dialogs.messages().back().startsWith("Workaday stopped with unsaved changes to mine.toml."));
    EXPECT_EQ(document->scenario().people.count, 70);
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(readTextFile(path, 1000), kText);
    EXPECT_EQ(copies().size(), 1); // in case it crashes again

    save();
    EXPECT_EQ(readTextFile(path, 1000), kEdited);
    EXPECT_EQ(everythingKept(), QStringList());
}

TEST_F(Recovering, WorkThatHadNoFileStaysUnsavedUntilItIsDiscarded) {
    editedProgram("town");
    dialogs.expectMessage(QMessageBox::Yes);
    start();
    EXPECT_EQ(window->windowTitle(), "town[*] — Workaday");

    dialogs.expectMessage(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_EQ(copies().size(), 1);
    dialogs.expectMessage(QMessageBox::Discard);
    EXPECT_TRUE(window->close());
    EXPECT_EQ(everythingKept(), QStringList());
}

TEST_F(Recovering, RulesThatWereNotAppliedComeBackAsADraftAndSavingKeepsThem) {
    {
        Program program(kept, {QString::fromStdString(path), kText});
        program.file.noteDraft("half(Done\n");
        ASSERT_TRUE(eventually([&] { return copies().size() == 1; }));
    }
    dialogs.expectMessage(QMessageBox::Yes);
    start();
    EXPECT_EQ(find<QPlainTextEdit>(dock("rules")).toPlainText(), "half(Done\n");
    EXPECT_EQ(document->scenario().rules.text, "");

    save();
    EXPECT_EQ(readTextFile(path, 1000), kText);
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(copies().size(), 1);
    dialogs.expectMessage(QMessageBox::Yes);
    EXPECT_TRUE(window->close());
    EXPECT_EQ(everythingKept(), QStringList());
}

TEST_F(Recovering, TheOfferCanBePutOffOrDeclined) {
    crash();
    crash();
    dialogs.expectMessage(QMessageBox::Cancel);
    dialogs.expectMessage(QMessageBox::Discard);
    start();
    EXPECT_TRUE(dialogs.messages().front().endsWith("There is also one older piece of unsaved work."));
    EXPECT_EQ(document->scenario(), town());
    EXPECT_EQ(everythingKept().size(), 1);
    EXPECT_EQ(RecoveryFile::abandonedIn(kept).at(0).read().text, kEdited);
}

TEST_F(Recovering, ARunningWindowsWorkIsNeverOfferedHoweverOldItsLock) {
    const auto running = editedProgram();
    QFile lock(QDir(kept).filePath(copies().front() + ".lock"));
    ASSERT_TRUE(lock.open(QIODevice::Append));
    ASSERT_TRUE(lock.setFileTime(QDateTime::currentDateTime().addDays(-2), QFile::FileModificationTime));
    EXPECT_TRUE(RecoveryFile::abandonedIn(kept).empty());
    EXPECT_EQ(everythingKept().size(), 2);

    running->document.undoStack().undo();
    EXPECT_EQ(everythingKept(), QStringList());
}

TEST_F(Recovering, ALockThatAPowerCutLeftEmptyDoesNotHideTheWork) {
    crash();
    QFile lock(QDir(kept).filePath(copies().front() + ".lock"));
    ASSERT_TRUE(lock.open(QIODevice::WriteOnly));
    ASSERT_TRUE(lock.setFileTime(QDateTime::currentDateTime().addSecs(-120), QFile::FileModificationTime));
    EXPECT_EQ(RecoveryFile::abandonedIn(kept).size(), 1);
}

TEST_F(Recovering, ADamagedCopyIsReportedAndKept) {
    crash();
    const QString copy = QDir(kept).filePath(copies().front());
    // What is left is valid TOML, and would mean 7 people.
    ASSERT_TRUE(QFile::resize(copy, QFileInfo(copy).size() - qint64{std::size("0 # a few")}));
    dialogs.expectMessage(QMessageBox::Ok);
    start();
    EXPECT_TRUE(dialogs.messages().back().contains("damaged or cut short"));
    EXPECT_TRUE(dialogs.messages().back().contains(copy + ".toml"));
    EXPECT_EQ(document->scenario(), town());
    EXPECT_EQ(loadScenario(copy.toStdString() + ".toml").people.count, 7);
    EXPECT_EQ(copies(), QStringList());
}

TEST_F(Recovering, WorkWhoseMapHasGoneIsKeptAndItsFileIsNotTakenOver) {
    const std::string text = writeScenario(scenarioForMap(folder.pathOf("gone.osm")));
    RecoveryFile::createIn(kept).write({"mine.toml", QString::fromStdString(path), kText, text});
    dialogs.expectMessage(QMessageBox::Yes);
    dialogs.expectMessage(QMessageBox::Ok);
    start();
    EXPECT_TRUE(dialogs.messages().back().contains("there is no map at"));
    EXPECT_EQ(document->scenario(), town());
    EXPECT_EQ(window->windowTitle(), "town[*] — Workaday");
    EXPECT_EQ(RecoveryFile::abandonedIn(kept).size(), 1);
}

TEST_F(Recovering, AFileThatHasChangedSinceIsNoticed) {
    crash();
    folder.write("mine.toml", "seed = 9\n");
    dialogs.expectMessage(QMessageBox::Yes);
    dialogs.expectMessage(QMessageBox::No);
    start();
    EXPECT_TRUE(dialogs.messages().back().startsWith("Another program has changed mine.toml."));
    EXPECT_EQ(document->scenario().people.count, 70);
}

TEST_F(Recovering, WorkIsStillKeptIfWhatWasToReplaceItCannotBeOpened) {
    crash();
    dialogs.expectMessage(QMessageBox::Yes);
    start();
    dialogs.expectMessage(QMessageBox::Discard);
    dialogs.expectMessage(QMessageBox::Ok);
    find<FileMenu>(*window).open(QString::fromStdString(folder.pathOf("absent.toml")));
    EXPECT_TRUE(eventually([&] { return dialogs.areAnswered() && copies().size() == 1; }));
}

TEST_F(Recovering, AFolderThatCannotBeWrittenIsReported) {
    folder.write("recovery", "a file is in the way");
    start();
    dialogs.expectMessage(QMessageBox::Ok);
    document->edit({{"people", "count"}, 70.0});
    ASSERT_TRUE(eventually([&] { return dialogs.areAnswered(); }));
    EXPECT_TRUE(dialogs.messages().back().endsWith("The folder " + kept + " cannot be made."));
}

} // namespace
} // namespace workaday
