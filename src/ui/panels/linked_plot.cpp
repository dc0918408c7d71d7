#include "ui/panels/linked_plot.h"

#include "ui/document/document.h"

namespace workaday {

Plot* makeLinkedPlot(Document& document, const char* name) {
    auto* plot = new Plot;
    plot->setObjectName(name);
    QObject::connect(plot, &Plot::clicked, &document, [&document](const Reading& reading) {
        if (reading.person || reading.place)
            document.select({.person = reading.person, .place = reading.place});
        if (reading.time)
            document.playback().seek(*reading.time);
    });
    // What it shows must not lead into another run's people.
    QObject::connect(&document, &Document::runStarted, plot, [plot] { plot->setContent({}); });
    return plot;
}

} // namespace workaday
