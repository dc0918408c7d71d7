#include "ui/panels/tables/grounds_tree.h"

#include "scenario/rule_vocabulary.h"
#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/models/roles.h"
#include "ui/panels/labels.h"
#include "ui/panels/tables/rule_words.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace workaday {
namespace {

constexpr int kIsMutedRole = Qt::UserRole + 100;
constexpr QMargins kCellPadding(3, 1, 3, 1);

/// Qt's own measures a line without regard to the room that it has.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

private:
    QFont fontOf(const QModelIndex& index) const {
        const QVariant own = index.data(Qt::FontRole);
        return own.isValid() ? own.value<QFont>().resolve(tree_.font()) : tree_.font();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        int width = tree_.viewport()->width() - kCellPadding.left() - kCellPadding.right();
        for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
            width -= tree_.indentation();
        return QFontMetrics(fontOf(index))
            .boundingRect({0, 0, std::max(width, 60), 0}, Qt::TextWordWrap, index.data().toString())
            .size()
            .grownBy(kCellPadding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected)
                                           ? selectionTint(option.palette)
                                           : option.palette.color(QPalette::Base));
        painter->setFont(fontOf(index));
        painter->setPen(index.data(kIsMutedRole).toBool() ? mutedText(option.palette)
                                                          : option.palette.color(QPalette::Text));
        painter->drawText(option.rect.marginsRemoved(kCellPadding), Qt::TextWordWrap,
                          index.data().toString());
        painter->restore();
    }

    const QTreeView& tree_;
};

QTreeWidgetItem* addLine(QTreeWidgetItem& parent, const QString& text, bool isMuted = false) {
    auto* line = new QTreeWidgetItem(&parent, {text});
    line->setData(0, kIsMutedRole, isMuted);
    return line;
}

void embolden(QTreeWidgetItem& item) {
    QFont bold;
    bold.setBold(true);
    item.setFont(0, bold);
}

void addChoice(QTreeWidgetItem& parent, const Grounds::Choice& choice) {
    QTreeWidgetItem* heading =
        addLine(parent, GroundsTree::tr("The best of %L1, with their scores").arg(choice.ways));
    for (const Grounds::Candidate& candidate : choice.candidates) {
        const bool isWinner = heading->childCount() == 0;
        QTreeWidgetItem* line =
            addLine(*heading, (isWinner ? GroundsTree::tr("%1  ✓ %2") : GroundsTree::tr("%1  %2"))
                                  .arg(QString::number(candidate.score, 'g', 4),
                                       QString::fromStdString(candidate.text)));
        if (candidate.place)
            line->setData(0, kPlaceRole, static_cast<uint>(candidate.place.index()));
        if (isWinner)
            embolden(*line);
    }
    heading->setExpanded(true);
}

} // namespace

class GroundsTree::Fact final : public QTreeWidgetItem {
public:
    explicit Fact(TableRow own) : QTreeWidgetItem(UserType), row(std::move(own)) {
        const QString words = QString::fromStdString(row.view->wordFor(row.predicate, row.cells));
        const bool isGiven = row.table().isGiven();
        setText(0, isGiven ? tr("%1, from the city").arg(words) : words);
        setChildIndicatorPolicy(isGiven ? DontShowIndicator : ShowIndicator);
        isAsked = isGiven;
        for (std::size_t column = row.cells.size(); column-- > 0;) {
            const rules::TypeId type = row.table().columns[column].type;
            if (row.cells[column] >= 0 && (type == kPersonType || type == kPlaceType))
                setData(0, type == kPersonType ? kPersonRole : kPlaceRole,
                        static_cast<uint>(row.cells[column]));
        }
    }

    TableRow row;
    bool isAsked = false;
};

GroundsTree::GroundsTree(Document& document) : document_(document) {
    setObjectName("grounds");
    setAccessibleName(tr("Why the row holds"));
    setFont(smallFont(font()));
    setItemDelegate(new WrappingDelegate(*this));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(fontMetrics().height());
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Or the lines would wrap anew each time that it came and went.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTreeWidget::itemExpanded, this, &GroundsTree::open);
    connect(this, &QTreeWidget::itemClicked, this, &GroundsTree::pick);
    connect(this, &QTreeWidget::itemActivated, this, &GroundsTree::pick);
    connect(&errand_, &Errand::failed, this, [this](const QString& reason) {
        waiting_.front()->child(0)->setText(0, reason);
        waiting_.pop_front();
        reader_.reset();
        findNext();
    });
}

void GroundsTree::explain(const TableRow& row) {
    forget();
    auto* root = new Fact(row);
    root->setText(0, tr("%1 at %2").arg(root->text(0), RuleWords::tick(row.view->time())));
    embolden(*root);
    addTopLevelItem(root);
    if (row.table().isGiven())
        addLine(*root, RuleWords::about(row.predicate, row.view->program()), true);
    root->setExpanded(true);
    open(root);
}

void GroundsTree::forget() {
    errand_.cancel();
    reader_.reset(); // the cancelled work may still be using it
    waiting_.clear();
    clear();
}

void GroundsTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void GroundsTree::open(QTreeWidgetItem* item) {
    auto* fact = dynamic_cast<Fact*>(item);
    if (!fact || std::exchange(fact->isAsked, true))
        return;
    addLine(*fact, tr("Working…"), true);
    waiting_.push_back(fact);
    findNext();
}

void GroundsTree::findNext() {
    if (errand_.isBusy() || waiting_.empty())
        return;
    if (!reader_)
        reader_ = std::make_shared<RuleReader>();
    errand_.start([row = waiting_.front()->row, reader = reader_, record = document_.record()](
                      const Progress& progress) { return groundsOf(row, *reader, record, progress); },
                  [this](const Grounds& grounds) {
                      fill(*waiting_.front(), grounds);
                      waiting_.pop_front();
                      findNext();
                  });
}

void GroundsTree::fill(Fact& fact, const Grounds& grounds) {
    fact.child(0)->setText(0, QString::fromStdString(grounds.origin));
    if (!grounds.rule.empty())
        addLine(fact, QString::fromStdString(grounds.rule).simplified())->setFont(0, codeFont(font()));
    if (!grounds.values.empty())
        addLine(fact, QString::fromStdString(grounds.valuesInWords()), true);
    for (const Grounds::Premise& premise : grounds.premises) {
        if (premise.row)
            fact.addChild(new Fact(*premise.row));
        else
            addLine(fact, QString::fromStdString(premise.text));
    }
    for (const Grounds::Choice& choice : grounds.choices)
        addChoice(fact, choice);
    scheduleDelayedItemsLayout();
}

void GroundsTree::pick(const QTreeWidgetItem* item) {
    const QVariant person = item->data(0, kPersonRole);
    const QVariant place = item->data(0, kPlaceRole);
    if (person.isValid() && person.toUInt() < document_.moment().world().population().size()) {
        if (document_.selection().person != PersonId(person.toUInt()))
            document_.select({.person = PersonId(person.toUInt())});
    } else if (place.isValid()) {
        document_.select({.place = PlaceId(place.toUInt())});
    }
}

} // namespace workaday
