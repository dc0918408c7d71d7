#include "ui/panels/place_page.h"

#include "ui/document/look.h"
#include "ui/panels/facts/fact_sheet.h"
#include "ui/panels/facts/place_facts.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/people_table.h"

namespace workaday {

PlacePage::PlacePage(Document& document)
    : Panel(document), identity_(makePlainLabel()), attendance_(makePlainLabel()),
      facts_(new FactSheet(document, "placeFacts")), table_(new PeopleTable(document)) {
    identity_->setObjectName("identity");
    identity_->setTextFormat(Qt::RichText);
    facts_->setFont(smallFont(font()));
    facts_->hide();
    table_->setAccessibleName(tr("People here"));
    table_->setEmptyText(tr("Nobody is here at this moment."));
    table_->hideColumn(WhereColumn);

    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {identity_, facts_, attendance_}, table_);

    connect(&document, &Document::selectionChanged, this, &PlacePage::refreshIfSeen);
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

    facts_->setFacts(PlaceFacts::of(document().moment(), place));
    facts_->setVisible(!facts_->facts().empty());

    table_->people().setFilter({.place = place});
    table_->refresh();
    const int onTheWay = document().attendance().countHeadingFor(place);
    attendance_->setText(tr("%L1 here, %L2 on the way.").arg(table_->people().rowCount()).arg(onTheWay));
}

} // namespace workaday
