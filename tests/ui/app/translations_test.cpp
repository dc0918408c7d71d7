#include "base/error.h"
#include "base/text_file.h"
#include "support/dialogs.h"
#include "support/workspace_fixture.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/language_menu.h"
#include "ui/app/translations.h"
#include "ui/app/workspace_bar.h"
#include "ui/document/scenario_file.h"
#include "ui/panels/compare/comparison_panel.h"
#include "ui/panels/mnemonics.h"

#include <QComboBox>
#include <QMenuBar>
#include <QToolButton>

#include <gmock/gmock.h>

namespace workaday {
namespace {

std::string refusalOfAFolder() {
    try {
        return readTextFile(".", 10);
    } catch (const InputError& error) {
        return error.what();
    }
}

QString olderPieces(int count) {
    return QCoreApplication::translate("RecoveryOffer", "There are also %n older piece(s) of unsaved work.",
                                       nullptr, count);
}

TEST_F(Window, ACatalogueTranslatesTheWindowAndTheCoreAndTheRestStaysEnglish) {
    {
        Translations esperanto(QLocale("eo"), WORKADAY_TEST_CATALOGUES);
        EXPECT_EQ(refusalOfAFolder(), "ĉi tio estas dosierujo: .");
        esperanto.install();
        open();
        EXPECT_EQ(window->menuBar()->actions().at(0)->text(), "&Dosiero");
        EXPECT_EQ(window->menuBar()->actions().at(1)->text(), "&Edit");
        EXPECT_EQ(olderPieces(3), "There are also 3 older pieces of unsaved work.");
    }
    EXPECT_EQ(refusalOfAFolder(), ".: this is a folder; name a file");
}

TEST(Translations, EnglishHasItsPluralForms) {
    EXPECT_EQ(olderPieces(1), "There is also one older piece of unsaved work.");
    EXPECT_EQ(olderPieces(2), "There are also 2 older pieces of unsaved work.");
}

TEST(Translations, ADesktopGetsTheCatalogueOfItsLanguageAndScript) {
    const auto fileMenuOf = [](const char* desktop) {
        Translations translations{QLocale(desktop)};
        translations.install();
        return QCoreApplication::translate("workaday::FileMenu", "&File");
    };
    for (const char* desktop : {"de_DE", "de_AT", "de_CH"})
        EXPECT_EQ(fileMenuOf(desktop), "&Datei") << desktop;
    for (const char* desktop : {"zh_TW", "zh_HK", "zh_MO", "zh_Hant"})
        EXPECT_EQ(fileMenuOf(desktop), "檔案(&F)") << desktop;
    for (const char* desktop : {"zh_CN", "zh_SG", "zh", "tr_TR", "en_GB"})
        EXPECT_EQ(fileMenuOf(desktop), "&File") << desktop;
}

TEST(Translations, ACaptionHasNoTraceOfItsMenusKey) {
    EXPECT_EQ(plainCaption("Add a &need…"), "Add a need…");
    EXPECT_EQ(plainCaption("新增需求(&N)…"), "新增需求…");
    EXPECT_EQ(plainCaption("&Fish && chips (hot)"), "Fish & chips (hot)");
}

class Languages : public Workspaces {
protected:
    using Files = std::map<QString, std::string>;

    void SetUp() override {}
    void TearDown() override {
        window.reset();
        QLocale::setDefault(QLocale::c());
    }

    void enter(int workspace) const {
        find<WorkspaceBar>(*window).setCurrentIndex(workspace);
        QTest::qWait(50);
        Errand::settleAllOf(*window);
        QCoreApplication::processEvents();
    }

    /// By the name of the action, of a small town that has cars, happiness and a branch.
    Files everyExport() {
        open({"people.count=40", "people.car_share=1", "happiness.enabled=true"}, kSize);
        seekAndWait(*document, at(1, 7));
        QTest::mouseClick(&find<QToolButton>(*window, "branchButton"), Qt::LeftButton);
        EXPECT_TRUE(runStarts());
        seekAndWait(*document, at(1, 12));
        while (document->record().vehiclesAt(now()).empty() && now() < at(1, 20))
            seekAndWait(*document, now() + 5 * kMinute);
        Files files;
        const auto take = [&](const QString& name) {
            const std::string ending = name.endsWith("Text") ? ".txt" : ".csv";
            const std::string path = exportTo(name, "Größe İı 城市" + ending);
            files[name] = bytesOf(path);
            std::filesystem::remove(path);
        };
        for (const char* name : {"exportLogText", "exportLogCsv", "exportOverseer", "exportVehicles"})
            take(name);
        for (const char* name : {"meanNeeds", "departures", "activityMix", "causes", "modeSplit"})
            take(QStringLiteral("exportChart:%1.csv").arg(name));
        enter(static_cast<int>(Workspace::Analyse));
        for (const char* name : {"carpet", "timeBudget", "occupancy", "tripTimes"})
            take(QStringLiteral("exportChart:%1.csv").arg(name));
        enter(static_cast<int>(Workspace::Compare));
        EXPECT_TRUE(eventually([&] {
            const auto& comparison = find<ComparisonPanel>(*window).comparison();
            return comparison && comparison->period.to >= floorTo(now(), kHour);
        }));
        take("exportComparison");
        ScenarioFile(*document, {"town", {}}).saveAs(QString::fromStdString(folder.pathOf("mine.toml")));
        files["scenario"] = bytesOf(folder.pathOf("mine.toml"));
        window.reset();
        return files;
    }

    /// Those of its entries that share their key with an earlier one.
    static QStringList clashesIn(const QWidget& menu) {
        QStringList clashes;
        QMap<QKeySequence, QString> taken;
        for (const QAction* entry : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(entry->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes.append(taken[key] + " and " + entry->text());
            taken[key] = entry->text();
            if (entry->menu())
                clashes += clashesIn(*entry->menu());
        }
        return clashes;
    }
};

TEST_F(Languages, FilesAreTheSameInEveryLanguageAndNumberFormat) {
    QLocale::setDefault(QLocale("en_US"));
    const Files english = everyExport();
    EXPECT_GT(parseCsv(english.at("exportVehicles")).size(), 1);
    EXPECT_THAT(english.at("exportComparison"), testing::HasSubstr("Branch 1"));

    Translations chinese{QLocale("zh_TW")};
    chinese.install();
    QLocale::setDefault(QLocale("de_DE"));
    for (const auto& [name, bytes] : everyExport())
        EXPECT_TRUE(bytes == english.at(name)) << name.toStdString() << ":\n" << bytes.substr(0, 400);
}

TEST_F(Languages, EveryWorkspaceFitsTheSmallestWindowAndNoButtonShowsAMenusKey) {
    const QRegularExpression strayKey(QStringLiteral(R"(\p{Han}\([A-Z]\))"));
    for (const char* language : {"de", "zh_TW"}) {
        Translations translations{QLocale(language)};
        translations.install();
        open({"people.count=20"}, kSize);
        for (int workspace = 0; workspace < find<WorkspaceBar>(*window).count(); ++workspace) {
            enter(workspace);
            EXPECT_EQ(window->size(), kSize) << language << workspace;
        }
        EXPECT_LE(window->menuBar()->sizeHint().width(), kSize.width()) << language;
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>())
            for (const QString& text : {button->text(), button->toolTip(), button->accessibleName()})
                EXPECT_FALSE(text.contains(strayKey)) << text.toStdString();
        EXPECT_EQ(clashesIn(*window->menuBar()).join('\n').toStdString(), "") << language;
        window.reset();
    }
}

TEST_F(Languages, AChoiceIsRememberedAndARestartWaitsForUnsavedWork) {
    open({"people.count=5"});
    EXPECT_TRUE(action("language_").isChecked());
    Dialogs dialogs;
    dialogs.expectMessage(QMessageBox::Cancel);
    action("language_de").trigger();
    EXPECT_EQ(LanguageMenu::chosenLocale(remembered).language(), QLocale::German);

    document->edit({{"people", "avoidance"}, 0.25});
    dialogs.expectMessage(QMessageBox::Yes);
    dialogs.expectMessage(QMessageBox::Cancel);
    action("language_zh_TW").trigger();
    EXPECT_TRUE(dialogs.areAnswered() && window->isVisible());
    EXPECT_FALSE(LanguageMenu::takeRestart());

    open({"people.count=5"});
    EXPECT_TRUE(action("language_zh_TW").isChecked());
    const QString path = QString::fromStdString(folder.write("mine.toml", "[people]\ncount = 5\n"));
    find<FileMenu>(*window).open(path);
    dialogs.expectMessage(QMessageBox::Yes);
    action("language_").trigger();
    EXPECT_FALSE(window->isVisible());
    EXPECT_EQ(LanguageMenu::takeRestart(), (QStringList{"--", path}));
    EXPECT_EQ(LanguageMenu::chosenLocale(remembered), QLocale::system());
}

} // namespace
} // namespace workaday
