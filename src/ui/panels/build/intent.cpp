#include "ui/panels/build/intent.h"

#include "ui/panels/playhead_change.h"

namespace workaday {

void Intent::applyTo(std::vector<CityEdit>& edits) const {
    auto place = edits.end();
    if (const auto found = std::find(edits.rbegin(), edits.rend(), withdrawn); found != edits.rend())
        place = edits.erase(std::prev(found.base()));
    if (edit) // rounded, as a file would keep it
        edits.insert(keepsOrder ? place : edits.end(), readCityEdit(formatCityEdit(*edit)));
}

Worksite Worksite::of(const Document& document) {
    const Moment& moment = document.moment();
    return {moment.sharedWorld(),
            (isInReplay(document) ? moment.world().scenario() : document.scenario()).cityEdits,
            moment.time()};
}

PlaceId Worksite::standing(PlaceId place) const {
    return place && place.index() < city().places.size() && !city().places[place].isGone() ? place
                                                                                           : PlaceId();
}

const Misfit* Worksite::misfitOf(const CityEdit& edit) const {
    const std::vector<Misfit>& misfits = city().works.misfits;
    if (misfits.empty())
        return nullptr;
    const auto found = std::ranges::find(misfits, formatCityEdit(edit), &Misfit::edit);
    return found == misfits.end() ? nullptr : &*found;
}

CityEdit scheduled(CityEdit edit, const EditPeriod& period) {
    edit.since = period.since;
    edit.until = period.until;
    return edit;
}

} // namespace workaday
