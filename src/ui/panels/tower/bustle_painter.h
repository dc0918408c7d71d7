// Paints what moves in the cut-away: people, lift cars, and the lengths of lines.
#pragma once

#include "record/status.h"
#include "ui/panels/tower/inks.h"
#include "ui/panels/tower/lens.h"
#include "ui/panels/tower/occupants.h"

#include <QPixmap>

#include <map>

namespace workaday {

/// The pixels that someone covers; for a rider, their car's middle.
QRectF boxOf(const Occupant& occupant, const Lens& lens);

class BustlePainter {
public:
    /// Without `showsStayers`, only those on their way or in a line are painted.
    void paint(QPainter& painter, const Bustle& bustle, const World& world, const Lens& lens,
               const Inks& inks, bool showsStayers);

private:
    /// What the sprites were painted for.
    struct Style {
        PerStatus<QColor> colours;
        int height = 0;
        double pixelRatio = 0;
        bool isDark = false;

        bool operator==(const Style&) const = default;
    };

    void paintPerson(QPainter& painter, const Occupant& occupant, const Lens& lens);
    void paintCabin(QPainter& painter, const Bustle::Cabin& cabin, const Bustle& bustle, const Lens& lens,
                    const Inks& inks) const;

    Style style_;
    std::map<std::tuple<StatusId, Pose, bool>, QPixmap> sprites_;
};

} // namespace workaday
