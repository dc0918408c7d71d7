#include "ui/app/help/manual_window.h"

#include "ui/app/help/manual_view.h"
#include "ui/panels/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>

namespace workaday {
namespace {

/// In the text as it is shown, which has none of Markdown's marks or line breaks.
bool mentions(const ManualPage& page, const QString& words) {
    QTextDocument text;
    text.setMarkdown(textOf(page.url), {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    return !text.find(words).isNull();
}

} // namespace

ManualWindow::ManualWindow(QWidget& owner)
    : HelpWindow(owner, tr("Workaday manual"), {74, 50}), list_(new QListWidget), view_(new ManualView),
      search_(new QLineEdit), notFound_(makeHint(tr("No page has that."))),
      back_(makeButton(tr("Back"), {Qt::ALT | Qt::Key_Left, Qt::Key_Back}, [this] { view_->step(-1); })),
      forward_(makeButton(tr("Forward"), {Qt::ALT | Qt::Key_Right, Qt::Key_Forward},
                          [this] { view_->step(+1); })) {
    list_->setAccessibleName(tr("Pages"));
    list_->setSpacing(2);
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ManualPage& page : pages_)
        list_->addItem(page.title);
    search_->setPlaceholderText(tr("Find in the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    notFound_->setWordWrap(false);
    addAction(tr("Find"), QKeySequence::Find, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(back_);
    bar->addWidget(forward_);
    bar->addStretch(2);
    bar->addWidget(notFound_);
    bar->addWidget(search_, 1);
    bar->addWidget(makeButton(tr("Previous"), {Qt::SHIFT | Qt::Key_F3}, [this] { findOn(-1); }));
    bar->addWidget(makeButton(tr("Next"), {Qt::Key_F3}, [this] { findOn(+1); }));
    auto* body = new QSplitter;
    body->addWidget(list_);
    body->addWidget(view_);
    body->setStretchFactor(1, 1);
    body->setSizes({width() / 5, width() * 4 / 5});
    auto* column = new QVBoxLayout(this);
    column->addLayout(bar);
    column->addWidget(body, 1);
    notFound_->hide();

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && pages_[row].url != view_->page())
            view_->go(pages_[row].url);
    });
    connect(view_, &ManualView::moved, this, &ManualWindow::showPlace);
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::findTyped);
    connect(search_, &QLineEdit::returnPressed, this, [this] { findOn(+1); });
    view_->go(firstPage());
    view_->setFocus();
}

QToolButton* ManualWindow::makeButton(const QString& text, const QList<QKeySequence>& keys,
                                      const std::function<void()>& act) {
    QAction* action = addAction(text, this, act);
    action->setShortcuts(keys);
    action->setToolTip(tr("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

void ManualWindow::showPlace() {
    const auto page = std::ranges::find(pages_, view_->page(), &ManualPage::url);
    list_->setCurrentRow(page == pages_.end() ? -1 : static_cast<int>(page - pages_.begin()));
    back_->defaultAction()->setEnabled(view_->canStep(-1));
    forward_->defaultAction()->setEnabled(view_->canStep(+1));
}

/// From the start of what was found, so that a further letter lengthens the same match.
void ManualWindow::findTyped() {
    QTextCursor cursor = view_->textCursor();
    cursor.setPosition(cursor.selectionStart());
    if (view_->textCursor().hasSelection())
        view_->setTextCursor(cursor);
    findOn(+1);
}

void ManualWindow::findOn(int direction) {
    const QString words = search_->text();
    const QTextDocument::FindFlags flags =
        direction < 0 ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    bool isFound = words.isEmpty() || view_->find(words, flags);
    const qsizetype count = pages_.size();
    const qsizetype from = std::max(0, list_->currentRow());
    for (qsizetype ahead = 1; ahead <= count && !isFound; ++ahead) {
        const ManualPage& page = pages_[(from + direction * ahead + count) % count];
        if (!mentions(page, words))
            continue;
        if (page.url != view_->page())
            view_->go(page.url);
        view_->moveCursor(direction < 0 ? QTextCursor::End : QTextCursor::Start);
        isFound = view_->find(words, flags);
    }
    notFound_->setVisible(!isFound);
}

} // namespace workaday
