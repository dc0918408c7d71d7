#include "ui/scene/stage.h"

#include "ui/document/document.h"
#include "ui/document/explainer.h"
#include "ui/scene/picking.h"
#include "ui/scene/prop_mesh.h"
#include "ui/scene/sidestep.h"

#include <numbers>

namespace workaday {
namespace {

/// Beyond the nearest of this many, people are only dots.
constexpr std::size_t kMostFigures = 2000;
constexpr std::chrono::milliseconds kGlideInterval(16);
/// Legs keep time with the ground, up to a rate that the eye can follow.
constexpr double kStridePerMetre = 4;
constexpr double kFastestStride = 15;
/// The shaders' motions all repeat within this.
constexpr double kStrideCycle = 40 * std::numbers::pi;
constexpr QVector4D kNoHighlight(1, 1, -1, -1);

QQuick3DGeometry* makeGeometry(const Mesh& mesh, QObject* owner) {
    auto* geometry = new QQuick3DGeometry;
    geometry->setParent(owner);
    mesh.packed().uploadTo(*geometry);
    return geometry;
}

/// In play, shadows are cast some twenty times a second at most, and not until they have visibly moved.
Duration shadowLagFor(const Playback& playback) {
    if (!playback.isPlaying())
        return {};
    return durationOf(std::clamp(0.04 * playback.speed(), 30.0, 600.0), kSecond);
}

} // namespace

Stage::Stage(QObject* parent)
    : QObject(parent), ground_(makeGeometry({}, this)), river_(makeGeometry({}, this)),
      buildings_(makeGeometry({}, this)), props_(makeGeometry({}, this)),
      figure_(makeGeometry(figureMesh(), this)), dot_(makeGeometry(dotMesh(), this)) {
    glideTimer_.setSingleShot(true);
    glideTimer_.setInterval(kGlideInterval);
    connect(&glideTimer_, &QTimer::timeout, this, &Stage::draw);
    connect(&builder_, &CityBuilder::ready, this, &Stage::adoptCity);
}

void Stage::attach(Document& document) {
    document_ = &document;
    const auto showCaptions = [this] { captions_->show(*document_); };
    connect(&document, &Document::runStarted, this, &Stage::adoptRun);
    connect(&document.playback(), &Playback::advanced, this, &Stage::draw);
    connect(&document.playback(), &Playback::jumped, this, &Stage::draw);
    connect(&document, &Document::scenarioChanged, this, &Stage::draw);
    connect(&document, &Document::selectionChanged, this, [this] { moveCamera([](CameraRig&) {}); });
    connect(&document, &Document::selectionChanged, this, showCaptions);
    connect(&document.playback(), &Playback::stateChanged, this, showCaptions);
    document.rota().add(this, showCaptions);
    const auto showHeat = [this] { heat_->show(document_->heatMap().get()); };
    connect(&document, &Document::heatMapChanged, this, showHeat);
    connect(&document.why(), &Explainer::changed, this, &Stage::showRoutes);
    adoptRun();
    showCaptions();
    showHeat();
    showRoutes();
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
    if (isBuilding())
        adoptCity();
    drawAfter(std::numeric_limits<double>::infinity());
}

Selection Stage::pickAt(QPointF pixel) const {
    return isBuilding() ? Selection{} : pick(pixel, viewpoint_, figures_, world_->city());
}

QVector3D Stage::dotStyle() const {
    const double crowding = smoothStep(2.7, 4.5, std::log10(static_cast<double>(figures_.size() + 1)));
    return {static_cast<float>(std::lerp(3.4, 1.5, crowding)), kDotsFrom, kDotsShowThrough};
}

void Stage::adoptRun() {
    const std::shared_ptr<const World> world = document_->moment().sharedWorld();
    if (world_ && world_->city() == world->city()) {
        builder_.cancel();
        populate();
        return;
    }
    builder_.order(world);
    figures_.clear();
    ring_ = {};
    highlight_ = kNoHighlight;
    placePeople();
    if (world_)
        draw();
    else
        adoptCity();
}

void Stage::adoptCity() {
    CityShapes shapes = builder_.take();
    shapes.ground.uploadTo(*ground_);
    shapes.river.uploadTo(*river_);
    shapes.buildings.uploadTo(*buildings_);
    shapes.props.uploadTo(*props_);
    lighting_->setCity(std::move(shapes.light));
    populate();
}

void Stage::populate() {
    world_ = document_->moment().sharedWorld();
    crowd_.emplace(*world_);
    camera_.setCity(world_->city());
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
    const double walked =
        std::abs(countOf(moment.time() - std::exchange(drawnTime_, moment.time()), kSecond)) *
        moment.world().scenario().people.walkSpeed;
    stride_ = static_cast<float>(
        std::fmod(stride_ + std::min(walked * kStridePerMetre, seconds * kFastestStride), kStrideCycle));

    figures_ = crowd_->arrange(moment);
    if (const Selection& selection = document_->selection(); selection.isFollowing)
        camera_.follow(figures_[selection.person.index()]);
    else
        camera_.stopFollowing();
    moveEye(seconds);

    placePeople();
    markSelection();
    lighting_->show(moment, shadowLagFor((leader_ ? leader_ : this)->document_->playback()));
    emit frameChanged();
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

void Stage::placePeople() {
    // Nearness is measured from a point ahead of the camera, so that few figures are spent behind it.
    const Vec2 middle = groundOf(eye() + rotation() * QVector3D(0, 0, -focus()));
    std::vector<Figure> near = figures_;
    if (near.size() > kMostFigures) {
        std::ranges::nth_element(near, near.begin() + kMostFigures, {}, [&](const Figure& figure) {
            return (figure.position - middle).dot(figure.position - middle);
        });
        near.resize(kMostFigures);
        std::ranges::sort(near, {}, &Figure::person); // a steady order, or the throng would flicker
    }
    stepAside(near, document_->scenario().people.avoidance);
    for (const Figure& figure : near)
        figures_[figure.person.index()] = figure;
    nearPeople_->show(near, document_->moment(), eye());
    allPeople_->show(figures_, document_->moment(), eye());
}

void Stage::showRoutes() {
    const Explainer& why = document_->why();
    routes_->show(why.showsRoutes() ? why.explanation().get() : nullptr);
    routes_->placeTags(viewpoint_, nameFoot_);
}

void Stage::markSelection() {
    const Selection& selection = document_->selection();
    ring_ = {};
    highlight_ = kNoHighlight;
    std::optional<QPointF> label;
    if (selection.person) {
        const Vec2 position = figures_[selection.person.index()].position;
        const QVector3D foot = lift(position, 0);
        const double scale = figureScale((foot - eye()).length());
        ring_ = {foot.x(), foot.z(), static_cast<float>(0.7 * scale)};
        label = viewpoint_.project(lift(position, (kFigureHeight + 0.35) * scale));
    } else if (selection.place) {
        const Place& place = world_->city().places[selection.place];
        const Rect area = place.grounds.grown(kEavesAllowance);
        const QVector3D low = lift(area.at(0, 1), 0);
        const QVector3D high = lift(area.at(1, 0), 0);
        highlight_ = {low.x(), low.z(), high.x(), high.z()};
        const double height = place.building ? world_->city().buildings[place.building].height : 0;
        label = viewpoint_.project(lift(area.centre(), height + kRoofAllowance));
    }
    nameFoot_ = label;
    captions_->move(document_->moment().time(), label);
    routes_->placeTags(viewpoint_, label);
}

} // namespace workaday
