// One colour for each activity, the same in the view, the table and the charts.
#pragma once

#include "mind/cause.h"
#include "record/status.h"

#include <QColor>

#include <span>

namespace workaday {

class Model;

QColor colourOf(StatusId status, const Scenario& scenario);
QColor colourOf(StatusId status, const World& world);

/// A need has the colour of the activity that relieves it; darker, if an earlier need has that too.
QColor colourOf(NeedId need, const Model& model);
QColor colourOf(NeedId need, const World& world);

/// Of a cause of unhappiness; with none, of happiness itself.
QColor colourOf(Cause cause);

/// On a scale from 0 to 1 that goes evenly through two or more colours.
QColor colourAlong(std::span<const QRgb> ramp, double position);

} // namespace workaday
