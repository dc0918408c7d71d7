#include "ui/panels/build/order_queue.h"

#include "ui/document/run_list.h"
#include "ui/document/sentence.h"
#include "ui/panels/labels.h"
#include "ui/panels/playhead_change.h"

namespace workaday {

OrderQueue::OrderQueue(Document& document, Client client, QObject* owner)
    : document_(document), client_(std::move(client)), judge_(owner) {
    QObject::connect(&judge_, &Errand::failed, &judge_, [this](const QString& reason) {
        takeFirst().refuse(reason);
        work();
    });
    QObject::connect(&document, &Document::scenarioReplaced, &judge_, [this] {
        if (document_.playback().isRestarting()) // or else a tower has only gained or lost an entry
            ++replacements_;
    });
}

void OrderQueue::add(Intend intend, Refusal refuse) {
    orders_.push_back({std::move(intend), std::move(refuse), footing()});
    work();
}

OrderQueue::Footing OrderQueue::footing() const {
    Worksite site = Worksite::of(document_);
    const bool isReplay = isInReplay(document_);
    return {replacements_,
            document_.runs().shown(),
            document_.undoStack().index(),
            isReplay,
            isReplay && !document_.playback().isPlaying() ? std::optional(site.time) : std::nullopt,
            std::move(site.edits)};
}

OrderQueue::Order OrderQueue::takeFirst() {
    Order order = std::move(orders_.front());
    orders_.pop_front();
    return order;
}

bool OrderQueue::refuseIfStale(const Order& order) const {
    if (order.footing == footing())
        return false;
    client_.announce(
        tr("An edit was not made: the scenario, the run or the playhead changed while it was checked."));
    return true;
}

void OrderQueue::work() {
    while (!orders_.empty() && !judge_.isBusy() && !isAsking_) {
        if (refuseIfStale(orders_.front()))
            orders_.pop_front();
        else
            begin();
    }
}

void OrderQueue::begin() {
    const Worksite site = Worksite::of(document_);
    const Intent intent = orders_.front().intend(site);
    const auto isListed = [&](const CityEdit& edit) { return std::ranges::count(site.edits, edit) > 0; };
    if (!intent.objection.isEmpty())
        return takeFirst().refuse(asSentence(intent.objection));
    if (intent.isEmpty())
        return orders_.pop_front();
    if (intent.withdrawn && !isListed(*intent.withdrawn)) {
        const bool isRepetition = !intent.edit || isListed(*intent.edit);
        return isRepetition ? orders_.pop_front()
                            : takeFirst().refuse(tr("That edit has changed meanwhile."));
    }
    // A question must wait until the click is over.
    if (const std::optional<Prognosis> known = client_.recall(intent, site); known && !known->needsConsent())
        return conclude(intent, *known);
    judge_.start([intent, site](const Progress&) { return judge(intent, site); },
                 [this, intent](const Prognosis& prognosis) {
                     conclude(intent, prognosis);
                     work();
                 });
}

void OrderQueue::conclude(const Intent& intent, const Prognosis& prognosis) {
    const Order order = takeFirst();
    if (refuseIfStale(order))
        return;
    const Document::Change change = [&](Scenario& scenario) { intent.applyTo(scenario.cityEdits); };
    if (const QString objection =
            prognosis.objection.isEmpty() ? objectionAtPlayhead(document_, change) : prognosis.objection;
        !objection.isEmpty())
        return order.refuse(asSentence(objection));

    isAsking_ = true;
    const bool isAgreed =
        !prognosis.needsConsent() || (client_.consents(intent, prognosis) && !refuseIfStale(order));
    isAsking_ = false;
    if (isAgreed) {
        reviseAtPlayhead(document_, intent.what, change);
        // Those that were given behind it expect it.
        for (Order& later : orders_)
            if (later.footing == order.footing)
                later.footing = footing();
    }
    client_.concluded();
}

} // namespace workaday
