#include "ui/panels/scenario/scenario_panel.h"

#include "ui/document/look.h"
#include "ui/panels/controls/knot_editor.h"
#include "ui/panels/icons.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/scenario/entry_dialogs.h"
#include "ui/panels/scenario/parameter_row.h"
#include "ui/panels/scenario/section_fold.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace workaday {
namespace {

QToolButton* makeSmallButton(Glyph glyph, const std::string& name, const QString& purpose) {
    auto* button = new QToolButton;
    button->setObjectName(QString::fromStdString(name));
    button->setIcon(iconOf(glyph));
    button->setIconSize({12, 12});
    button->setAutoRaise(true);
    button->setAccessibleName(purpose);
    button->setToolTip("<p>" + purpose.toHtmlEscaped() + "</p>");
    return button;
}

} // namespace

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
    area_->setWidgetResizable(true);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
    connect(&document, &Document::scenarioReplaced, this, &ScenarioPanel::build);
    // Undo then takes back that change, and not the typing before it.
    connect(&document, &Document::scenarioChanged, search_, [this] { search_->setModified(false); });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this, steps = &document.undoStack()] {
        if (steps->count() == 0) // another scenario has been opened
            defaults_.forgetOrigins();
    });
    connect(dialogs_, &EntryDialogs::made, this, &ScenarioPanel::reveal);
    connect(qApp, &QApplication::focusChanged, help_,
            [this](QWidget*, QWidget* focused) { explain(focused); });
    build();
}

void ScenarioPanel::fillMenu(QMenu& menu) {
    for (const Collection& collection : collections()) {
        const std::string list(collection.key);
        menu.addAction(Outline::wordsFor(list).add, this, [this, list] { dialogs_->add(list); });
    }
    menu.addSeparator();
    for (const Collection& collection : collections()) {
        QMenu* entries = menu.addMenu(Outline::wordsFor(collection.key).title);
        connect(&menu, &QMenu::aboutToShow, entries, [this, entries, &collection] {
            qDeleteAll(entries->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            for (const std::string& name : collection.names(document_.scenario())) {
                const Key entry{std::string(collection.key), name};
                QMenu* actions = entries->addMenu(withoutMnemonic(QString::fromStdString(name)));
                actions->addAction(tr("&Show"), this, [this, entry] { reveal(entry); });
                addEntryActions(*actions, entry);
            }
            entries->setEnabled(!entries->isEmpty());
        });
    }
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
    for (const Outline::Chapter& chapter : Outline::chaptersOf(document_.scenario())) {
        Chapter& built = chapters_.emplace_back(makeChapterHeading(chapter));
        column->addWidget(built.heading);
        for (const Outline::Section& section : chapter.sections) {
            column->addWidget(built.folds.emplace_back(makeFold(chapter, section)));
            built.folds.back()->setOpen(std::ranges::count(open, section.table) > 0);
        }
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

QWidget* ScenarioPanel::makeChapterHeading(const Outline::Chapter& chapter) {
    auto* heading = new QWidget;
    auto* grid = new QGridLayout(heading);
    grid->setContentsMargins(6, 7, 0, 1);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(makeHeading(chapter.words.title), 0, 0);
    if (!chapter.list.empty()) {
        QToolButton* add =
            makeSmallButton(Glyph::Add, "add:" + chapter.list, QString(chapter.words.add).remove('&'));
        connect(add, &QToolButton::clicked, this, [this, list = chapter.list] { dialogs_->add(list); });
        grid->addWidget(add, 0, 1);
    }
    const bool isDormant = chapter.list == "considerations" && !chapter.sections.empty();
    if (chapter.sections.empty() || isDormant) {
        QLabel* hint =
            makeHint(isDormant ? tr("They count when the scorer is “considerations”.") : chapter.words.hint);
        hint->setFont(smallFont(font()));
        grid->addWidget(hint, 1, 0, 1, 2);
    }
    return heading;
}

SectionFold* ScenarioPanel::makeFold(const Outline::Chapter& chapter, const Outline::Section& section) {
    auto* fold = new SectionFold(document_, defaults_, section, chapter.words.title);
    if (chapter.list.empty())
        return fold;
    QToolButton* more = makeSmallButton(Glyph::More, "more:" + formatKey(section.table),
                                        tr("Duplicate, rename or delete %1").arg(section.title));
    fold->addButton(more);
    // The menu is the panel's, because what it does deletes the button.
    connect(more, &QToolButton::clicked, this, [this, more, entry = section.table] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addEntryActions(*menu, entry);
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    return fold;
}

void ScenarioPanel::addEntryActions(QMenu& menu, const Key& entry) {
    menu.addAction(tr("D&uplicate…"), this, [this, entry] { dialogs_->duplicate(entry); });
    menu.addAction(tr("&Rename…"), this, [this, entry] { dialogs_->rename(entry); });
    menu.addAction(tr("&Delete"), this, [this, entry] { dialogs_->remove(entry); });
}

void ScenarioPanel::applyFilter() {
    const qsizetype warnings = std::ssize(document_.warnings());
    warnedOnly_->setText(warnings == 0 ? tr("No warnings") : tr("⚠ Warnings: %L1").arg(warnings));
    warnedOnly_->setEnabled(warnings > 0 || warnedOnly_->isChecked());

    const SectionFold::Filter filter{search_->text().split(' ', Qt::SkipEmptyParts),
                                     changedOnly_->isChecked(), warnedOnly_->isChecked()};
    bool isAnyFound = false;
    for (const Chapter& chapter : chapters_) {
        bool isFound = filter == SectionFold::Filter{};
        for (SectionFold* fold : chapter.folds) {
            fold->setFilter(filter);
            isFound = isFound || !fold->isHidden();
        }
        chapter.heading->setVisible(isFound);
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
    for (const Chapter& chapter : chapters_) {
        for (SectionFold* fold : chapter.folds) {
            fold->setOpen(fold->table() == table);
            if (fold->table() == table) // once it has been laid out
                QTimer::singleShot(30, fold, [this, fold] {
                    fold->findChild<QToolButton*>()->setFocus();
                    area_->verticalScrollBar()->setValue(fold->y() - 2 * fontMetrics().height());
                });
        }
    }
}

void ScenarioPanel::explain(const QWidget* focused) {
    const QWidget* holder = focused;
    while (holder && !qobject_cast<const ParameterRow*>(holder))
        holder = holder->parentWidget();
    if (!holder)
        help_->setText(
            tr("Click or tab into a field to read what it means. A name in bold marks a value that "
               "differs from the default."));
    else if (qobject_cast<const KnotEditor*>(focused))
        help_->setText(KnotEditor::instructions());
    else
        help_->setText(localised(parameterOf(static_cast<const ParameterRow*>(holder)->key()).help));
}

} // namespace workaday
