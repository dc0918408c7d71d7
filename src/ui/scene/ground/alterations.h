// How an edited city's ground and scenery differ from the generated one's. All the rest stays as it was.
#pragma once

#include "ui/scene/buildings/kind_looks.h"
#include "ui/scene/ground/resurfacing.h"
#include "ui/scene/ground/scenery.h"

namespace workaday {

class Alterations {
public:
    Alterations(const City& site, const City& now, const KindLooks& looks = {});

    const Resurfacing& resurfacing() const { return resurfacing_; }
    const std::vector<Patch>& footpaths() const { return footpaths_; }
    /// The grounds of open-air places that were not generated so.
    const std::vector<Rect>& newParks() const { return newParks_; }
    /// Where generated buildings stood.
    const std::vector<Rect>& bareGround() const { return bareGround_; }
    /// A block that has lost its park is a meadow.
    Cover coverOf(const Block& block) const;

    /// Of the generated scenery what is in nothing's way, with that of new streets and parks; but only what
    /// stands on the points that pass.
    Scenery sceneryWhere(const Scenery& generated, const std::function<bool(Vec2)>& passes) const;

private:
    void notePlace(PlaceId id, const City& site, const City& now, const KindLooks& looks);
    void lightStreet(const Patch& street);
    bool isOnFootpath(Vec2 point, double radius) const;

    Resurfacing resurfacing_;
    std::vector<Patch> footpaths_;
    /// Where a map has lost a street, and so its lamps.
    std::vector<Patch> unlit_;
    std::vector<Rect> newParks_;
    std::vector<Rect> lostParks_;
    std::vector<Rect> bareGround_;
    /// Nothing that was generated may stand in these.
    std::vector<Rect> taken_;
    Scenery added_;
};

} // namespace workaday
