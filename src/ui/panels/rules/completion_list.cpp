#include "ui/panels/rules/completion_list.h"

#include "ui/document/look.h"

#include <QPlainTextEdit>
#include <QStandardItemModel>
#include <QTreeView>

namespace workaday {
namespace {

constexpr int kWordRole = Qt::UserRole;
constexpr int kLeastBegun = 2;
constexpr int kWidestFormLetters = 44;
constexpr int kWidestHelpLetters = 80;

} // namespace

CompletionList::CompletionList(QPlainTextEdit& editor)
    : QCompleter(&editor), editor_(editor), rows_(new QStandardItemModel(this)), list_(new QTreeView) {
    list_->setObjectName("completions");
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionBehavior(QAbstractItemView::SelectRows);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(rows_);
    setPopup(list_);
    setWidget(&editor);
    setCompletionMode(UnfilteredPopupCompletion);
    setCompletionRole(kWordRole);
    setMaxVisibleItems(9);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &CompletionList::insert);
}

void CompletionList::offer(const QList<Glossary::Entry>& entries, bool isAskedFor) {
    QTextCursor word = begunWord();
    const QString begun = word.selectedText();
    const bool isWhole = std::ranges::count(entries, begun, &Glossary::Entry::word) > 0;
    if (entries.isEmpty() || (!isAskedFor && (isWhole || begun.size() < (isOpen() ? 1 : kLeastBegun))))
        return list_->hide();

    rows_->setRowCount(0);
    for (const Glossary::Entry& entry : entries) {
        auto* form = new QStandardItem(entry.form);
        form->setData(entry.word, kWordRole);
        form->setFont(editor_.font());
        auto* help = new QStandardItem(entry.help);
        help->setForeground(mutedText(editor_.palette()));
        rows_->appendRow({form, help});
    }
    const int letter = editor_.fontMetrics().averageCharWidth();
    int width = 4 * letter;
    for (const auto& [column, letters] : {std::pair(0, kWidestFormLetters), {1, kWidestHelpLetters}}) {
        const int wanted = static_cast<QAbstractItemView*>(list_)->sizeHintForColumn(column) + 2 * letter;
        list_->setColumnWidth(column, std::min(wanted, letters * letter));
        width += list_->columnWidth(column);
    }
    word.setPosition(word.selectionStart());
    QRect place = editor_.cursorRect(word).translated(editor_.viewport()->pos());
    place.setWidth(width);
    complete(place);
    list_->setCurrentIndex(completionModel()->index(0, 0));
}

bool CompletionList::isOpen() const {
    return list_->isVisible();
}

void CompletionList::choose() {
    const QModelIndex current = list_->currentIndex().siblingAtColumn(0);
    list_->hide();
    if (current.isValid())
        insert(current.data(kWordRole).toString());
}

QTextCursor CompletionList::begunWord() const {
    QTextCursor cursor = editor_.textCursor();
    cursor.clearSelection();
    const auto isInWord = [](QChar letter) { return letter.isLetterOrNumber() || letter == '_'; };
    int start = cursor.position();
    while (start > 0 && isInWord(editor_.document()->characterAt(start - 1)))
        --start;
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    return cursor;
}

void CompletionList::insert(const QString& word) {
    QTextCursor cursor = begunWord();
    cursor.insertText(word);
    editor_.setTextCursor(cursor);
}

} // namespace workaday
