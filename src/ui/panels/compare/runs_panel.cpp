#include "ui/panels/compare/runs_panel.h"

#include "ui/document/run_list.h"
#include "ui/models/roles.h"
#include "ui/panels/buttons.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace workaday {
namespace {

constexpr int kLongestName = 60;

QToolButton* makeWideButton(QAction* action) {
    QToolButton* button = makeActionButton(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

RunsPanel::RunsPanel(Document& document)
    : Panel(document), list_(new QListWidget), show_(new QAction(tr("&Show"), this)),
      compare_(new QAction(tr("&Compare"), this)), remove_(new QAction(tr("&Delete"), this)) {
    auto* renaming = new QAction(tr("&Rename…"), this);
    show_->setToolTip(tr("Watch and edit this run"));
    compare_->setToolTip(tr("Compare the shown run with this one"));
    list_->setAccessibleName(tr("Runs"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setAlternatingRowColors(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions({show_, compare_, renaming, remove_});

    auto* buttons = new QGridLayout;
    for (int cell = 0; QAction * action : list_->actions()) {
        buttons->addWidget(makeWideButton(action), cell / 2, cell % 2);
        ++cell;
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 2);
    column->setSpacing(2);
    column->addWidget(list_, 1);
    column->addLayout(buttons);

    RunList* runs = &document.runs();
    connect(show_, &QAction::triggered, this, [this, runs] { runs->show(current()); });
    connect(compare_, &QAction::triggered, this, [this, runs] { runs->compareWith(current()); });
    connect(renaming, &QAction::triggered, this, [this] { rename(current()); });
    connect(remove_, &QAction::triggered, this, [this, runs] { runs->remove(current()); });
    connect(list_, &QListWidget::itemActivated, show_, &QAction::trigger);
    connect(list_, &QListWidget::currentRowChanged, this, &RunsPanel::enableActions);
    connect(runs, &RunList::changed, this, &RunsPanel::refreshIfSeen);
}

void RunsPanel::addButton(QAction* action) {
    layout()->addWidget(makeWideButton(action));
}

void RunsPanel::fillMenu(QMenu& menu) {
    RunList* runs = &document().runs();
    menu.addAction(tr("Rena&me this run…"), this, [this, runs] { rename(runs->shown()); });
    QAction* remove = menu.addAction(tr("&Delete this run"), this, [runs] { runs->remove(runs->shown()); });
    connect(&menu, &QMenu::aboutToShow, this, [remove, runs] { remove->setEnabled(runs->size() > 1); });
}

void RunsPanel::refresh() {
    const RunList& runs = document().runs();
    while (static_cast<std::size_t>(list_->count()) > runs.size())
        delete list_->item(list_->count() - 1);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const auto row = static_cast<int>(run);
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const QString pattern = run == runs.shown()   ? tr("%1 (shown)")
                                : run == runs.other() ? tr("%1 (compared)")
                                                      : QStringLiteral("%1");
        QStringList lines{pattern.arg(runs.nameOf(run))};
        if (const std::optional<RunList::Origin>& origin = runs.originOf(run))
            lines +=
                {tr("  off %1").arg(origin->parent), tr("  at %1").arg(Wording::dayAndClock(origin->time))};
        lines.append(tr("  up to %1").arg(Wording::dayAndClock(runs.endOf(run))));
        item->setText(lines.join('\n'));
        item->setToolTip(plainToolTip(item->text()));
    }
    enableActions();
}

std::size_t RunsPanel::current() const {
    const RunList& runs = document().runs();
    return list_->currentRow() < 0 ? runs.shown()
                                   : std::min<std::size_t>(list_->currentRow(), runs.size() - 1);
}

void RunsPanel::rename(std::size_t run) {
    RunList& runs = document().runs();
    const QString name = QInputDialog::getText(window(), tr("Rename the run"), tr("&Name"), QLineEdit::Normal,
                                               runs.nameOf(run));
    if (run < runs.size())
        runs.rename(run, name.left(kLongestName));
}

void RunsPanel::enableActions() {
    const RunList& runs = document().runs();
    show_->setEnabled(current() != runs.shown());
    compare_->setEnabled(current() != runs.shown() && current() != runs.other());
    remove_->setEnabled(runs.size() > 1);
}

} // namespace workaday
