#include "ui/panels/chat/chat_panel.h"

#include "ui/models/chat_model.h"
#include "ui/models/past_worlds.h"
#include "ui/models/roles.h"
#include "ui/panels/chat/message_delegate.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/person_rows.h"

#include <QAction>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace workaday {

ChatPanel::ChatPanel(Document& document)
    : Panel(document), search_(new QLineEdit), selectedOnly_(new QCheckBox(tr("Selected person"))),
      note_(makeHint(tr("The latest %L1").arg(LogModel::kMostLines))), model_(new ChatModel(this)),
      lines_(new PersonRows(document, model_)) {
    search_->setPlaceholderText(tr("Search names and words"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    selectedOnly_->setToolTip(tr("While someone is selected, show only what they say and are told"));
    selectedOnly_->setFocusPolicy(Qt::TabFocus);
    note_->setWordWrap(false);
    note_->setToolTip(tr("For earlier messages, search or move the playhead back"));
    lines_->setAccessibleName(tr("Messages, oldest first"));
    lines_->setItemDelegate(new MessageDelegate(this));
    lines_->horizontalHeader()->hide();
    lines_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    lines_->verticalHeader()->setDefaultSectionSize(
        MessageDelegate::heightOf({}, lines_->fontMetrics(), width()));

    auto* go = new QAction(tr("&Go to this moment"), this);
    go->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    go->setShortcutContext(Qt::WidgetShortcut);
    lines_->addAction(go);
    connect(go, &QAction::triggered, this, [this] { goTo(lines_->currentIndex()); });
    connect(lines_, &PersonRows::doubleClicked, this, &ChatPanel::goTo);

    layOutUnderHeader(*this, QBoxLayout::LeftToRight, {search_, note_, selectedOnly_}, lines_);
    note_->hide();
    followTheEnd();

    // Queued, since both can come while rows are being taken out.
    connect(lines_->verticalScrollBar(), &QScrollBar::valueChanged, this, &ChatPanel::fitRows,
            Qt::QueuedConnection);
    connect(lines_->horizontalHeader(), &QHeaderView::sectionResized, this, &ChatPanel::fitRows,
            Qt::QueuedConnection);
    connect(model_, &ChatModel::searched, this, &ChatPanel::refreshIfSeen);
    connect(model_, &ChatModel::failed, &document.playback(), &Playback::stopAfterFailure);
    connect(search_, &QLineEdit::textChanged, this, &ChatPanel::refreshNow);
    connect(selectedOnly_, &QCheckBox::toggled, this, &ChatPanel::refreshNow);
    connect(&document, &Document::selectionChanged, this, &ChatPanel::refreshIfSeen);
    // Even when hidden, so as to let go of the last run.
    connect(&document, &Document::runStarted, this, &ChatPanel::refreshNow);
}

/// At the bottom, the chat follows the newest line. Scrolled up, it holds still under the reader.
void ChatPanel::followTheEnd() {
    QScrollBar* bar = lines_->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar] { followsEnd_ = bar->value() == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (followsEnd_)
            bar->setValue(bar->maximum());
    });
    connect(model_, &ChatModel::modelReset, this, [this] { followsEnd_ = true; });
    connect(model_, &ChatModel::rowsAboutToBeRemoved, this,
            [this, bar](const QModelIndex&, int first, int last) {
                if (first == 0 && !followsEnd_)
                    bar->setValue(bar->value() - last - 1);
            });
}

LogModel::Filter ChatPanel::filter() const {
    return {search_->text().trimmed(),
            selectedOnly_->isChecked() ? document().selection().person : PersonId(), EventKind::Said};
}

void ChatPanel::refresh() {
    const PersonId selected = document().selection().person;
    selectedOnly_->setEnabled(static_cast<bool>(selected));
    model_->show(document().record(), document().moment(), document().wording(), filter());
    if (personAt(lines_->currentIndex()) != selected)
        lines_->markRow({});
    note_->setVisible(model_->isCutShort());
    lines_->setEmptyText(emptyText());
    fitRows();
}

QString ChatPanel::emptyText() const {
    if (model_->isSearching())
        return tr("Searching the record…");
    if (!couldHaveMessages(document().record()))
        return tr("Nobody speaks in this run. Rules with “say” or “tell” fill the chat, as in the example "
                  "“egg-hunt”.");
    return filter() == LogModel::Filter{.kind = EventKind::Said}
               ? tr("Messages appear here as people speak.")
               : tr("No message before this moment fits the filter.");
}

/// Only those in view or near it, since measuring thousands would hold up the window.
void ChatPanel::fitRows() {
    const int reach = lines_->viewport()->height() / lines_->verticalHeader()->defaultSectionSize() + 2;
    const int top = followsEnd_ ? model_->rowCount() - 1 : lines_->verticalScrollBar()->value();
    for (int row = std::max(0, top - reach); row < std::min(model_->rowCount(), top + reach); ++row)
        lines_->setRowHeight(
            row, MessageDelegate::heightOf(model_->index(row).data(ChatModel::WordsRole).toString(),
                                           lines_->fontMetrics(), lines_->columnWidth(0)));
}

void ChatPanel::goTo(const QModelIndex& line) {
    if (!line.isValid())
        return;
    const Event said = model_->eventAt(line.row());
    document().select(Selection::following(said.person));
    document().playback().setPlaying(false);
    document().playback().seek(said.time + Duration(1));
}

} // namespace workaday
