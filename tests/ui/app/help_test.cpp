#include "support/window_fixture.h"
#include "ui/app/help/manual_view.h"
#include "ui/app/help/manual_window.h"
#include "ui/app/help/shortcut_list.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QScrollBar>
#include <QTextBlock>

namespace workaday {
namespace {

QList<QTextCharFormat> formatsIn(const QTextDocument& page) {
    QList<QTextCharFormat> formats;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            formats.append(part.fragment().charFormat());
    return formats;
}

TEST(Manual, HasEveryPageAndEachLinkAndPictureLeadsSomewhere) {
    const QList<ManualPage> pages = manualPages();
    EXPECT_EQ(pages.size(), QDir(WORKADAY_SOURCE_DIR "/docs").entryList({"*.md"}).size() + 1);
    ManualView view;
    QSet<QUrl> headings;
    QList<std::pair<QUrl, QUrl>> links;
    for (const ManualPage& page : pages) {
        view.go(page.url);
        for (const QTextCharFormat& format : formatsIn(*view.document())) {
            for (const QString& name : format.anchorNames())
                headings.insert(page.url.resolved(QUrl('#' + name)));
            for (const QString& link : {format.anchorHref(), format.stringProperty(QTextFormat::ImageName)})
                if (!link.isEmpty() && !link.startsWith("http"))
                    links.append({page.url, page.url.resolved(QUrl(link))});
        }
    }
    EXPECT_GT(links.size(), 10);
    for (const auto& [page, link] : links)
        EXPECT_TRUE(link.hasFragment() ? headings.contains(link) : QFileInfo(resourceOf(link)).isFile())
            << page.fileName().toStdString() << " links to " << link.toString().toStdString();
}

TEST(Manual, NamesHeadingsAsGitHubDoes) {
    EXPECT_EQ(anchorFor("Undoing, saving and opening"), "undoing-saving-and-opening");
    EXPECT_EQ(anchorFor("run --json (Größe_2)"), "run---json-größe_2");
}

class Helping : public Window {
protected:
    template <typename Kind>
    Kind& ask(Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.get(), Qt::Key_F1, modifiers);
        auto& help = find<Kind>(*window);
        EXPECT_TRUE(eventually([&] { return QApplication::activeWindow() == &help; }));
        return help;
    }
    void SetUp() override { open({}, {1366, 768}); }
};

TEST_F(Helping, TheManualFollowsLinksToPagesAndHeadingsAndGoesBack) {
    auto& manual = ask<ManualWindow>();
    auto& view = find<ManualView>(manual);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(find<QListWidget>(manual).currentItem()->text(), "The window");
    find<QListWidget>(manual).setCurrentRow(0);
    view.moveCursor(QTextCursor::End);
    ASSERT_TRUE(view.find("The window", QTextDocument::FindBackward | QTextDocument::FindCaseSensitively));
    const int left = view.verticalScrollBar()->value();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center() - QPoint(12, 0));
    EXPECT_EQ(view.page().fileName(), "window.md");
    EXPECT_EQ(find<QListWidget>(manual).currentItem()->text(), "The window");

    view.go(QUrl("architecture.md#the-engine"));
    EXPECT_EQ(view.cursorForPosition({30, 8}).block().text(), "The engine");
    QTest::keyClick(&view, Qt::Key_Left, Qt::AltModifier);
    QTest::keyClick(&view, Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(view.page().fileName(), "README.md");
    EXPECT_GT(left, 0);
    EXPECT_EQ(view.verticalScrollBar()->value(), left);
}

TEST_F(Helping, FindGoesThroughEveryPageAndSaysWhenThereIsNothing) {
    auto& manual = ask<ManualWindow>();
    auto& view = find<ManualView>(manual);
    QTest::keyClick(&view, Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(manual.focusWidget(), "decide side by side");
    EXPECT_EQ(view.page().fileName(), "architecture.md");
    EXPECT_EQ(view.textCursor().selectedText(), "Decide side by side");
    EXPECT_FALSE(find<QLabel>(manual).isVisible());
    QTest::keyClicks(manual.focusWidget(), "qq");
    EXPECT_TRUE(find<QLabel>(manual).isVisible());
}

TEST_F(Helping, PicturesFitThePageAndTheRunsKeysDoNothingThere) {
    auto& manual = ask<ManualWindow>();
    auto& view = find<ManualView>(manual);
    manual.resize(760, 500);
    EXPECT_TRUE(
        eventually([&] { return manual.width() == 760 && view.horizontalScrollBar()->maximum() == 0; }));

    QTest::keyClick(&view, Qt::Key_Space);
    EXPECT_FALSE(document->playback().isPlaying());
    EXPECT_GT(view.verticalScrollBar()->value(), 0);
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_FALSE(manual.isVisible());
}

TEST_F(Helping, TheShortcutsAreThoseOfTheWindowsActions) {
    window->menuBar()->addMenu("&Extra")->addMenu("Deeper")->addAction("&Count <b>sheep</b>…",
                                                                       Qt::CTRL | Qt::Key_F9);
    dock("log").widget()->addAction("Skim", Qt::Key_F8);
    const QString text = find<QTextBrowser>(ask<ShortcutList>(Qt::ControlModifier)).toPlainText();
    for (const char* row : {"Count <b>sheep</b>\nCtrl+F9", "Skim\nF8", "Restart\nCtrl+R",
                            "Redo\nCtrl+Shift+Z or Ctrl+Y", "Zoom\nWheel"})
        EXPECT_TRUE(text.contains(row)) << row;
    EXPECT_FALSE(text.contains("About"));
}

} // namespace
} // namespace workaday
