#include "ui/panels/people_table.h"

#include "ui/document/document.h"
#include "ui/panels/cell_delegate.h"
#include "ui/panels/narrow_header.h"

namespace workaday {
namespace {

/// Enough names to see how wide they run.
constexpr std::size_t kNamesSampled = 300;

} // namespace

PeopleTable::PeopleTable(Document& document)
    : PersonRows(document,
                 new PeopleModel(document.record(), document.playback().shown(), document.wording())),
      document_(document), people_(static_cast<PeopleModel*>(model())) {
    people_->setParent(this);
    sortByNarrowHeader(*this);
    connect(people_, &PeopleModel::modelReset, this, &PeopleTable::fitColumns);
    connect(people_, &PeopleModel::listed, this, &PeopleTable::markSelected);
    connect(people_, &PeopleModel::failed, &document.playback(), &Playback::stopAfterFailure);
    // Even when hidden, so as to let go of the last run.
    connect(&document, &Document::runStarted, this, &PeopleTable::refresh);
}

void PeopleTable::refresh() {
    people_->refresh(document_.wording(), document_.playback().isPlaying());
    markSelected();
}

void PeopleTable::markSelected() {
    markRow(people_->indexOf(document_.selection().person));
}

void PeopleTable::scrollToSelected() {
    scrollTo(people_->indexOf(document_.selection().person));
}

void PeopleTable::resizeEvent(QResizeEvent* event) {
    PersonRows::resizeEvent(event);
    fitColumns();
}

QList<PeopleTable::Claim> PeopleTable::claims() const {
    const Wording& wording = *document_.wording();
    const World& world = document_.moment().world();
    const int letter = fontMetrics().averageCharWidth();
    QList<Claim> claims(people_->columnCount());
    const auto makeRoom = [&](int column, const QString& text, int fewestLetters, int mostLetters,
                              int more = 0) {
        const int padding = CellDelegate::kPadding + more;
        const int width = fontMetrics().horizontalAdvance(text) + 1;
        Claim& claim = claims[column];
        claim.wanted =
            std::max({claim.wanted, std::min(width, mostLetters * letter) + padding, kNarrowestColumn});
        claim.least = std::clamp(fewestLetters * letter + padding, kNarrowestColumn, claim.wanted);
    };

    for (int column = 0; column < claims.size(); ++column)
        makeRoom(column, people_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), 0, 10);
    for (const PersonId person : IdRange<PersonId>(std::min(kNamesSampled, world.population().size())))
        makeRoom(NameColumn, wording.nameOf(person), 11, 24);
    for (const ActivityId activity : world.scenario().activities.ids())
        makeRoom(DoingColumn, wording.briefly({.activity = activity, .leg = Leg::Walking}), 7, 14,
                 CellDelegate::kDotWidth);
    if (document_.moment().people().commons())
        for (const Leg leg : {Leg::Calling, Leg::Riding, Leg::Queueing, Leg::Absent})
            makeRoom(DoingColumn, wording.briefly({.leg = leg}), 10, 14, CellDelegate::kDotWidth);
    const LaterColumns later = people_->laterColumns();
    if (later.cause >= 0)
        for (const Cause cause : IdRange<Cause>(kCauses))
            makeRoom(later.cause, Wording::briefly(cause), 7, 14);
    for (const Group& group : world.scenario().groups)
        makeRoom(later.group, QString::fromStdString(group.name), 7, 14);
    claims[WhereColumn] = isColumnHidden(WhereColumn) ? Claim() : Claim{8 * letter, 12 * letter};
    return claims;
}

/// A bar means nothing without its heading, so those come first, on two lines if need be. Short of room,
/// every column then gives up the same share of what it can spare. Room that is left over goes to "Where"
/// until most places fit, and then to the bars.
void PeopleTable::fitColumns() {
    QList<Claim> claimed = claims();
    Claim total;
    for (const Claim& claim : claimed) {
        total.least += claim.least;
        total.wanted += claim.wanted;
    }
    const int room = viewport()->width();
    const auto lackOf = [&](int column, bool isFolded) {
        const QString heading = people_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int width =
            fontMetrics().size(0, isFolded ? foldHeading(heading).join('\n') : heading).width() + 1;
        const int needed =
            std::min(width, claimed[column].wanted - CellDelegate::kPadding) + CellDelegate::kPadding / 2;
        return people_->isBarColumn(column) ? std::max(0, needed - claimed[column].least) : 0;
    };
    int unfolded = total.least;
    for (int column = 0; column < claimed.size(); ++column)
        unfolded += lackOf(column, false);
    const bool isFolded = unfolded > room;
    setHeadingLines(*this, isFolded ? 2 : 1);
    // The text of the other columns can lose a letter or two, and still be known.
    for (const int column : {WhereColumn, NameColumn, DoingColumn}) {
        int lack = total.least - room;
        for (int bar = 0; bar < claimed.size(); ++bar)
            lack += lackOf(bar, isFolded);
        const int given = std::clamp(lack, 0, claimed[column].least / 4);
        claimed[column].least -= given;
        total.least -= given;
    }
    for (int column = 0; column < claimed.size(); ++column) {
        if (const int lack = lackOf(column, isFolded); total.least + lack <= room) {
            claimed[column].least += lack;
            total.least += lack;
        }
    }
    const double share = std::clamp(
        static_cast<double>(room - total.least) / std::max(1, total.wanted - total.least), 0.0, 1.0);
    const int forWhere = isColumnHidden(WhereColumn) ? 0 : 7 * fontMetrics().averageCharWidth();
    int bars = 0;
    for (int column = 0; column < claimed.size(); ++column)
        bars += people_->isBarColumn(column) ? 1 : 0;
    const int forEachBar = std::max(0, room - total.wanted - forWhere) / std::max(1, bars);

    int left = room;
    for (int column = 0; column < claimed.size(); ++column) {
        if (column == WhereColumn)
            continue;
        const auto [least, wanted] = claimed[column];
        setColumnWidth(column, least + static_cast<int>(share * (wanted - least)) +
                                   (people_->isBarColumn(column) ? forEachBar : 0));
        left -= columnWidth(column);
    }
    setColumnWidth(WhereColumn, std::max(left, claimed[WhereColumn].least));
}

} // namespace workaday
