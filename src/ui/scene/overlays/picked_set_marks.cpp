#include "ui/scene/overlays/picked_set_marks.h"

#include "ui/document/document.h"
#include "ui/document/picked_set.h"
#include "ui/scene/people/still_figure.h"
#include "ui/scene/space.h"

namespace workaday {
namespace {

/// Of people, and of places. They are made anew for each frame.
constexpr std::size_t kMostMarked = 2000;
/// No activity has this colour by default, and nor has the one selection.
constexpr QRgb kMarkColour = 0xff2bd6;
constexpr double kSidePerDistance = 0.016;
constexpr double kLeastSide = 1.3;

} // namespace

std::shared_ptr<const Sketch> pickedSetMarks(const Document& document, std::span<const Figure> figures,
                                             std::span<const VehicleFigure> vehicles, QVector3D eye) {
    const std::shared_ptr<const PickedSet::Members>& members = document.pickedSet().members();
    if (!members)
        return nullptr;
    const Moment& moment = document.moment();
    const std::span people = std::span(members->people).first(std::min(members->people.size(), kMostMarked));
    const std::span places = std::span(members->places).first(std::min(members->places.size(), kMostMarked));
    const auto sketch = std::make_shared<Sketch>();
    QColor colour(kMarkColour);
    sketch->title = QCoreApplication::translate("PickedSet", "Answers");
    sketch->keys.push_back({people.size() < members->people.size() || places.size() < members->places.size()
                                ? QCoreApplication::translate("PickedSet", "%1, the first %L2")
                                      .arg(members->when)
                                      .arg(kMostMarked)
                                : members->when,
                            colour});
    colour.setAlphaF(0.18F);

    const City& city = moment.world().city();
    for (const PlaceId id : places)
        if (id.index() < city.places.size() && !city.places[id].isGone())
            sketch->boxes.push_back(
                {city.places[id].grounds,
                 city.places[id].building ? city.buildings[city.places[id].building].height : 0, colour});

    std::vector<bool> isMarked(people.size());
    const auto mark = [&](const Figure& figure) {
        const auto found = std::ranges::lower_bound(people, figure.person);
        if (found == people.end() || *found != figure.person || figure.presence == Presence::Away)
            return;
        isMarked[static_cast<std::size_t>(found - people.begin())] = true;
        const double side =
            std::max(kLeastSide, kSidePerDistance * (lift(figure.position, 0) - eye).length());
        sketch->boxes.push_back({Rect::around(figure.position, {side, side}), 0, colour});
    };
    std::ranges::for_each(figures, mark);
    for (const VehicleFigure& vehicle : vehicles)
        if (vehicle.isOnRoad())
            mark(vehicle.driver());
    for (std::size_t index = 0; index < people.size(); ++index)
        if (!isMarked[index] && moment.situationOf(people[index]).isAtPlace())
            mark(stillFigureOf(moment.person(people[index])));
    return sketch;
}

} // namespace workaday
