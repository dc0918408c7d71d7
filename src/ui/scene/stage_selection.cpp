// The part of Stage that marks what is selected: a ring, a halo, a highlight or an outline.
#include "city/lookup.h"
#include "ui/document/document.h"
#include "ui/scene/ground/prop_mesh.h"
#include "ui/scene/overlays/ribbon.h"
#include "ui/scene/stage.h"

namespace workaday {
namespace {

constexpr QVector4D kNoHighlight(1, 1, -1, -1);

std::shared_ptr<const Sketch> outlineOf(const Stretch& stretch, double pavementWidth) {
    const auto sketch = std::make_shared<Sketch>();
    std::vector<Vec2> corners = stretch.line().shifted(stretch.width / 2 + pavementWidth);
    const std::vector<Vec2> left = stretch.line().shifted(-stretch.width / 2 - pavementWidth);
    corners.insert(corners.end(), left.rbegin(), left.rend());
    for (std::size_t side = 0; side < corners.size(); ++side)
        sketch->strokes.push_back(
            {corners[side], corners[(side + 1) % corners.size()], 0.7, QColor(kRibbonOfSelection)});
    return sketch;
}

bool stands(PlaceId place, const City& city) {
    return place.index() < city.places.size() && !city.places[place].isGone();
}

} // namespace

void Stage::unmarkSelection() {
    ring_ = {};
    halo_ = {};
    highlight_ = kNoHighlight;
    chosenBuilding_ = -1;
}

void Stage::markSelection() {
    const Selection& selection = document_->selection();
    unmarkSelection();
    std::optional<QPointF> label;
    if (const std::optional<VehicleFigure>& vehicle = vehicles_->selected())
        label = viewpoint_.project(mark(*vehicle));
    else if (const std::optional<Figure>& selected = crowd_->selected())
        label = viewpoint_.project(mark(*selected));
    else if (selection.place && stands(selection.place, world_->city()))
        label = viewpoint_.project(mark(world_->city().places[selection.place]));
    nameFoot_ = label;
    captions_->move(document_->moment().time(), label);
    routes_->placeTags(viewpoint_, label);
}

QVector3D Stage::mark(const Figure& selected) {
    const QVector3D foot = lift(selected.position, selected.height);
    const double distance = (foot - eye()).length();
    const double scale = figureScale(distance);
    if (selected.presence != Presence::Indoors) {
        ring_ = {foot.x(), foot.z(), static_cast<float>(0.7 * scale)};
        return lift(selected.position, (kFigureHeight + 0.35) * scale);
    }
    const double middle = selected.height + kFigureHeight * scale / 2;
    const double radius = std::max(1.5 * scale, 0.014 * distance);
    halo_ = {lift(selected.position, middle), static_cast<float>(radius)};
    return lift(selected.position, middle + radius);
}

QVector3D Stage::mark(const VehicleFigure& selected) {
    const QVector3D foot = lift(selected.body.centre, selected.ground);
    const double scale = selected.scaleFrom((foot - eye()).length());
    ring_ = {foot.x(), foot.z(), static_cast<float>((selected.body.halfLength + 0.7) * scale)};
    return foot + lift({}, (selected.height() + 0.7) * scale);
}

QVector3D Stage::mark(const Place& selected) {
    const Rect area = selected.grounds.grown(kEavesAllowance);
    const QVector3D low = lift(area.at(0, 1), 0);
    const QVector3D high = lift(area.at(1, 0), 0);
    if (selected.building && !selected.tower && world_->city().atlas)
        chosenBuilding_ = static_cast<float>(selected.building.index());
    else
        highlight_ = {low.x(), low.z(), high.x(), high.z()};
    if (selected.tower) {
        const auto floorHeight = static_cast<float>(world_->designOf(selected.tower).floorHeight);
        highlightHeights_ =
            QVector2D(0, floorHeight) + QVector2D(1, 1) * floorHeight * static_cast<float>(selected.floor);
        return lift(area.nearestTo(groundOf(eye())), highlightHeights_.y());
    }
    highlightHeights_ = {-1, std::numeric_limits<float>::max()};
    const double height = selected.building ? world_->city().buildings[selected.building].height : 0;
    return lift(area.centre(), height + kRoofAllowance);
}

void Stage::outlineStreet() {
    const City& city = document_->moment().world().city();
    const std::optional<Vec2> point = document_->selection().street;
    const std::optional<Stretch> stretch = point ? stretchAt(city, *point) : std::nullopt;
    if (stretch || outline_->isShown())
        outline_->show(stretch ? outlineOf(*stretch, city.pavementWidth) : nullptr);
}

} // namespace workaday
