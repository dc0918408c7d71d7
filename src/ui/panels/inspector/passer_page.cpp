#include "ui/panels/inspector/passer_page.h"

#include "ui/document/passers.h"
#include "ui/document/vehicle_wording.h"
#include "ui/panels/facts/fact_sheet.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

namespace workaday {

PasserPage::PasserPage(Document& document)
    : Panel(document), identity_(makePlainLabel()), facts_(new FactSheet(document, "passerFacts")) {
    identity_->setObjectName("passerIdentity");
    identity_->setTextFormat(Qt::RichText);
    QLabel* note = makeHint(tr("Its driver does not live here, and only crosses the city."));
    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {identity_, note, facts_}, new QWidget);
    connect(&document, &Document::selectionChanged, this, &PasserPage::refreshIfSeen);
}

void PasserPage::refresh() {
    const VehicleId vehicle = document().selection().passer;
    if (!vehicle)
        return;
    const Record& record = document().record();
    const Time now = document().moment().time();
    const VehicleWording wording(record, document().moment(), *document().wording());
    identity_->setText(tr("<big><b>Through traffic</b></big> &nbsp;%1, vehicle %2")
                           .arg(wording.kindOf(vehicle).toHtmlEscaped(), QString::number(vehicle.index())));

    const std::optional<Passer> passer = findPasser(record, vehicle, now);
    Facts facts;
    if (const std::optional<VehicleAccount> account = wording.accountOf(vehicle))
        facts = {{tr("State"), account->state},
                 {tr("Speed"), VehicleWording::speedOf(*account)},
                 {tr("Street"), account->street}};
    else if (const std::optional<Time> left = findLeaving(record, vehicle, now))
        facts = {{tr("State"), tr("left the city at %1").arg(Wording::dayAndClock(*left))}};
    else
        facts = {{tr("State"), passer ? tr("waiting to come in") : tr("not in the city at this moment")}};
    if (passer) {
        facts.push_back({tr("Came along"), wording.streetOf(passer->from)});
        facts.push_back({tr("Leaves by"), wording.streetOf(passer->to)});
    }
    facts_->setFacts(std::move(facts));
}

} // namespace workaday
