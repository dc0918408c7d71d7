#include "ui/panels/log_panel.h"

#include "record/road_details.h"
#include "ui/document/explainer.h"
#include "ui/models/past_worlds.h"
#include "ui/models/roles.h"
#include "ui/panels/layouts.h"
#include "ui/panels/person_rows.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace workaday {
namespace {

/// Only a city with commons has the kinds after Idle, only one with roads those after DayEnded, and only one
/// with rules the last.
QList<int> kindsIn(const Document& document) {
    const EventKind last = document.moment().world().roadMap()    ? EventKind::Collided
                           : document.moment().people().commons() ? EventKind::DayEnded
                                                                  : EventKind::Idle;
    const bool hasRules = hasHadRules(document.record());
    QList<int> kinds;
    for (int kind = 0; kind < static_cast<int>(kEventKinds); ++kind)
        if (kind <= static_cast<int>(last) || (hasRules && kind >= static_cast<int>(EventKind::Ordered)))
            kinds.append(kind);
    return kinds;
}

/// What an event that nobody decided is about.
Selection subjectOf(const Event& event) {
    if (event.kind >= EventKind::Ordered) {
        const PersonId person = event.person ? event.person : otherIn(event);
        return person ? Selection::following(person) : Selection();
    }
    if (event.kind < EventKind::CameIn)
        return {.place = event.place};
    const VehicleId vehicle =
        event.kind == EventKind::Collided ? VehicleId(collisionIn(event).vehicle) : passerIn(event).vehicle;
    return ownerOf(vehicle) ? Selection::following(ownerOf(vehicle))
                            : Selection{.isFollowing = true, .passer = vehicle};
}

} // namespace

LogPanel::LogPanel(Document& document)
    : Panel(document), search_(new QLineEdit), kind_(new QComboBox),
      selectedOnly_(new QCheckBox(tr("Selected person"))), model_(new LogModel(this)),
      lines_(new PersonRows(document, model_)) {
    search_->setPlaceholderText(tr("Search names and places"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    selectedOnly_->setToolTip(tr("While someone is selected, show only their events"));
    selectedOnly_->setFocusPolicy(Qt::TabFocus);
    kind_->setAccessibleName(tr("Kind of event"));
    kind_->addItem(tr("Any event"));
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    listKinds();
    lines_->setAccessibleName(tr("Events, newest first"));
    lines_->horizontalHeader()->hide();
    lines_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    auto* why = new QAction(tr("&Why?"), this);
    why->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    why->setShortcutContext(Qt::WidgetShortcut);
    lines_->addAction(why);
    connect(why, &QAction::triggered, this, [this] { explain(lines_->currentIndex()); });
    connect(lines_, &PersonRows::doubleClicked, this, &LogPanel::explain);

    layOutUnderHeader(*this, QBoxLayout::LeftToRight, {search_, kind_, selectedOnly_}, lines_);

    connect(model_, &LogModel::searched, this, &LogPanel::refreshIfSeen);
    connect(model_, &LogModel::failed, &document.playback(), &Playback::stopAfterFailure);
    connect(search_, &QLineEdit::textChanged, this, &LogPanel::refreshNow);
    connect(kind_, &QComboBox::currentIndexChanged, this, &LogPanel::refreshNow);
    connect(selectedOnly_, &QCheckBox::toggled, this, &LogPanel::refreshNow);
    connect(&document, &Document::selectionChanged, this, &LogPanel::refreshIfSeen);
    // Even when hidden, so as to let go of the last run.
    connect(&document, &Document::runStarted, this, &LogPanel::refreshNow);
    connect(model_, &LogModel::rowsInserted, this,
            [this](const QModelIndex&, int first, int last) { keepPlaceAfterInsertion(last - first + 1); });
}

LogModel::Filter LogPanel::filter() const {
    LogModel::Filter chosen{search_->text().trimmed(),
                            selectedOnly_->isChecked() ? document().selection().person : PersonId(),
                            {}};
    if (const QVariant kind = kind_->currentData(); kind.isValid())
        chosen.kind = static_cast<EventKind>(kind.toInt());
    return chosen;
}

void LogPanel::listKinds() {
    const bool hasCommons = document().moment().people().commons();
    const QList<int> kinds = kindsIn(document());
    if (kind_->count() == kinds.size() + 1 && kind_->itemData(kind_->count() - 1) == kinds.back())
        return;
    const QSignalBlocker blocker(kind_);
    const QVariant chosen = kind_->currentData();
    while (kind_->count() > 1)
        kind_->removeItem(kind_->count() - 1);
    for (const int kind : kinds)
        kind_->addItem(Wording::nameOf(static_cast<EventKind>(kind)), kind);
    kind_->setCurrentIndex(chosen.isValid() ? std::max(0, kind_->findData(chosen)) : 0);
    kind_->setToolTip(
        hasCommons
            ? tr("Small events, such as crossing a floor or an order of a rule, are shown only by their kind or for one person")
            : QString());
}

void LogPanel::refresh() {
    listKinds();
    const PersonId selected = document().selection().person;
    selectedOnly_->setEnabled(static_cast<bool>(selected));
    model_->show(document().record(), document().moment(), document().wording(), filter());
    if (personAt(lines_->currentIndex()) != selected)
        lines_->markRow({});
    lines_->setEmptyText(model_->isSearching() ? tr("Searching the record…")
                         : filter() == LogModel::Filter{}
                             ? tr("Events appear here as people set off, arrive and finish.")
                             : tr("No event before this moment fits the filter."));
}

void LogPanel::explain(const QModelIndex& line) {
    if (!line.isValid())
        return;
    const Event event = model_->eventAt(line.row());
    if (LogModel::hasReason(event))
        return document().why().goToCauseOf(event.person, event.time);
    // Nobody decided it, so there is only the time and its subject to see.
    if (const Selection subject = subjectOf(event); subject != Selection())
        document().select(subject);
    document().playback().setPlaying(false);
    document().playback().seek(event.time + Duration(1));
}

/// At the top, the log follows the newest line. Scrolled down, it holds still under the reader.
void LogPanel::keepPlaceAfterInsertion(int rows) {
    QScrollBar& bar = *lines_->verticalScrollBar();
    if (bar.value() == 0)
        return;
    bar.setMaximum(bar.maximum() + rows);
    bar.setValue(bar.value() + rows);
}

} // namespace workaday
