#include "ui/panels/build/prognosis.h"

#include "base/error.h"
#include "ui/document/sentence.h"
#include "ui/panels/build/edit_sketch.h"
#include "ui/panels/build/edit_wording.h"
#include "ui/panels/labels.h"

namespace workaday {
namespace {

/// So that a preview stays light when half a metropolis is meant.
constexpr std::size_t kMostBoxes = 3000;

void mark(Prognosis& prognosis, const City& city, const std::vector<PlaceId>& places, QRgb ink) {
    for (const PlaceId place : places)
        if (prognosis.marks.boxes.size() + prognosis.marks.strokes.size() / 4 < kMostBoxes)
            addPlace(prognosis.marks, city, place, ink);
}

void markCutOff(Prognosis& prognosis, const City& city, const std::vector<PlaceId>& places) {
    mark(prognosis, city, places, kCutOffInk);
    for (const PlaceId place : places)
        prognosis.cutOff.append(QString::fromStdString(city.titleOf(place)));
}

Prognosis judgeAddition(const CityEdit& edit, const Scenario& scenario, const Worksite& site) {
    const Proposal proposal = propose(site.world->cities(), scenario, edit, site.time);
    Prognosis prognosis{QString::fromStdString(proposal.objection)};
    markCutOff(prognosis, *proposal.city, proposal.cutOff);
    if (edit.action == CityEdit::Action::Zone || edit.action == CityEdit::Action::Clear) {
        mark(prognosis, *proposal.city, proposal.built, kGainInk);
        mark(prognosis, *proposal.city, proposal.changed, kGainInk);
        mark(prognosis, *proposal.city, proposal.demolished, kLossInk);
    }
    return prognosis;
}

/// Later edits may rest on one that is taken away or rewritten.
Prognosis judgeRewriting(const Intent& intent, Scenario scenario, const Worksite& site) {
    const CityEdit subject = intent.edit.value_or(intent.withdrawn.value_or(CityEdit()));
    const Time time = std::max(site.time, subject.since.value_or(site.time));
    const Cities& cities = site.world->cities();
    const std::shared_ptr<const City> before =
        signatureOf(scenario, time) == cities.now->works.signature
            ? cities.now
            : std::make_shared<const City>(reviseCity(*cities.site, *cities.now, scenario, time));
    intent.applyTo(scenario.cityEdits);
    const City after = reviseCity(*cities.site, *before, scenario, time);

    Prognosis prognosis;
    for (const Misfit& misfit : after.works.misfits) {
        if (intent.edit && misfit.edit == formatCityEdit(*intent.edit))
            return {QString::fromStdString(misfit.reason)};
        if (std::ranges::count(before->works.misfits, misfit.edit, &Misfit::edit) == 0)
            prognosis.spoiled.append(asSentence(describe(readCityEdit(misfit.edit), site)));
    }
    std::vector<PlaceId> cutOff;
    for (const PlaceId id : before->places.ids())
        if (before->places[id].isInUse() && after.places[id].use == PlaceUse::CutOff)
            cutOff.push_back(id);
    markCutOff(prognosis, after, cutOff);
    return prognosis;
}

} // namespace

Prognosis judge(const Intent& intent, const Worksite& site) {
    Scenario scenario = site.world->scenario();
    scenario.cityEdits = site.edits;
    try {
        if (!intent.edit || intent.keepsOrder)
            return judgeRewriting(intent, std::move(scenario), site);
        if (intent.edit->until && *intent.edit->until <= site.time)
            return {Intent::tr("the period that is chosen is already over")};
        Intent{.withdrawn = intent.withdrawn}.applyTo(scenario.cityEdits);
        return judgeAddition(*intent.edit, scenario, site);
    } catch (const InputError& error) {
        return {QString::fromUtf8(error.what())};
    }
}

} // namespace workaday
