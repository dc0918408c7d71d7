// What holds still in the cut-away: the floors, units, walls, stairs and shafts. It is painted only on a
// change.
#pragma once

#include "mind/commons.h"
#include "ui/panels/tower/inks.h"
#include "ui/panels/tower/lens.h"

#include <QFont>
#include <QPixmap>

namespace workaday {

struct HeatMap;

enum class Upkeep : std::uint8_t { Sound, RunDown, Vacant };

Upkeep upkeepOf(PlaceId unit, const Commons& commons, const Scenario& scenario);
/// "vacant", "run down", or nothing.
QString wordFor(Upkeep upkeep);

/// All that the backdrop depends on.
struct Backdrop {
    std::shared_ptr<const Section> section;
    Lens lens;
    /// For each unit.
    std::vector<Upkeep> upkeep;
    /// Null unless it shows happiness.
    std::shared_ptr<const HeatMap> overlay;
    QPalette palette;
    QFont font;
    QSize size;
    double pixelRatio = 1;

    bool operator==(const Backdrop&) const = default;
    /// The picture's memory is used again if it has the size.
    void paintOn(QPixmap& picture) const;
};

} // namespace workaday
