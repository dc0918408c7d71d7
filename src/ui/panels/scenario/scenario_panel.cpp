#include "ui/panels/scenario/scenario_panel.h"

#include "ui/document/look.h"
#include "ui/panels/controls/knot_editor.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/scenario/chapter_heading.h"
#include "ui/panels/scenario/entry_dialogs.h"
#include "ui/panels/scenario/model_menu.h"
#include "ui/panels/scenario/parameter_row.h"
#include "ui/panels/scenario/section_fold.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QStatusTipEvent>
#include <QToolButton>

namespace workaday {

ScenarioPanel::ScenarioPanel(Document& document)
    : document_(document), dialogs_(new EntryDialogs(document, defaults_, *this)), search_(new QLineEdit),
      changedOnly_(new QCheckBox(tr("Changed"))), warnedOnly_(new QCheckBox), area_(new QScrollArea),
      help_(makeHint()) {
    search_->setPlaceholderText(tr("Search parameters"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    changedOnly_->setToolTip(tr("Show only what differs from the town"));
    warnedOnly_->setToolTip(tr("Show only the values that keep the model from working"));
    warnedOnly_->setObjectName("warnings");
    auto* filters = new QWidget;
    auto* row = new QHBoxLayout(filters);
    row->setContentsMargins({});
    for (QCheckBox* box : {changedOnly_, warnedOnly_}) {
        box->setFocusPolicy(Qt::TabFocus);
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ScenarioPanel::applyNewFilter);
    }
    scrollAsForm(*area_);
    area_->setMinimumWidth(fontMetrics().horizontalAdvance(QString(24, '0')));
    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {search_, filters}, area_);
    help_->setObjectName("help");
    help_->setFont(smallFont(font()));
    help_->setFrameShape(QFrame::StyledPanel);
    help_->setMargin(4);
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(4 * help_->fontMetrics().lineSpacing() + 10);
    layout()->addWidget(help_);

    connect(search_, &QLineEdit::textChanged, this, &ScenarioPanel::applyNewFilter);
    connect(&document, &Document::scenarioChanged, this, &ScenarioPanel::applyFilter);
    // Queued, since it deletes the control that made the change.
    connect(&document, &Document::scenarioChanged, this, &ScenarioPanel::followOwners, Qt::QueuedConnection);
    connect(&document, &Document::scenarioReplaced, this, &ScenarioPanel::build);
    // Undo then takes back that change, and not the typing before it.
    connect(&document, &Document::scenarioChanged, search_, [this] { search_->setModified(false); });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this, steps = &document.undoStack()] {
        if (steps->count() == 0) { // another scenario has been opened
            defaults_.forgetOrigins();
            drafts_.byKey.clear();
        }
    });
    connect(dialogs_, &EntryDialogs::made, this, &ScenarioPanel::reveal);
    connect(qApp, &QApplication::focusChanged, help_,
            [this](QWidget*, QWidget* focused) { explain(focused); });
    build();
}

void ScenarioPanel::fillMenu(QMenu& menu) {
    fillModelMenu(menu, document_, *dialogs_, [this](const Key& entry) { reveal(entry); });
}

/// What was open stays so, and the dock stays where it was scrolled to.
void ScenarioPanel::build() {
    std::vector<Key> open;
    for (const Chapter& chapter : std::exchange(chapters_, {}))
        for (const SectionFold* fold : chapter.folds)
            if (fold->isOpen())
                open.push_back(fold->table());
    const int scrolled = area_->verticalScrollBar()->value();
    if (area_->isAncestorOf(window()->focusWidget()))
        area_->setFocus(); // or Qt would pass the focus on to the search

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const Outline::Chapter& chapter : Outline::chaptersOf(document_.scenario()))
        addChapter(*column, chapter);
    for (const Chapter& chapter : chapters_) {
        for (SectionFold* fold : chapter.folds)
            fold->setOpen(std::ranges::count(open, fold->table()) > 0);
        if (chapter.owner) // which is of an earlier chapter
            connect(chapter.owner, &SectionFold::toggled, this, &ScenarioPanel::applyFilter,
                    Qt::UniqueConnection);
    }
    nothingFound_ = makeHint(tr("No parameter fits."));
    nothingFound_->setMargin(8);
    column->addWidget(nothingFound_);
    column->addStretch();
    applyFilter();
    area_->setWidget(content);
    area_->verticalScrollBar()->setValue(scrolled);
    explain(nullptr);
}

void ScenarioPanel::addChapter(QBoxLayout& column, const Outline::Chapter& chapter) {
    SectionFold* owner = chapter.owner.empty() ? nullptr : foldOf(chapter.owner);
    QBoxLayout* home = &column;
    if (owner) {
        const auto siblings = static_cast<int>(std::ranges::count(chapters_, owner, &Chapter::owner));
        auto* box = new QWidget;
        column.insertWidget(column.indexOf(owner) + 1 + siblings, box);
        home = new QVBoxLayout(box);
        home->setContentsMargins(8, 0, 0, 4);
        home->setSpacing(0);
    }
    Chapter built{makeChapterHeading(chapter, *dialogs_), {}, owner};
    home->addWidget(built.heading);
    for (const Outline::Section& section : chapter.sections)
        home->addWidget(built.folds.emplace_back(makeFold(chapter, section)));
    chapters_.push_back(std::move(built));
}

SectionFold* ScenarioPanel::foldOf(const Key& table) const {
    for (const Chapter& chapter : chapters_)
        if (const auto fold = std::ranges::find(chapter.folds, table, &SectionFold::table);
            fold != chapter.folds.end())
            return *fold;
    return nullptr;
}

/// A part that has been given to another schedule or tower moves there, and its open form with it.
void ScenarioPanel::followOwners() {
    for (const Chapter& chapter : chapters_) {
        for (const SectionFold* fold : chapter.folds) {
            const Key table = fold->table();
            if (Outline::ownerOf(document_.scenario(), table) ==
                (chapter.owner ? chapter.owner->table() : Key()))
                continue;
            const bool wasOpen = fold->isOpen() && fold->isVisible();
            build();
            if (wasOpen)
                reveal(table);
            return;
        }
    }
}

SectionFold* ScenarioPanel::makeFold(const Outline::Chapter& chapter, const Outline::Section& section) {
    auto* fold = new SectionFold(document_, defaults_, drafts_, section, chapter.words.title);
    if (chapter.list.empty())
        return fold;
    connect(fold, &SectionFold::wantsForm, this, &ScenarioPanel::reveal);
    connect(fold, &SectionFold::wantsSpan, this,
            [this, name = section.table[1]](int minute) { dialogs_->add("spans", name, minute); });
    QToolButton* more = makeSmallButton(Glyph::More, "more:" + formatKey(section.table),
                                        tr("Duplicate, rename or delete %1").arg(section.title));
    fold->addButton(more);
    // The menu is the panel's, because what it does deletes the button.
    connect(more, &QToolButton::clicked, this, [this, more, entry = section.table] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addEntryActions(*menu, *dialogs_, entry);
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    return fold;
}

void ScenarioPanel::applyFilter() {
    const qsizetype warnings = std::ssize(document_.warnings());
    warnedOnly_->setText(warnings == 0 ? tr("No warnings") : tr("⚠ Warnings: %L1").arg(warnings));
    if (warnings == 0) // or it would hide everything
        warnedOnly_->setChecked(false);
    warnedOnly_->setEnabled(warnings > 0);

    const SectionFold::Filter filter{search_->text().split(' ', Qt::SkipEmptyParts),
                                     changedOnly_->isChecked(), warnedOnly_->isChecked()};
    bool isAnyFound = false;
    for (const Chapter& chapter : chapters_) {
        bool isFound = false;
        for (SectionFold* fold : chapter.folds) {
            fold->setFilter(filter);
            isFound = isFound || !fold->isHidden();
        }
        if (filter == SectionFold::Filter{})
            isFound = !chapter.owner || chapter.owner->isOpen();
        chapter.heading->setVisible(isFound);
        if (chapter.owner)
            chapter.heading->parentWidget()->setVisible(isFound);
        isAnyFound = isAnyFound || isFound;
    }
    nothingFound_->setVisible(!isAnyFound);
}

void ScenarioPanel::applyNewFilter() {
    applyFilter();
    area_->verticalScrollBar()->setValue(0);
}

void ScenarioPanel::reveal(const Key& table) {
    search_->clear();
    changedOnly_->setChecked(false);
    warnedOnly_->setChecked(false);
    emit wantsAttention();
    const Key owner = Outline::ownerOf(document_.scenario(), table);
    for (const Chapter& chapter : chapters_)
        for (SectionFold* fold : chapter.folds)
            fold->setOpen(fold->table() == table || (!owner.empty() && fold->table() == owner));
    if (SectionFold* fold = foldOf(table)) // once it has been laid out
        QTimer::singleShot(30, fold, [this, fold] {
            fold->findChild<QToolButton*>()->setFocus();
            area_->verticalScrollBar()->setValue(fold->mapTo(area_->widget(), QPoint()).y() -
                                                 2 * fontMetrics().height());
        });
}

/// A control whose meaning changes while it has the focus says so with a status tip.
bool ScenarioPanel::event(QEvent* event) {
    const QString tip =
        event->type() == QEvent::StatusTip ? static_cast<QStatusTipEvent*>(event)->tip() : QString();
    if (tip.isEmpty())
        return QWidget::event(event);
    help_->setText(tip);
    return true;
}

void ScenarioPanel::explain(const QWidget* focused) {
    const QWidget* holder = focused;
    while (holder && !qobject_cast<const ParameterRow*>(holder))
        holder = holder->parentWidget();
    if (focused && isAncestorOf(focused) && !focused->accessibleDescription().isEmpty())
        help_->setText(focused->accessibleDescription());
    else if (!holder)
        help_->setText(
            tr("Click or tab into a field to read what it means. A name in bold marks a value that "
               "differs from the default."));
    else if (qobject_cast<const KnotEditor*>(focused))
        help_->setText(KnotEditor::instructions());
    else
        help_->setText(localised(parameterOf(static_cast<const ParameterRow*>(holder)->key()).help));
}

} // namespace workaday
