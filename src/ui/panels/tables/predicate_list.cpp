#include "ui/panels/tables/predicate_list.h"

#include "ui/document/look.h"
#include "ui/models/roles.h"
#include "ui/panels/tables/rule_words.h"

#include <QHeaderView>
#include <QLocale>

namespace workaday {
namespace {

using Kind = RuleOutline::Kind;

constexpr int kPadding = 10;

enum Column { Name, Rows, Cost };

} // namespace

PredicateList::PredicateList() {
    setAccessibleName(tr("Predicates"));
    setFont(smallFont(font()));
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setIndentation(fontMetrics().height() - 2);
    setHeaderLabels({tr("Predicate"), tr("Rows"), tr("A tick")});
    header()->setFont(font());
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const int column : {Rows, Cost})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    setColumnWidth(Rows, header()->sectionSizeHint(Rows));
    setColumnWidth(Cost, fontMetrics().horizontalAdvance("0.00 µs") + kPadding);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* line) {
        const auto found = std::ranges::find(lines_, line);
        if (!isMarking_ && found != lines_.end())
            emit picked(rules::PredicateId(static_cast<std::size_t>(found - lines_.begin())));
    });
}

void PredicateList::present(const std::shared_ptr<const RuleView>& view,
                            std::shared_ptr<const RuleOutline> outline) {
    if (outline != outline_) {
        outline_ = std::move(outline);
        lines_ = {};
        clear();
        if (outline_)
            list(view->program());
    }
    for (const rules::PredicateId id : lines_.ids()) {
        const RuleOutline::Entry& entry = outline_->entries[outline_->entryOf[id]];
        const std::optional<double> cost =
            costOf(entry.parts.front() == id ? std::span(entry.parts) : std::span(&id, 1), *view);
        const QString rows = QLocale().toString(qulonglong{view->sizeOf(id)});
        if (rows.size() > lines_[id]->text(Rows).size())
            setColumnWidth(Rows,
                           std::max(columnWidth(Rows), fontMetrics().horizontalAdvance(rows) + kPadding));
        lines_[id]->setText(Rows, rows);
        lines_[id]->setText(Cost,
                            cost && entry.isUsed && (entry.kind != Kind::Given || entry.parts.size() > 1)
                                ? RuleWords::cost(*cost)
                                : QString());
    }
}

void PredicateList::mark(rules::PredicateId predicate) {
    isMarking_ = true;
    setCurrentItem(lines_[predicate]);
    isMarking_ = false;
}

void PredicateList::list(const rules::Program& program) {
    lines_ = IdVector<rules::PredicateId, QTreeWidgetItem*>(program.predicates.size(), nullptr);
    const std::tuple<QString, Kind, Kind> groups[] = {{tr("The rules' own"), Kind::Derived, Kind::Tally},
                                                      {tr("Asked of the city"), Kind::Taken, Kind::Taken},
                                                      {tr("Given by the city"), Kind::Given, Kind::Given}};
    QFont bold = font();
    bold.setBold(true);
    for (const auto& [title, first, last] : groups) {
        auto* group = new QTreeWidgetItem(this, {title});
        for (const RuleOutline::Entry& entry : outline_->entries)
            if (entry.kind >= first && entry.kind <= last)
                for (const rules::PredicateId part : entry.parts)
                    addLine(part == entry.parts.front() ? *group : *lines_[entry.parts.front()], part,
                            program);
        group->setFlags(Qt::ItemIsEnabled);
        group->setFont(Name, bold);
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
        group->setHidden(group->childCount() == 0);
    }
}

void PredicateList::addLine(QTreeWidgetItem& parent, rules::PredicateId predicate,
                            const rules::Program& program) {
    const QString name = QString::fromStdString(program.predicates[predicate].name);
    auto* line = new QTreeWidgetItem(&parent, {name});
    line->setToolTip(Name, plainToolTip(name + '\n' + RuleWords::about(predicate, program)));
    for (const int column : {Rows, Cost})
        line->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    lines_[predicate] = line;
}

} // namespace workaday
