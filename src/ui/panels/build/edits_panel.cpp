#include "ui/panels/build/edits_panel.h"

#include "base/error.h"
#include "ui/document/look.h"
#include "ui/document/sentence.h"
#include "ui/panels/build/builder.h"
#include "ui/panels/build/edit_sketch.h"
#include "ui/panels/build/edit_wording.h"
#include "ui/panels/build/period_box.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace workaday {
namespace {

Glyph glyphOf(CityEdit::Action action) {
    using enum Glyph;
    constexpr std::array kGlyphs{House, Zone,  Hammer,  Hammer,  House,   Street,  Footpath,
                                 Cross, Cross, Cross,   Barrier, Barrier, Barrier, Arrow,
                                 Arrow, Dial,  GiveWay, GiveWay, Signals, Signals, Zebra};
    return kGlyphs.at(static_cast<std::size_t>(action));
}

/// It changes whenever an edit comes into force or ends.
int countDatesPassed(const Worksite& site) {
    int count = 0;
    for (const CityEdit& edit : site.edits)
        for (const std::optional<Time>& date : {edit.since, edit.until})
            if (date && *date <= site.time)
                ++count;
    return count;
}

} // namespace

EditsPanel::EditsPanel(Document& document, Builder& builder)
    : Panel(document), builder_(builder),
      empty_(makeEmptyState(
          tr("What you build, close or demolish is listed here, and saved with the scenario."))),
      list_(new QListWidget), details_(new QWidget), line_(new QLineEdit), period_(new PeriodBox),
      objection_(makeWarningLabel()), apply_(new QPushButton(tr("Apply"))),
      delete_(new QAction(tr("Delete t&he selected edit"), this)) {
    list_->setObjectName("editList");
    list_->setAccessibleName(tr("Edits"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setSpacing(3);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->addAction(delete_);
    delete_->setShortcut(QKeySequence::Delete);
    delete_->setShortcutContext(Qt::WidgetShortcut);
    line_->setObjectName("editLine");
    line_->setAccessibleName(tr("The edit as text"));
    objection_->setObjectName("editObjection");
    apply_->setObjectName("applyEdit");
    auto* remove = new QPushButton(tr("Delete"));
    remove->setObjectName("deleteEdit");

    auto* form = new QVBoxLayout(details_);
    form->setContentsMargins(6, 6, 6, 6);
    form->setSpacing(4);
    for (QWidget* part : QWidgetList{line_, objection_, period_, makeRowOf({apply_, remove})})
        form->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(empty_, 1);
    layout->addWidget(list_, 1);
    layout->addWidget(details_);

    connect(list_, &QListWidget::itemSelectionChanged, this, &EditsPanel::showSelected);
    connect(list_, &QListWidget::itemClicked, this, &EditsPanel::sightSelected);
    connect(list_, &QListWidget::itemActivated, this, &EditsPanel::sightSelected);
    connect(line_, &QLineEdit::returnPressed, this, &EditsPanel::rewrite);
    connect(line_, &QLineEdit::textChanged, this, [this] { apply_->setEnabled(true); });
    connect(apply_, &QPushButton::clicked, this, &EditsPanel::rewrite);
    connect(period_, &PeriodBox::changed, this, [this] {
        // From the line as it was, if the last step left it ending before it began.
        const std::optional<CityEdit> typed = line_->isModified() ? readLine() : selected();
        if (typed)
            line_->setText(QString::fromStdString(formatCityEdit(scheduled(*typed, period_->period()))));
        line_->setModified(typed != selected());
    });
    connect(remove, &QPushButton::clicked, delete_, &QAction::trigger);
    connect(delete_, &QAction::triggered, this, [this] {
        if (const std::optional<CityEdit> edit = selected())
            submit({.what = tr("delete the edit “%1”").arg(describe(*edit, builder_.site())),
                    .withdrawn = edit});
    });
    connect(&document, &Document::scenarioChanged, this, &EditsPanel::refreshIfSeen);
    connect(&builder, &Builder::toolChanged, list_, &QListWidget::clearSelection);
    showSelected();
}

void EditsPanel::refresh() {
    const Worksite site = builder_.site();
    if (site.edits != edits_ || site.world->cities().now != city_.lock() ||
        countDatesPassed(site) != datesPassed_)
        fill(site);
}

void EditsPanel::fill(const Worksite& site) {
    const std::optional<CityEdit> former = selected();
    const bool hasGrown = site.edits.size() > edits_.size();
    const bool hasSameRows = site.edits.size() == edits_.size();
    edits_ = site.edits;
    city_ = site.world->cities().now;
    datesPassed_ = countDatesPassed(site);
    if (!hasSameRows) {
        list_->clear();
        list_->addItems(QStringList(std::ssize(edits_), QString()));
    }
    for (int row = 0; const CityEdit& edit : edits_) {
        QListWidgetItem* item = list_->item(row++);
        const bool fits = !site.misfitOf(edit);
        item->setText(asSentence(describe(edit, site)) + '\n' + describeState(edit, site));
        item->setIcon(iconOf(fits ? glyphOf(edit.action) : Glyph::Warning));
        item->setForeground(!fits                         ? warningText(palette())
                            : edit.isInForceAt(site.time) ? palette().text().color()
                                                          : mutedText(palette()));
    }
    empty_->setVisible(edits_.empty());
    list_->setVisible(!edits_.empty());
    if (hasGrown)
        list_->scrollToBottom();
    if (selected() != former)
        showSelected();
}

std::optional<CityEdit> EditsPanel::selected() const {
    const QList<QListWidgetItem*> items = list_->selectedItems();
    const auto row = static_cast<std::size_t>(items.isEmpty() ? -1 : list_->row(items.front()));
    return row < edits_.size() ? std::optional(edits_[row]) : std::nullopt;
}

void EditsPanel::showSelected() {
    const std::optional<CityEdit> edit = selected();
    details_->setVisible(edit.has_value());
    delete_->setEnabled(edit.has_value());
    objection_->hide();
    builder_.pointOut(edit);
    if (!edit)
        return;
    line_->setText(QString::fromStdString(formatCityEdit(*edit)));
    line_->setCursorPosition(0);
    period_->setPeriod(EditPeriod::of(*edit), document().moment().time());
    apply_->setEnabled(false);
}

void EditsPanel::sightSelected() {
    if (const std::optional<CityEdit> edit = selected()) {
        builder_.pointOut(edit);
        list_->scrollToItem(list_->currentItem());
        emit document().easel().sightWanted(centreOf(*edit));
    }
}

void EditsPanel::showFirstMisfit() {
    const Worksite site = builder_.site();
    fill(site);
    const auto misfit =
        std::ranges::find_if(edits_, [&](const CityEdit& edit) { return site.misfitOf(edit); });
    if (misfit == edits_.end())
        return;
    list_->setCurrentRow(static_cast<int>(misfit - edits_.begin()));
    sightSelected();
}

std::optional<CityEdit> EditsPanel::readLine() {
    try {
        objection_->hide();
        return readCityEdit(line_->text().toStdString());
    } catch (const InputError& error) {
        objection_->setText(asSentence(QString::fromUtf8(error.what())));
        objection_->show();
        return std::nullopt;
    }
}

void EditsPanel::rewrite() {
    const std::optional<CityEdit> former = selected();
    if (const std::optional<CityEdit> edit = readLine(); former && edit && edit != former)
        submit({tr("rewrite the edit “%1”").arg(describe(*former, builder_.site())), edit, former, true});
}

void EditsPanel::submit(const Intent& intent) {
    builder_.submit([intent](const Worksite&) { return intent; },
                    [this](const QString& reason) {
                        objection_->setText(reason);
                        objection_->show();
                    });
}

void EditsPanel::hideEvent(QHideEvent* /*event*/) {
    list_->clearSelection();
}

void EditsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        city_.reset();
        refreshIfSeen();
    }
}

} // namespace workaday
