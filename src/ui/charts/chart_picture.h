// A chart as a picture for a page or a slide, whatever room it has in the window.
#pragma once

#include "ui/charts/plot_content.h"

#include <QImage>

namespace workaday {

// Both use widgets, so they are for the GUI thread.
QImage chartImage(const PlotContent& content);
/// Its curves are paths and its labels text.
QByteArray chartSvg(const PlotContent& content);

} // namespace workaday
