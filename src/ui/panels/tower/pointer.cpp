#include "ui/panels/tower/pointer.h"

#include "ui/document/document.h"
#include "ui/document/heat_map.h"
#include "ui/panels/tower/backdrop.h"
#include "ui/panels/tower/bustle_painter.h"

#include <QLocale>

namespace workaday {

Selection Pointer::pick() const {
    const PersonId found = person();
    return found ? Selection::following(found) : Selection{.place = unit()};
}

PersonId Pointer::person() const {
    PersonId nearest;
    double toBeat = std::numeric_limits<double>::infinity();
    for (const Occupant& occupant : bustle_.people) {
        const QRectF box = boxOf(occupant, lens_);
        // Any further, and a full unit could not be picked.
        if (const double distance = (box.center() - pixel_).manhattanLength();
            distance <= toBeat && box.adjusted(-1.5, -0.5, 1.5, 0.5).contains(pixel_)) {
            nearest = occupant.person;
            toBeat = distance;
        }
    }
    return nearest;
}

PlaceId Pointer::unit() const {
    const QPointF point = lens_.pointAt(pixel_);
    return lens_.area.contains(pixel_) ? section_.unitAt(static_cast<int>(std::floor(point.y())), point.x())
                                       : PlaceId();
}

QString Pointer::describe(const Document& document) const {
    const Moment& moment = document.moment();
    if (const PersonId id = person())
        return QString::fromStdString(moment.person(id).name()) + '\n' +
               document.wording()->describe(moment.person(id));
    const QPointF point = lens_.pointAt(pixel_);
    if (const Section::Shaft* shaft = section_.shaftAt(static_cast<int>(std::floor(point.y())), point.x()))
        return describe(*shaft, *moment.people().commons());
    const PlaceId place = unit();
    return place ? describe(place, document) : QString();
}

QString Pointer::describe(PlaceId unit, const Document& document) {
    const Commons& commons = *document.moment().people().commons();
    const std::size_t inLine = commons.places[unit].line.size();
    QStringList lines{document.wording()->titleWithFateOf(unit),
                      tr("%1: %2 there, %3 in line")
                          .arg(document.wording()->kindOf(unit),
                               QLocale().toString(document.attendance().at(unit).size() - inLine),
                               QLocale().toString(inLine)),
                      wordFor(upkeepOf(unit, commons, document.moment().world().scenario()))};
    if (const HeatMap* overlay = document.heatMap().get(); overlay && overlay->showsMoods())
        lines << overlay->moodAt(unit).inWords();
    lines.removeAll(QString());
    return lines.join('\n');
}

QString Pointer::describe(const Section::Shaft& shaft, const Commons& commons) const {
    const Connector& connector = *shaft.connector;
    const Extent served = floorsOf(connector.levels, section_.design());
    QStringList lines{QString::fromStdString(connector.name),
                      tr("Floors %1 to %2").arg(served.first).arg(served.end - 1)};
    if (connector.isLift()) {
        const Bank& bank = commons.banks[bankOf(section_.tower(), shaft.id, section_.world().scenario())];
        lines << tr("Lobby on floor %1").arg(connector.lobby)
              << tr("Cars: %1, for %2 each").arg(connector.cars).arg(connector.capacity)
              << tr("Waiting: %L1").arg(bank.waiting.size());
    }
    if (!connector.isOpen)
        lines << tr("Closed");
    return lines.join('\n');
}

} // namespace workaday
