#include "ui/app/language_menu.h"

#include "ui/app/message.h"
#include "ui/app/translations.h"
#include "ui/document/scenario_file.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QCoreApplication>
#include <QProcess>
#include <QSettings>

namespace workaday {
namespace {

constexpr const char* kSetting = "language";

/// Each is named in itself, for someone who cannot read the present one.
struct Language {
    const char* code;
    const char* name;
};
constexpr Language kLanguages[] = {
    {"en", "&English"}, {"de", "&Deutsch (maschinell übersetzt)"}, {"zh_TW", "繁體中文（機器翻譯）(&Z)"}};

/// Empty for the desktop's, and for one that this version does not have.
QString chosenCode(const QSettings& settings) {
    const QString code = settings.value(kSetting).toString();
    const auto isIt = [&](const Language& language) { return code == QLatin1String(language.code); };
    return std::ranges::any_of(kLanguages, isIt) ? code : QString();
}

struct Restart {
    QString program;
    std::optional<QStringList> arguments;
};

Restart& restart() {
    static Restart wish;
    return wish;
}

} // namespace

LanguageMenu::LanguageMenu(QSettings* settings, const ScenarioFile& file, QWidget& window)
    : QMenu(tr("L&anguage"), &window), settings_(settings), file_(file), window_(window) {
    setEnabled(settings != nullptr);
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& text, const QString& code) {
        QAction* action = addAction(text, this, [this, code] { choose(code); });
        action->setObjectName("language_" + code);
        action->setCheckable(true);
        action->setActionGroup(group);
        action->setChecked(code == (settings ? chosenCode(*settings) : QString()));
        return action;
    };
    add(tr("As the &system"), {});
    for (const Language& language : kLanguages)
        add(QString::fromUtf8(language.name), QLatin1String(language.code));

    // Only when it is opened, since the question goes through every font.
    connect(this, &QMenu::aboutToShow, this, [this] {
        if (hasFontFor(QLocale("zh_TW")))
            return;
        auto* chinese = findChild<QAction*>("language_zh_TW");
        chinese->setText(tr("Traditional Chinese (needs a Chinese font, such as Noto Sans CJK)"));
        chinese->setEnabled(false);
    });
}

QLocale LanguageMenu::chosenLocale() {
    return chosenLocale(QSettings(QStringLiteral("Workaday"), QStringLiteral("Workaday")));
}

QLocale LanguageMenu::chosenLocale(const QSettings& settings) {
    const QString code = chosenCode(settings);
    return code.isEmpty() ? QLocale::system() : QLocale(code);
}

void LanguageMenu::choose(const QString& code) {
    if (code == chosenCode(*settings_))
        return;
    settings_->setValue(kSetting, code);
    settings_->sync();
    QMessageBox* box = makeMessage(window_, tr("The language changes when Workaday next starts."),
                                   tr("If you restart now, you are first asked about any unsaved work."),
                                   QMessageBox::Yes | QMessageBox::Cancel);
    box->setIcon(QMessageBox::Question);
    box->button(QMessageBox::Yes)->setText(tr("&Restart now"));
    box->button(QMessageBox::Cancel)->setText(tr("&Later"));
    box->setDefaultButton(QMessageBox::Cancel);
    if (box->exec() != QMessageBox::Yes || !window_.close())
        return;
    // After closing, which may have saved it under a new name.
    restart() = {QCoreApplication::applicationFilePath(),
                 file_.path().isEmpty() ? QStringList() : QStringList{"--", file_.path()}};
}

std::optional<QStringList> LanguageMenu::takeRestart() {
    return std::exchange(restart().arguments, std::nullopt);
}

void LanguageMenu::restartIfAsked() {
    if (const std::optional<QStringList> arguments = takeRestart())
        QProcess::startDetached(restart().program, QStringList{"--from-launcher"} + *arguments);
}

} // namespace workaday
