// Paints a connector in the cut-away: a lift's shaft, stairs or an escalator.
#pragma once

#include "ui/panels/tower/inks.h"
#include "ui/panels/tower/lens.h"

class QPainter;

namespace workaday {

void paintShaft(QPainter& painter, const Section::Shaft& shaft, const Section& section, const Lens& lens,
                const Inks& inks);

} // namespace workaday
