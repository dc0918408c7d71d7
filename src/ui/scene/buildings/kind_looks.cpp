#include "ui/scene/buildings/kind_looks.h"

#include "ui/document/colours.h"

#include <map>

namespace workaday {

KindLooks::KindLooks(const Scenario& scenario) {
    std::map<PlaceForm, int> earlier;
    for (const PlaceKindId id : scenario.placeKinds.ids()) {
        const PlaceKind& kind = scenario.placeKinds[id];
        if (!isAttraction(kind.form) && kind.form != PlaceForm::Entrance)
            continue;
        looks_.growTo(id.index() + 1);
        looks_[id].rank = earlier[kind.form]++;
        looks_[id].isEntrance = kind.form == PlaceForm::Entrance;
        if (const ActivityId activity = findNamed(scenario.activities, kind.activity))
            looks_[id].colour = colourOf(statusOf(activity), scenario).rgb();
    }
}

} // namespace workaday
