#include "ui/panels/overseer_panel.h"

#include "ui/document/picked_set.h"
#include "ui/models/roles.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/people_table.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace workaday {

OverseerPanel::OverseerPanel(Document& document)
    : Panel(document), search_(new QLineEdit), status_(new QComboBox), count_(makeHint()),
      table_(new PeopleTable(document)) {
    describeSearch();
    search_->setClearButtonEnabled(true);
    status_->setAccessibleName(tr("Activity"));
    status_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    listStatuses();
    status_->setMaximumWidth(24 * fontMetrics().averageCharWidth());
    count_->setWordWrap(false);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->setAccessibleName(tr("People"));

    layOutUnderHeader(*this, QBoxLayout::LeftToRight, {search_, status_, count_}, table_);
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, makePickedSetBar());

    connect(&table_->people(), &PeopleModel::listed, this, &OverseerPanel::showCount);
    connect(search_, &QLineEdit::textChanged, this, &OverseerPanel::applyFilter);
    connect(status_, &QComboBox::currentIndexChanged, this, &OverseerPanel::applyFilter);
    connect(&document, &Document::runStarted, this, [this] {
        describeSearch();
        listStatuses();
        applyFilter();
    });
    connect(&document.pickedSet(), &PickedSet::changed, this, &OverseerPanel::applyFilter);
    // Undo then takes back that change, and not the typing before it.
    connect(&document, &Document::scenarioChanged, search_, [this] { search_->setModified(false); });
    connect(&document, &Document::selectionChanged, this, [this] {
        refreshIfSeen();
        table_->scrollToSelected();
    });
}

std::vector<PersonId> OverseerPanel::listedPeople() const {
    return table_->people().listNow();
}

void OverseerPanel::refresh() {
    table_->refresh();
    showCount();
}

void OverseerPanel::showCount() {
    const bool isWaiting = table_->people().isOutdated();
    const auto everyone = static_cast<int>(document().moment().world().population().size());
    const auto countText = [&](int shown) { return tr("%L1 of %L2").arg(shown).arg(everyone); };
    // A fixed size, so that a new count does not lay the whole window out again.
    count_->setFixedSize(fontMetrics().horizontalAdvance(countText(everyone)) + 2, fontMetrics().height());
    count_->setText(isWaiting ? tr("Working…") : countText(table_->people().rowCount()));
    table_->setEmptyText(isWaiting       ? QString()
                         : everyone == 0 ? tr("Nobody lives here. Raise the number of people in Knobs.")
                                         : tr("Nobody fits the search and the activity at this moment."));
}

void OverseerPanel::describeSearch() {
    const bool hasGroups = !document().moment().world().scenario().groups.empty();
    search_->setPlaceholderText(hasGroups ? tr("Search names, places and groups")
                                          : tr("Search names and places"));
    search_->setAccessibleName(search_->placeholderText());
}

/// The choice stays if the new run has it too.
void OverseerPanel::listStatuses() {
    const QSignalBlocker blocker(status_);
    const QString chosen = status_->currentText();
    status_->clear();
    status_->addItem(tr("Any activity"), static_cast<uint>(StatusId().index()));
    for (const StatusId status : statusesOf(document().moment().world().scenario()))
        status_->addItem(document().wording()->nameOf(status), static_cast<uint>(status.index()));
    status_->setCurrentText(chosen);
}

void OverseerPanel::applyFilter() {
    PeopleFilter filter{search_->text().trimmed(), StatusId(status_->currentData().toUInt())};
    if (const auto& members = document().pickedSet().members(); members && !members->people.empty())
        filter.among = {members, &members->people};
    table_->people().setFilter(filter);
    refresh();
}

QWidget* OverseerPanel::makePickedSetBar() {
    auto* bar = new QWidget;
    QLabel* words = makeHeading();
    auto* back = new QToolButton;
    back->setObjectName("showEveryone");
    back->setText(tr("Show everyone"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 0, 6, 4);
    row->addWidget(words, 1);
    row->addWidget(back);
    bar->hide();

    const PickedSet& pickedSet = document().pickedSet();
    connect(back, &QToolButton::clicked, &pickedSet, &PickedSet::clear);
    connect(&pickedSet, &PickedSet::changed, bar, [bar, words, &pickedSet] {
        const auto& members = pickedSet.members();
        bar->setVisible(members && !members->people.empty());
        if (members)
            words->setText(tr("Only the answers of %1").arg(members->when));
    });
    return bar;
}

} // namespace workaday
