#include "ui/panels/build/edit_sketch.h"

#include "city/atlas.h"
#include "city/lookup.h"
#include "citygen/lots.h"
#include "citygen/works/street_drawing.h"

namespace workaday {
namespace {

using enum CityEdit::Action;

// In metres.
constexpr double kMargin = 0.4;
constexpr double kPathWidth = 3;
constexpr double kWallWidth = 1.6;
constexpr double kMarkWidth = 14;
constexpr double kBetweenArrows = 12;
/// A dark edge sets a street off from an overlay of like colours.
constexpr double kCasing = 1.5;
constexpr QRgb kCasingInk = 0xDC101820;

void addArea(Sketch& sketch, const Rect& area, QColor colour) {
    const std::array corners{area.at(0, 0), area.at(1, 0), area.at(1, 1), area.at(0, 1)};
    const double width = std::clamp(area.size().length() / 100, 0.5, 4.0);
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        sketch.strokes.push_back(
            {corners[corner], corners[(corner + 1) % corners.size()], width, colour.rgb()});
    colour.setAlpha(colour.alpha() / 3);
    sketch.boxes.push_back({area, 0, colour});
}

void addLine(Sketch& sketch, const std::vector<Vec2>& points, double width, const QColor& colour) {
    for (std::size_t next = 1; next < points.size(); ++next)
        sketch.strokes.push_back({points[next - 1], points[next], width, colour});
}

void addArrows(Sketch& sketch, const Polyline& line, double width, bool isBackward) {
    const int count = std::max(1, static_cast<int>(line.length() / kBetweenArrows));
    for (int arrow = 0; arrow < count; ++arrow) {
        const double along = line.length() * (arrow + 0.5) / count;
        const Vec2 tip = line.pointAt(along);
        const Vec2 back = line.directionAt(along) * (isBackward ? 0.4 : -0.4) * width;
        for (const Vec2 aside : {back.turnedRight(), -back.turnedRight()})
            sketch.strokes.push_back({tip, tip + back + aside, width / 6, Qt::white});
    }
}

/// Returns whether there is a street there.
bool addOnStreet(Sketch& sketch, const CityEdit& edit, const City& city, const QColor& colour) {
    const Vec2 at = centreOf(edit);
    const std::optional<Stretch> stretch = stretchAt(city, at);
    if (!stretch)
        return false;
    const double width = stretch->width + 2 * city.pavementWidth;
    const Polyline line = stretch->line();
    const Vec2 onward = line.directionAt(line.alongOf(at));
    if (edit.action == Crossing || edit.action == RemoveCrossing) {
        const Vec2 across = onward.turnedRight() * (width / 2);
        sketch.strokes.push_back({at - across, at + across, kPathWidth, colour});
        return true;
    }
    const bool takesPavements = edit.action == RemoveStreet || edit.action == CloseStreet;
    const double band = takesPavements ? width : stretch->width;
    for (const double side : {1, -1})
        addLine(sketch, line.shifted(side * (band + kCasing) / 2), kCasing, QColor::fromRgba(kCasingInk));
    addLine(sketch, line.points(), band, colour);
    if (edit.action == OneWay)
        addArrows(sketch, line, stretch->width, onward.dot(edit.to.value_or(at) - at) < 0);
    return true;
}

double heightOf(const CityEdit& edit, const Scenario& scenario) {
    const PlaceKindId id = findNamed(scenario.placeKinds, edit.into.empty() ? edit.kind : edit.into);
    if (!id)
        return 0;
    const PlaceKind& kind = scenario.placeKinds[id];
    return isBuilding(kind.form) ? edit.height.value_or((kind.height.from + kind.height.to) / 2) : 0;
}

} // namespace

Vec2 centreOf(const CityEdit& edit) {
    return edit.from && edit.to ? lerp(*edit.from, *edit.to, 0.5) : edit.at.value_or(Vec2());
}

Sketch::Box boxOf(const City& city, PlaceId place, QRgb ink) {
    const BuildingId building = city.places[place].building;
    return {city.places[place].grounds.grown(kMargin),
            (building ? city.buildings[building].height : 0) + kMargin, QColor::fromRgba(ink)};
}

void addPlace(Sketch& sketch, const City& city, PlaceId place, QRgb ink) {
    const BuildingId building = city.places[place].building;
    const Structure* structure = building ? structureOf(city, building) : nullptr;
    if (!structure)
        return sketch.boxes.push_back(boxOf(city, place, ink));
    for (const Polygon& part : structure->footprint)
        forEachSide(part, [&](Vec2 a, Vec2 b) { sketch.strokes.push_back({a, b, kWallWidth, QColor(ink)}); });
}

Sketch::Box dotAt(Vec2 point, double width) {
    return {Rect::around(point, {width, width}), 0, QColor::fromRgba(kGainInk)};
}

QRgb inkOf(const CityEdit& edit) {
    const bool isLoss = edit.action == Clear || edit.action == Demolish || edit.action == NoSignals ||
                        (edit.action >= RemoveStreet && edit.action <= CloseFootpath);
    return isLoss ? kLossInk : kGainInk;
}

void addToSketch(Sketch& sketch, const CityEdit& edit, const World& world, QRgb ink) {
    const QColor colour = QColor::fromRgba(ink);
    const City& city = world.city();
    const Vec2 at = centreOf(edit);
    if (edit.from && edit.to) {
        const Rect area = Rect::spanning(*edit.from, *edit.to);
        if (edit.action == DrawStreet || edit.action == DrawFootpath) {
            const double street = newStreetWidthOf(world.scenario()) + 2 * city.pavementWidth;
            sketch.strokes.push_back(
                {*edit.from, *edit.to, edit.action == DrawStreet ? street : kPathWidth, colour});
            return;
        }
        addArea(sketch, area, colour);
        if (edit.action == CityEdit::Action::Build || edit.action == Change)
            sketch.boxes.push_back({area, heightOf(edit, world.scenario()), colour});
        return;
    }
    if (edit.action == Demolish || edit.action == Change) {
        if (const PlaceId place = placeAt(city, at))
            return addPlace(sketch, city, place, ink);
    } else if (edit.action == RemoveFootpath || edit.action == CloseFootpath) {
        if (const std::optional<Footpath> path = pathNear(city, at, kPathWidth))
            return addLine(sketch, path->points, std::max(path->width, kPathWidth), colour);
    } else if (edit.action != Signals && edit.action != NoSignals &&
               addOnStreet(sketch, edit, city, colour)) {
        return;
    }
    addArea(sketch, Rect::around(at, {kMarkWidth, kMarkWidth}), colour);
}

} // namespace workaday
