// The File menu, and the questions that keep unsaved work from being lost.
#pragma once

#include "ui/app/files/recent_files.h"
#include "ui/document/run_list.h"

#include <QMenu>

#include <optional>

class QSettings;

namespace workaday {

class Recovery;
class RunFiles;
class ScenarioFile;

class FileMenu : public QMenu {
    Q_OBJECT
public:
    /// With null settings, recent files are not remembered.
    FileMenu(ScenarioFile& file, const RunList& runs, RunFiles& runFiles, QSettings* settings,
             QWidget& window);

    /// Keeps a copy of unsaved work there, and offers back what a crash has left. Empty does neither.
    void keepUnsavedWorkIn(const QString& folder);

    /// An example, a scenario, a saved run or a map. It asks about unsaved work first, and reports a failure
    /// in a message.
    void open(const QString& nameOrPath);
    /// Whether the scenario, any branches and any fit are saved, or the user has agreed to lose them.
    bool mayDiscard();
    /// The same, for a sweep that is running too.
    bool mayQuit();

    QAction* saveRunAction() const { return saveRun_; }
    QAction* addRunAction() const { return addRun_; }

signals:
    void landOpened();
    /// The file has the running rules, and the editor others.
    void savedWithoutDraft();

private:
    void openLand();
    void openScenario(const QString& nameOrPath);
    /// With no path, the dialog asks for one.
    void importMap(const QString& path);
    void reviewMap();
    void chooseExample();
    void chooseAndOpen();
    void offerRecovery();
    bool save();
    bool chooseAndSave();
    bool saveAs(const QString& path);
    /// Returns the button that was pressed.
    int askToSave();
    bool mayOverwrite();
    bool mayReplaceOtherRun();
    void noteSavedRun();
    bool isHeir(std::size_t run) const;
    void noticeChange();
    void offerToReload();
    bool attempt(const QString& failure, const std::function<void()>& action);
    void listRecent(QMenu& menu);

    ScenarioFile& file_;
    const RunList& runs_;
    RunFiles& runFiles_;
    RecentFiles recent_;
    QWidget& window_;
    Recovery* recovery_ = nullptr;
    QAction* recover_;
    QAction* saveRun_;
    QAction* addRun_;
    bool isOfferingReload_ = false;
    /// What another program wrote to the file, as the user was last told of it.
    std::optional<std::string> knownText_;
    /// The run that was shown when the file was last opened or saved; and it with the branches made of it
    /// since.
    QString savedRun_;
    std::vector<RunList::Handle> heirs_;
};

} // namespace workaday
