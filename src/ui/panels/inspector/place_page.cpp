#include "ui/panels/inspector/place_page.h"

#include "ui/document/look.h"
#include "ui/panels/facts/fact_sheet.h"
#include "ui/panels/facts/place_facts.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/people_table.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace workaday {

PlacePage::PlacePage(Document& document)
    : Panel(document), identity_(makePlainLabel()), neighbours_(new QComboBox), attendance_(makePlainLabel()),
      facts_(new FactSheet(document, "placeFacts")), table_(new PeopleTable(document)) {
    identity_->setObjectName("identity");
    identity_->setTextFormat(Qt::RichText);
    neighbours_->setObjectName("placesInBuilding");
    neighbours_->setAccessibleName(tr("Places in this building"));
    neighbours_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    neighbours_->hide();
    facts_->setFont(smallFont(font()));
    facts_->hide();
    table_->setAccessibleName(tr("People here"));
    table_->setEmptyText(tr("Nobody is here at this moment."));
    table_->hideColumn(WhereColumn);

    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {identity_, neighbours_, facts_, attendance_}, table_);

    connect(&document, &Document::selectionChanged, this, &PlacePage::refreshIfSeen);
    connect(neighbours_, &QComboBox::activated, this, [this, &document](int row) {
        document.select({.place = listed_[static_cast<std::size_t>(row)]});
    });
}

void PlacePage::listNeighbours(PlaceId place) {
    if (neighbours_->view()->isVisible())
        return;
    const City& city = document().moment().world().city();
    const Wording& wording = *document().wording();
    const BuildingId building = city.atlas ? city.places[place].building : BuildingId();
    listed_.clear();
    for (const PlaceId other : IdRange<PlaceId>(building ? city.places.size() : 0))
        if (city.places[other].building == building && (other == place || !city.places[other].isGone()))
            listed_.push_back(other);
    QStringList choices;
    for (const PlaceId other : listed_)
        choices.append(tr("%1 of %2 in this building: %3 (%4)")
                           .arg(QString::number(choices.size() + 1), QString::number(listed_.size()),
                                wording.titleOf(other), wording.kindOf(other)));
    setChoices(*neighbours_, choices);
    neighbours_->setCurrentIndex(static_cast<int>(std::ranges::find(listed_, place) - listed_.begin()));
    neighbours_->setVisible(listed_.size() > 1);
}

void PlacePage::refresh() {
    const PlaceId place = document().selection().place;
    if (!place)
        return;
    const Wording& wording = *document().wording();
    const bool hasName = wording.titleOf(place) != wording.addressOf(place);
    const QString details =
        hasName ? tr("%1, %2").arg(wording.kindOf(place), wording.addressOf(place)) : wording.kindOf(place);
    identity_->setText(tr("<big><b>%1</b></big> &nbsp;%2")
                           .arg(wording.titleOf(place).toHtmlEscaped(), details.toHtmlEscaped()));

    listNeighbours(place);
    facts_->setFacts(PlaceFacts::of(document().moment(), place));
    facts_->setVisible(!facts_->facts().empty());

    table_->people().setFilter({.place = place});
    table_->refresh();
    const int onTheWay = document().attendance().countHeadingFor(place);
    attendance_->setText(tr("%L1 here, %L2 on the way.").arg(table_->people().rowCount()).arg(onTheWay));
}

} // namespace workaday
