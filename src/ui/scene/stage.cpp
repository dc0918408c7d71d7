#include "ui/scene/stage.h"

#include "city/lookup.h"
#include "ui/document/document.h"
#include "ui/document/explainer.h"
#include "ui/document/picked_set.h"
#include "ui/scene/overlays/picked_set_marks.h"
#include "ui/scene/picking.h"

#include <numbers>

namespace workaday {
namespace {

constexpr std::chrono::milliseconds kGlideInterval(16);
/// Legs keep time with the ground, up to a rate that the eye can follow.
constexpr double kStridePerMetre = 4;
constexpr double kFastestStride = 15;
/// The shaders' motions all repeat within this.
constexpr double kStrideCycle = 40 * std::numbers::pi;

/// A box round the camera, for sky.vert.
Mesh skyMesh() {
    Mesh mesh;
    mesh.addBox({{-1, -1}, {1, 1}}, -1, 1, {});
    mesh.addFloor({{-1, -1}, {1, 1}}, -1, {});
    return mesh;
}

/// In play, shadows are cast some twenty times a second at most, and not until they have visibly moved.
Duration shadowLagFor(const Playback& playback) {
    if (!playback.isPlaying())
        return {};
    return durationOf(std::clamp(0.04 * playback.speed(), 30.0, 600.0), kSecond);
}

} // namespace

Stage::Stage(QObject* parent) : QObject(parent), sky_(makeGeometry(skyMesh(), this)) {
    glideTimer_.setSingleShot(true);
    glideTimer_.setInterval(kGlideInterval);
    connect(&glideTimer_, &QTimer::timeout, this, &Stage::draw);
    connect(city_, &CityLayer::changed, this, &Stage::adoptShapes);
}

void Stage::attach(Document& document) {
    document_ = &document;
    connect(city_, &CityLayer::failed, &document, &Document::warned);
    for (const SketchLayer* layer : {overlay_, preview_})
        connect(layer, &SketchLayer::failed, &document, &Document::warned);
    const auto showCaptions = [this] { captions_->show(*document_); };
    connect(&document, &Document::runStarted, this, &Stage::adoptRun);
    connect(&document.playback(), &Playback::advanced, this, &Stage::draw);
    connect(&document.playback(), &Playback::jumped, this, &Stage::draw);
    connect(&document, &Document::scenarioChanged, this, &Stage::draw);
    connect(bubbles_, &Bubbles::wantedChanged, this, &Stage::draw);
    connect(&document, &Document::selectionChanged, this, [this] { moveCamera([](CameraRig&) {}); });
    connect(&document, &Document::selectionChanged, this, showCaptions);
    connect(&document.playback(), &Playback::stateChanged, this, showCaptions);
    document.rota().add(this, showCaptions);
    connect(&document, &Document::selectionChanged, this, &Stage::outlineStreet);
    connect(&document.pickedSet(), &PickedSet::changed, this, [this] { moveCamera([](CameraRig&) {}); });
    connect(&document, &Document::heatMapChanged, this, &Stage::showHeat);
    connect(&document.why(), &Explainer::changed, this, &Stage::showRoutes);
    adoptRun();
    showCaptions();
    showHeat();
    showRoutes();
    serve(document.easel());
}

void Stage::serve(Easel& easel) {
    const auto showSketch = [this, &easel](Easel::Layer layer) {
        (layer == Easel::Layer::Overlay ? overlay_ : preview_)->show(easel.sketch(layer));
    };
    connect(&easel, &Easel::sketchChanged, this, showSketch);
    showSketch(Easel::Layer::Overlay);
    showSketch(Easel::Layer::Preview);
    connect(&easel, &Easel::sightWanted, this, [this](Vec2 point) {
        if (document_->selection().isFollowing)
            document_->release();
        moveCamera([&](CameraRig& camera) { camera.lookAt(point); });
    });
}

void Stage::setSmoothEdges(bool isSmooth) {
    smoothEdges_ = isSmooth;
    emit qualityChanged();
}

void Stage::shareCameraOf(Stage& leader) {
    leader_ = &leader;
    const auto shareQuality = [this] { setSmoothEdges(leader_->smoothEdges_); };
    connect(&leader, &Stage::qualityChanged, this, shareQuality);
    shareQuality();
    const auto shareLanes = [this] { roads_->setWantsLanes(leader_->roads_->wantsLanes()); };
    connect(leader.roads_, &RoadLayer::changed, this, shareLanes);
    shareLanes();
    connect(leader.bubbles_, &Bubbles::wantedChanged, bubbles_, &Bubbles::setWanted);
    bubbles_->setWanted(leader.bubbles_->isWanted());
    // In play its own document moves it on, just after the leader's has.
    connect(&leader, &Stage::frameChanged, this, [this] {
        if (!leader_->document_->playback().isPlaying())
            draw();
    });
    draw();
}

void Stage::moveCamera(const std::function<void(CameraRig&)>& move) {
    if (leader_)
        return leader_->moveCamera(move);
    move(camera_);
    if (!glideTimer_.isActive() && !document_->playback().isPlaying()) {
        sinceDrawn_.start();
        glideTimer_.start();
    }
}

void Stage::settleCamera() {
    if (isBuilding_) {
        city_->show(document_->moment().sharedWorld(), planForNewCity());
        populate();
    }
    overlay_->settle();
    preview_->settle();
    drawAfter(std::numeric_limits<double>::infinity());
}

Selection Stage::pickAt(QPointF pixel) const {
    if (const PersonId speaker = bubbles_->speakerAt(pixel))
        return Selection::following(speaker);
    // An overlay is about streets, and on a busy one every pixel is near someone.
    constexpr double kSlackInPixels = 4;
    if (const std::optional<ViewTool::Pointer> pointer = pointAt(pixel);
        pointer && document_->easel().sketch(Easel::Layer::Overlay)) {
        const City& city = world_->city();
        const double slack = pointer->place ? -city.pavementWidth : kSlackInPixels * pointer->metresPerPixel;
        if (const std::optional<Stretch> stretch = stretchAt(city, pointer->ground, slack))
            return {.street = city.atlas ? stretch->nearestTo(pointer->ground)
                                         : stretch->ground().nearestTo(pointer->ground)};
    }
    return isBuilding() ? Selection{}
                        : pick(pixel, viewpoint_, crowd_->figures(), *world_, vehicles_->figures());
}

std::optional<ViewTool::Pointer> Stage::pointAt(QPointF pixel) const {
    const Ray ray = viewpoint_.rayThrough(pixel);
    const std::optional<float> distance = ray.distanceToGround();
    if (isBuilding() || !distance || groundOf(ray.at(*distance)).length() > horizonRadius(world_->city()))
        return std::nullopt;
    return ViewTool::Pointer{.ground = groundOf(ray.at(*distance)),
                             .place = placeOn(ray, document_->moment().world()),
                             .metresPerPixel = viewpoint_.metresPerPixel(*distance)};
}

void Stage::setPointer(std::optional<QPointF> pixel) {
    pointer_ = QVector2D(pixel.value_or(QPointF(-1, -1)));
    emit pointerMoved();
}

void Stage::adoptRun() {
    bubbles_->forget();
    const std::shared_ptr<const World> world = document_->moment().sharedWorld();
    if (!world_)
        city_->show(world, planForNewCity());
    if (city_->shows(*world))
        return populate();
    isBuilding_ = true;
    city_->order(world, planForNewCity());
    setRun(nullptr);
    unmarkSelection();
    draw();
}

/// The crowd keeps up by itself, and the meshes follow in showCity.
void Stage::adoptRevision() {
    world_ = document_->moment().sharedWorld();
    camera_.setRevision(world_->city());
    vehicles_->setRun(world_.get());
    roads_->setRun(world_.get());
    outlineStreet();
    showHeat();
}

CityPlan Stage::planForNewCity() const {
    const City& city = document_->moment().world().city();
    CameraRig camera = camera_;
    camera.setCity(city);
    return planCity(city, camera.viewpoint().eye(), {});
}

void Stage::adoptShapes() {
    if (isBuilding_)
        populate();
    else
        draw();
}

void Stage::setRun(const World* world) {
    crowd_->setRun(world);
    vehicles_->setRun(world);
    roads_->setRun(world);
}

void Stage::populate() {
    isBuilding_ = false;
    // The camera reads its former city as it takes the new one.
    const std::shared_ptr<const World> former = std::exchange(world_, document_->moment().sharedWorld());
    camera_.setCity(world_->city());
    setRun(world_.get());
    outlineStreet();
    sinceDrawn_.start();
    draw();
}

void Stage::draw() {
    drawAfter(static_cast<double>(sinceDrawn_.nsecsElapsed()) * 1e-9);
}

void Stage::drawAfter(double seconds) {
    sinceDrawn_.start();
    const Moment& moment = document_->moment();
    if (isBuilding()) {
        // The moment is of another city than the meshes, so only the camera and the clock move.
        camera_.stopFollowing();
        moveEye(seconds);
        captions_->move(moment.time(), std::nullopt);
        emit frameChanged();
        return;
    }
    if (moment.world().cities().now != world_->cities().now)
        adoptRevision();
    const double walked =
        std::abs(countOf(moment.time() - std::exchange(drawnTime_, moment.time()), kSecond)) *
        moment.world().scenario().people.walkSpeed;
    stride_ = static_cast<float>(
        std::fmod(stride_ + std::min(walked * kStridePerMetre, seconds * kFastestStride), kStrideCycle));

    followSelection();
    moveEye(seconds);

    using enum CrowdLayer::Pace;
    const bool isPlaying = leadingPlayback().isPlaying();
    crowd_->show(*document_, {eye(), middle(),
                              std::isinf(seconds) ? Settling
                              : isPlaying         ? Playing
                                                  : Paused});
    if (crowd_->isWaiting() && !isPlaying)
        glideTimer_.start();
    vehicles_->show(*document_, eye(), middle());
    roads_->show(*document_, vehicles_->selected(), eye());
    if (const bool hasMarks = document_->pickedSet().members() != nullptr;
        std::exchange(hadMarks_, hasMarks) || hasMarks)
        marks_->show(pickedSetMarks(*document_, crowd_->figures(), vehicles_->figures(), eye()));
    markSelection();
    bubbles_->show(*document_, *this, nameFoot_);
    showCity(std::isinf(seconds));
    emit frameChanged();
}

void Stage::followSelection() {
    std::optional<Figure> selected = crowd_->follow(*document_);
    vehicles_->follow(*document_);
    if (const std::optional<VehicleFigure>& vehicle = vehicles_->selected())
        selected = vehicle->driver();
    if (selected && document_->selection().isFollowing)
        camera_.follow(*selected);
    else
        camera_.stopFollowing();
}

void Stage::moveEye(double seconds) {
    if (leader_) {
        viewpoint_ = leader_->viewpoint_;
        return;
    }
    if (camera_.advance(seconds) && !document_->playback().isPlaying())
        glideTimer_.start();
    viewpoint_ = camera_.viewpoint();
}

Vec2 Stage::middle() const {
    return groundOf(eye() + rotation() * QVector3D(0, 0, -focus()));
}

const Playback& Stage::leadingPlayback() const {
    return (leader_ ? leader_ : this)->document_->playback();
}

void Stage::showCity(bool isSettling) {
    FrameLedger& ledger = document_->playback().ledger();
    ledger.charge(FramePart::City, [&] {
        const CityPlan plan = planCity(world_->city(), eye(), middle());
        if (isSettling)
            city_->show(world_, plan);
        else
            city_->order(world_, plan);
        lighting_->show(document_->playback().shown(), shadowLagFor(leadingPlayback()));
    });
    ledger.meshBytes = city_->bytes();
    captions_->showCreditOf(city_->revision());
}

void Stage::showHeat() {
    heat_->show(document_->heatMap().get(), document_->moment().world().city());
}

void Stage::showRoutes() {
    const Explainer& why = document_->why();
    routes_->show(why.showsRoutes() ? why.explanation().get() : nullptr);
    routes_->placeTags(viewpoint_, nameFoot_);
}

} // namespace workaday
