#include "ui/panels/people_table.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/cell_delegate.h"

#include <QHeaderView>

namespace workaday {
namespace {

/// Enough names to see how wide they run.
constexpr std::size_t kNamesSampled = 300;
constexpr int kNarrowestBar = 36;

} // namespace

PeopleTable::PeopleTable(Document& document)
    : PersonRows(document, new PeopleModel(document.moment(), document.wording())), document_(document),
      people_(static_cast<PeopleModel*>(model())) {
    people_->setParent(this);
    QHeaderView& header = *horizontalHeader();
    header.setFont(smallFont(font()));
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setMinimumSectionSize(kNarrowestBar);
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(people_, &PeopleModel::modelReset, this, &PeopleTable::fitColumns);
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

/// Every column gets what its text needs, and "Where" takes what is left.
void PeopleTable::fitColumns() {
    const Wording& wording = *document_.wording();
    const World& world = document_.moment().world();
    const auto widthOf = [&](const QString& text) {
        return std::min(fontMetrics().horizontalAdvance(text), 24 * fontMetrics().averageCharWidth()) +
               CellDelegate::kPadding;
    };

    std::vector<int> widths(static_cast<std::size_t>(people_->columnCount()));
    for (int column = 0; column < people_->columnCount(); ++column) {
        const QString heading = people_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        widths[column] =
            std::max(kNarrowestBar,
                     horizontalHeader()->fontMetrics().horizontalAdvance(heading) + CellDelegate::kPadding);
    }
    int& name = widths[PeopleModel::NameColumn];
    for (const PersonId person : IdRange<PersonId>(std::min(kNamesSampled, world.population().size())))
        name = std::max(name, widthOf(wording.nameOf(person)));
    int& doing = widths[PeopleModel::DoingColumn];
    for (const ActivityId activity : world.scenario().activities.ids())
        doing = std::max(doing, widthOf(wording.briefly({.activity = activity, .leg = Leg::Walking})) +
                                    CellDelegate::kDotWidth);

    int spare = viewport()->width();
    for (int column = 0; column < people_->columnCount(); ++column)
        spare -= isColumnHidden(column) ? 0 : widths[column];
    const int stretched =
        isColumnHidden(PeopleModel::WhereColumn) ? PeopleModel::NameColumn : PeopleModel::WhereColumn;
    widths[stretched] = std::max(widths[stretched] + spare,
                                 std::max(widths[stretched], 12 * fontMetrics().averageCharWidth()));
    for (int column = 0; column < people_->columnCount(); ++column)
        setColumnWidth(column, widths[column]);
}

} // namespace workaday
