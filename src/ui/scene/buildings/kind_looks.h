// What the meshes need to know of each kind of place, and the city does not hold.
#pragma once

#include "scenario/scenario.h"

#include <QRgb>

namespace workaday {

struct KindLook {
    /// Of its activity.
    QRgb colour = 0xc9412f;
    /// How many earlier kinds have its form, so that shapes can tell them apart as well as colours.
    int rank = 0;
    bool isEntrance = false;

    bool operator==(const KindLook&) const = default;
};

class KindLooks {
public:
    KindLooks() = default;
    /// Only the forms of a fair have a look, so no other colour's change makes a mesh stale.
    explicit KindLooks(const Scenario& scenario);

    KindLook of(PlaceKindId kind) const { return kind.index() < looks_.size() ? looks_[kind] : KindLook(); }
    bool operator==(const KindLooks&) const = default;

private:
    IdVector<PlaceKindId, KindLook> looks_;
};

/// Stalls, rides, stages and toilets, whose visitors stay in the open.
constexpr bool isAttraction(PlaceForm form) {
    return form == PlaceForm::Stall || form == PlaceForm::Ride || form == PlaceForm::Stage ||
           form == PlaceForm::Toilets;
}

} // namespace workaday
