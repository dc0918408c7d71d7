// The File menu, and the questions that keep unsaved work from being lost.
#pragma once

#include <QMenu>

class QSettings;

namespace workaday {

class ScenarioFile;

class FileMenu : public QMenu {
    Q_OBJECT
public:
    /// With null settings, recent files are not remembered.
    FileMenu(ScenarioFile& file, QSettings* settings, QWidget& window);

    /// Asks about unsaved work first, and reports a failure in a message.
    void open(const QString& nameOrPath);
    /// Whether the scenario is saved, or the user has agreed to lose it.
    bool mayDiscard();

private:
    void chooseAndOpen();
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
    bool isOfferingReload_ = false;
};

} // namespace workaday
