#include "citygen/works/revision.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/phrase.h"
#include "citygen/generate.h"
#include "citygen/works/connection.h"
#include "citygen/works/path_works.h"
#include "citygen/works/place_works.h"
#include "citygen/works/relaying.h"
#include "citygen/works/street_drawing.h"
#include "citygen/works/street_works.h"

namespace workaday {
namespace {

void make(Draft& draft, const CityEdit& edit) {
    using enum CityEdit::Action;
    switch (edit.action) {
    case Build: return buildPlace(draft, edit);
    case Zone: return zoneArea(draft, edit);
    case Clear: return clearArea(draft, edit);
    case Demolish: return demolishPlace(draft, edit);
    case Change: return changePlace(draft, edit);
    case DrawStreet: return drawStreet(draft, edit);
    case DrawFootpath: return drawFootpath(draft, edit);
    case RemoveStreet: return removeStreet(draft, edit);
    case RemoveFootpath: return removeFootpath(draft, edit);
    case RemoveCrossing: return removeCrossing(draft, edit);
    case CloseStreet: return closeStreet(draft, edit);
    case CloseRoad: return postSign(draft, edit, Sign::Kind::NoCars);
    case CloseFootpath: return closeFootpath(draft, edit);
    case OneWay: return postSign(draft, edit, Sign::Kind::OneWay);
    case TwoWay: return postSign(draft, edit, Sign::Kind::TwoWay);
    case SpeedLimit: return postSign(draft, edit, Sign::Kind::SpeedLimit);
    case Priority: return postSign(draft, edit, Sign::Kind::Priority);
    case GiveWay: return postSign(draft, edit, Sign::Kind::GiveWay);
    case Signals: return setSignals(draft, edit, true);
    case NoSignals: return setSignals(draft, edit, false);
    case Crossing: return addCrossing(draft, edit);
    }
}

/// What has gone may name a street that only an edit which has been undone had added.
void forgetStreets(City& city) {
    const auto forget = [&](StreetId& street) {
        street = street.index() < city.streets.size() ? street : StreetId(0);
    };
    for (Place& place : city.places)
        forget(place.street);
    for (Lane& lane : city.roads.lanes)
        forget(lane.street);
}

void listDifferences(const City& before, Proposal& proposal) {
    for (const PlaceId id : proposal.city->places.ids()) {
        const Place& now = proposal.city->places[id];
        const Place* was =
            id.index() < before.places.size() && !before.places[id].isGone() ? &before.places[id] : nullptr;
        if (now.use == PlaceUse::CutOff && (!was || was->isInUse()))
            proposal.cutOff.push_back(id);
        if (now.isGone() == (was != nullptr))
            (was ? proposal.demolished : proposal.built).push_back(id);
        else if (was && (was->kind != now.kind || was->grounds != now.grounds || was->terms != now.terms))
            proposal.changed.push_back(id);
    }
}

} // namespace

Cities buildCities(const Scenario& scenario) {
    const auto site = std::make_shared<const City>(generateCity(scenario));
    const Time start(clockHour(scenario.startHour));
    if (signatureOf(scenario, start) == 0)
        return {site, site};
    return {site, std::make_shared<const City>(reviseCity(*site, *site, scenario, start))};
}

std::uint64_t signatureOf(const Scenario& scenario, Time time) {
    std::uint64_t signature = 0;
    for (const CityEdit& edit : scenario.cityEdits)
        if (edit.isInForceAt(time))
            signature = chainHash(signature, formatCityEdit(edit));
    return signature;
}

City reviseCity(const City& site, const City& former, const Scenario& scenario, Time time) {
    Draft draft(scenario, site, former);
    refitTowers(draft);
    for (const CityEdit& edit : scenario.cityEdits) {
        try {
            if (edit.isInForceAt(time))
                make(draft, edit);
        } catch (const Objection& objection) {
            draft.city.works.misfits.push_back({formatCityEdit(edit), objection.what()});
        }
    }
    keepConnected(draft.city);
    if (!site.roads.lanes.empty())
        relayLanes(draft, site);
    forgetStreets(draft.city);
    draft.city.works.signature = signatureOf(scenario, time);
    return std::move(draft.city);
}

Proposal propose(const Cities& cities, Scenario scenario, const CityEdit& edit, Time time) {
    time = edit.isInForceAt(time) ? time : edit.since.value_or(Time());
    std::shared_ptr<const City> before = cities.now;
    if (signatureOf(scenario, time) != before->works.signature)
        before = std::make_shared<const City>(reviseCity(*cities.site, *before, scenario, time));
    Proposal proposal{.city = before};
    if (scenario.cityEdits.size() == kMostCityEdits) {
        proposal.objection = say("a scenario can have {} edits", kMostCityEdits);
        return proposal;
    }
    try {
        scenario.cityEdits.push_back(readCityEdit(formatCityEdit(edit))); // rounded, as it will be kept
    } catch (const InputError& error) {
        proposal.objection = error.what();
        return proposal;
    }
    proposal.city = std::make_shared<const City>(reviseCity(*cities.site, *before, scenario, time));
    if (const std::vector<Misfit>& misfits = proposal.city->works.misfits;
        misfits.size() > before->works.misfits.size())
        proposal.objection = misfits.back().reason;
    listDifferences(*before, proposal);
    return proposal;
}

} // namespace workaday
