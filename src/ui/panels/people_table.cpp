#include "ui/panels/people_table.h"

#include "ui/document/document.h"
#include "ui/panels/cell_delegate.h"

#include <QHeaderView>
#include <QPainter>

namespace workaday {
namespace {

/// Enough names to see how wide they run.
constexpr std::size_t kNamesSampled = 300;
constexpr int kNarrowestBar = 36;

/// Marks the sorted column above its name. The style's own arrow would cover the name of a narrow one.
class NarrowHeader final : public QHeaderView {
public:
    NarrowHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

private:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override {
        painter->save();
        QHeaderView::paintSection(painter, rect, column);
        painter->restore();
        if (column != sortIndicatorSection())
            return;
        const double middle = rect.center().x();
        const double tip = sortIndicatorOrder() == Qt::AscendingOrder ? 0 : 4;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(palette().text());
        painter->drawPolygon(QPolygonF({{middle - 4, 4 - tip}, {middle + 4, 4 - tip}, {middle, tip}}));
        painter->setRenderHint(QPainter::Antialiasing, false);
    }
};

} // namespace

PeopleTable::PeopleTable(Document& document)
    : PersonRows(document, new PeopleModel(document.moment(), document.wording())), document_(document),
      people_(static_cast<PeopleModel*>(model())) {
    people_->setParent(this);
    setHorizontalHeader(new NarrowHeader);
    QHeaderView& header = *horizontalHeader();
    header.setFont(font());
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setMinimumSectionSize(kNarrowestBar);
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorClearable(true);
    setSortingEnabled(true);
    header.setSortIndicatorShown(false);
    header.setFixedHeight(fontMetrics().height() + 8);
    connect(people_, &PeopleModel::modelReset, this, &PeopleTable::fitColumns);
    // Even when hidden, so as to let go of the last run.
    connect(&document, &Document::runStarted, this, &PeopleTable::refresh);
}

void PeopleTable::refresh() {
    people_->show(document_.moment(), document_.wording());
    markRow(people_->indexOf(document_.selection().person));
}

void PeopleTable::scrollToSelected() {
    scrollTo(people_->indexOf(document_.selection().person));
}

void PeopleTable::resizeEvent(QResizeEvent* event) {
    PersonRows::resizeEvent(event);
    fitColumns();
}

/// Names and activities get what their text needs, the bars grow if there is room, and "Where" takes the
/// rest.
void PeopleTable::fitColumns() {
    const Wording& wording = *document_.wording();
    const World& world = document_.moment().world();
    const int letter = fontMetrics().averageCharWidth();
    const auto widthOf = [&](const QString& text) {
        return std::min(fontMetrics().horizontalAdvance(text), 24 * letter) + CellDelegate::kPadding;
    };
    const auto headingWidth = [&](int column) {
        return widthOf(people_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    };

    int name = headingWidth(PeopleModel::NameColumn);
    for (const PersonId person : IdRange<PersonId>(std::min(kNamesSampled, world.population().size())))
        name = std::max(name, widthOf(wording.nameOf(person)));
    int doing = headingWidth(PeopleModel::DoingColumn);
    for (const ActivityId activity : world.scenario().activities.ids())
        doing = std::max(doing, widthOf(wording.briefly({.activity = activity, .leg = Leg::Walking})) +
                                    CellDelegate::kDotWidth);
    setColumnWidth(PeopleModel::NameColumn, name);
    setColumnWidth(PeopleModel::DoingColumn, doing);

    int spare = viewport()->width() - name - doing;
    const int forBars = spare - (isColumnHidden(PeopleModel::WhereColumn) ? 0 : 19 * letter);
    const int bars = people_->columnCount() - PeopleModel::FirstNeedColumn;
    for (int column = PeopleModel::FirstNeedColumn; column < people_->columnCount(); ++column) {
        setColumnWidth(column, std::max(headingWidth(column), forBars / bars));
        spare -= columnWidth(column);
    }
    setColumnWidth(PeopleModel::WhereColumn, std::max(spare, 12 * letter));
}

} // namespace workaday
