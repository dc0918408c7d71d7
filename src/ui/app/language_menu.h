// The choice of language, which is remembered and applies from the next start.
#pragma once

#include <QLocale>
#include <QMenu>

class QSettings;

namespace workaday {

class ScenarioFile;

class LanguageMenu : public QMenu {
    Q_OBJECT
public:
    /// With null settings a choice could not last, so the menu is disabled.
    LanguageMenu(QSettings* settings, const ScenarioFile& file, QWidget& window);

    /// The user's choice, or else the desktop's. It needs no application.
    static QLocale chosenLocale();
    static QLocale chosenLocale(const QSettings& settings);

    /// The arguments to start again with, if a window has closed for that. Taking them clears the wish.
    static std::optional<QStringList> takeRestart();
    /// For when the window has gone, and has let go of its files.
    static void restartIfAsked();

private:
    void choose(const QString& code);

    QSettings* settings_;
    const ScenarioFile& file_;
    QWidget& window_;
};

} // namespace workaday
