// The File menu, and the questions that keep unsaved work from being lost.
#pragma once

#include <QMenu>

class QSettings;

namespace workaday {

class Recovery;
class ScenarioFile;

class FileMenu : public QMenu {
    Q_OBJECT
public:
    /// With null settings, recent files are not remembered.
    FileMenu(ScenarioFile& file, QSettings* settings, QWidget& window);

    /// Keeps a copy of unsaved work there, and offers back what a crash has left. Empty does neither.
    void keepUnsavedWorkIn(const QString& folder);

    /// Asks about unsaved work first, and reports a failure in a message.
    void open(const QString& nameOrPath);
    /// Whether the scenario is saved, or the user has agreed to lose it.
    bool mayDiscard();

private:
    void chooseExample();
    void chooseAndOpen();
    void offerRecovery();
    bool save();
    bool chooseAndSave();
    void offerToReload();
    bool attempt(const QString& failure, const std::function<void()>& action);
    QStringList recentPaths() const;
    void rememberPath();
    void listRecent(QMenu& menu);

    ScenarioFile& file_;
    QSettings* settings_;
    QWidget& window_;
    Recovery* recovery_ = nullptr;
    QAction* recover_;
    bool isOfferingReload_ = false;
};

} // namespace workaday
