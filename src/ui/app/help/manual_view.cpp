#include "ui/app/help/manual_view.h"

#include "ui/app/help/manual_pages.h"
#include "ui/app/help/manual_style.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QEvent>
#include <QFontDatabase>
#include <QScrollBar>

namespace workaday {
namespace {

constexpr int kMargin = 18;
/// Qt rounds a table's columns up, which would make a page of the full width scroll sideways.
constexpr int kSlack = 6;
/// Pictures are scaled anew once the window's edge has come to rest.
constexpr std::chrono::milliseconds kRefitDelay(60);

} // namespace

ManualView::ManualView() {
    setAccessibleName(tr("Page"));
    setOpenLinks(false);
    // If it came and went, the width that pictures are fitted to would change with their height.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setLineWrapMode(FixedPixelWidth);
    document()->setDocumentMargin(kMargin);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::go);
    refit_.setSingleShot(true);
    refit_.setInterval(kRefitDelay);
    connect(&refit_, &QTimer::timeout, this, &ManualView::fit);
}

void ManualView::go(const QUrl& link) {
    const QUrl target = page().resolved(link);
    if (target.scheme() != QStringLiteral("qrc")) {
        QDesktopServices::openUrl(target);
        return;
    }
    if (current_ >= 0)
        visits_[current_].scroll = verticalScrollBar()->value();
    visits_.resize(++current_);
    visits_.append({target.adjusted(QUrl::RemoveFragment)});
    load(visits_.back().page);
    scrollTo(0);
    scrollToAnchor(target.fragment(QUrl::FullyDecoded));
    emit moved();
}

void ManualView::step(int direction) {
    if (!canStep(direction))
        return;
    visits_[current_].scroll = verticalScrollBar()->value();
    current_ += direction;
    load(visits_[current_].page);
    scrollTo(visits_[current_].scroll);
    emit moved();
}

bool ManualView::canStep(int direction) const {
    return current_ + direction >= 0 && current_ + direction < visits_.size();
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && current_ >= 0) {
        const int position = verticalScrollBar()->value();
        load(visits_[current_].page);
        scrollTo(position);
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    setLineWrapColumnOrWidth(viewport()->width() - kSlack);
    refit_.start();
}

void ManualView::load(const QUrl& url) {
    document()->clear();
    document()->setBaseUrl(url);
    if (url.path().endsWith(QStringLiteral(".md"))) {
        // With HTML, a bare <NAME> in a page would swallow the text after it.
        document()->setMarkdown(textOf(url),
                                {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        styleManualPage(*document(), palette());
        fit();
    } else {
        QTextCharFormat fixed;
        fixed.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        QTextCursor(document()).insertText(textOf(url), fixed);
    }
    moveCursor(QTextCursor::Start);
}

void ManualView::fit() {
    fitPictures(*document(), viewport()->width() - kSlack - 2 * kMargin, devicePixelRatioF());
}

void ManualView::scrollTo(int position) {
    // A long page is laid out bit by bit, and the scroll bar would not reach that far yet.
    const QSizeF size = document()->documentLayout()->documentSize();
    verticalScrollBar()->setMaximum(std::max(0, qRound(size.height()) - viewport()->height()));
    verticalScrollBar()->setValue(position);
}

} // namespace workaday
