#include "base/error.h"
#include "base/text_file.h"
#include "support/window_fixture.h"
#include "ui/app/translations.h"

#include <QMenuBar>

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

} // namespace
} // namespace workaday
