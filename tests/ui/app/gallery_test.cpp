#include "scenario/examples.h"
#include "scenario/reader.h"
#include "support/dialogs.h"
#include "support/window_fixture.h"
#include "ui/app/files/example_gallery.h"

#include <QListWidget>
#include <QScrollBar>

namespace workaday {
namespace {

QList<ExampleCard> madeUpCards(int count) {
    QList<ExampleCard> cards;
    for (int number = 0; number < count; ++number)
        cards.append({QString::number(number), QString("A sentence of some length. ").repeated(5), {}});
    return cards;
}

TEST(Gallery, EveryExampleHasAPictureAndASentence) {
    const QList<ExampleCard> cards = exampleCards();
    ASSERT_EQ(cards.size(), examples().size());
    EXPECT_EQ(cards.front().name, "town");
    for (const ExampleCard& card : cards) {
        EXPECT_FALSE(card.picture.isNull()) << "run ./dev pictures " << card.name.toStdString();
        EXPECT_TRUE(card.description.endsWith('.')) << card.name.toStdString();
    }
}

TEST(Gallery, FitsASmallScreenAndScrollsOnlyPastTwoRows) {
    QWidget owner;
    for (int count = 1; count <= 10; ++count) {
        ExampleGallery gallery(madeUpCards(count), owner);
        gallery.show();
        QCoreApplication::processEvents();
        EXPECT_LE(gallery.width(), 1340) << count;
        EXPECT_LE(gallery.height(), 690) << count;
        EXPECT_EQ(gallery.findChild<QListWidget*>()->verticalScrollBar()->maximum() > 0, count > 8) << count;
    }
}

TEST(Gallery, TheArrowsChooseAndEnterOpens) {
    QWidget owner;
    ExampleGallery gallery(madeUpCards(10), owner);
    gallery.show();
    QCoreApplication::processEvents();
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
        QTest::keyClick(gallery.focusWidget(), key);
    EXPECT_EQ(gallery.result(), QDialog::Accepted);
    EXPECT_EQ(gallery.chosen(), "9");
}

TEST_F(Window, NewOpensAnExampleAfterAskingAboutUnsavedWork) {
    open();
    document->edit({{"people", "count"}, 70.0});
    Dialogs dialogs;
    dialogs.expect<ExampleGallery>(
        [](ExampleGallery& gallery) { QTest::keyClick(gallery.focusWidget(), Qt::Key_Return); });
    dialogs.expectMessage(QMessageBox::Discard);
    QTest::keyClick(window.get(), Qt::Key_N, Qt::ControlModifier);
    EXPECT_TRUE(dialogs.areAnswered());
    EXPECT_EQ(document->scenario(), loadScenario("town"));
}

} // namespace
} // namespace workaday
