// What qml/CityScene.qml draws: the document's moment as meshes, instances, light and a camera.
#pragma once

#include "ui/document/easel.h"
#include "ui/scene/camera/camera_rig.h"
#include "ui/scene/captions.h"
#include "ui/scene/city_layer.h"
#include "ui/scene/overlays/heat_layer.h"
#include "ui/scene/overlays/option_routes.h"
#include "ui/scene/overlays/sketch_layer.h"
#include "ui/scene/people/crowd_layer.h"
#include "ui/scene/speech/bubbles.h"
#include "ui/scene/vehicles/road_layer.h"
#include "ui/scene/vehicles/vehicle_layer.h"

#include <QElapsedTimer>
#include <QQuick3DGeometry>
#include <QTimer>

namespace workaday {

class Playback;
struct Selection;

class Stage : public QObject {
    Q_OBJECT
    Q_PROPERTY(workaday::Lighting* lighting MEMBER lighting_ CONSTANT)
    Q_PROPERTY(workaday::Captions* captions MEMBER captions_ CONSTANT)
    Q_PROPERTY(workaday::Bubbles* bubbles MEMBER bubbles_ CONSTANT)
    Q_PROPERTY(workaday::OptionRoutes* routes MEMBER routes_ CONSTANT)
    Q_PROPERTY(workaday::HeatLayer* heat MEMBER heat_ CONSTANT)
    Q_PROPERTY(workaday::CityLayer* city MEMBER city_ CONSTANT)
    Q_PROPERTY(workaday::CrowdLayer* crowd MEMBER crowd_ CONSTANT)
    Q_PROPERTY(workaday::VehicleLayer* vehicles MEMBER vehicles_ CONSTANT)
    Q_PROPERTY(workaday::RoadLayer* roads MEMBER roads_ CONSTANT)
    Q_PROPERTY(workaday::SketchLayer* overlay MEMBER overlay_ CONSTANT)
    Q_PROPERTY(workaday::SketchLayer* preview MEMBER preview_ CONSTANT)
    /// Of the selected street.
    Q_PROPERTY(workaday::SketchLayer* outline MEMBER outline_ CONSTANT)
    /// Of the document's picked set.
    Q_PROPERTY(workaday::SketchLayer* marks MEMBER marks_ CONSTANT)
    /// In pixels; negative while it is outside the view.
    Q_PROPERTY(QVector2D pointer MEMBER pointer_ NOTIFY pointerMoved)
    Q_PROPERTY(QQuick3DGeometry* sky MEMBER sky_ CONSTANT)
    Q_PROPERTY(float fieldOfView READ fieldOfView CONSTANT)
    Q_PROPERTY(QVector3D eye READ eye NOTIFY frameChanged)
    Q_PROPERTY(QQuaternion rotation READ rotation NOTIFY frameChanged)
    /// From the eye to what it looks at.
    Q_PROPERTY(float focus READ focus NOTIFY frameChanged)
    /// The phase of walking legs and rippling water, in radians.
    Q_PROPERTY(float stride MEMBER stride_ NOTIFY frameChanged)
    /// The x and z of the selected person or vehicle, and the radius of their ring: 0 for nobody.
    Q_PROPERTY(QVector3D ring MEMBER ring_ NOTIFY frameChanged)
    /// The least and greatest x and z of the selected place.
    Q_PROPERTY(QVector4D highlight MEMBER highlight_ NOTIFY frameChanged)
    /// The heights between which it is: all of them, or a unit's floor.
    Q_PROPERTY(QVector2D highlightHeights MEMBER highlightHeights_ NOTIFY frameChanged)
    /// The number of the selected building of a map, whose bounds would take in its neighbours; else −1.
    Q_PROPERTY(float chosenBuilding MEMBER chosenBuilding_ NOTIFY frameChanged)
    /// The middle and the radius of the ring on a tower's wall, round the selected person inside: 0 for
    /// nobody.
    Q_PROPERTY(QVector4D halo MEMBER halo_ NOTIFY frameChanged)
    Q_PROPERTY(bool smoothEdges MEMBER smoothEdges_ NOTIFY qualityChanged)
    Q_PROPERTY(bool isBuilding READ isBuilding NOTIFY frameChanged)
public:
    explicit Stage(QObject* parent = nullptr);

    /// Shows the document from now on. It must outlive the stage. This waits for the first city.
    void attach(Document& document);
    void setSmoothEdges(bool isSmooth);

    /// From now on it has the other's camera, which must outlive it and be of the same size.
    void shareCameraOf(Stage& leader);
    bool sharesCamera() const { return leader_ != nullptr; }
    /// Changes the camera, and draws until it has come to rest.
    void moveCamera(const std::function<void(CameraRig&)>& move);
    /// Ends any glide at once, and makes all the meshes and paths that the view then needs.
    void settleCamera();
    /// Whether the run's city is still being built. Until then the former one is shown, with nobody in it.
    bool isBuilding() const { return isBuilding_; }

    Selection pickAt(QPointF pixel) const;
    /// None over the sky, and while the city is being built.
    std::optional<ViewTool::Pointer> pointAt(QPointF pixel) const;
    /// For the note beside it.
    void setPointer(std::optional<QPointF> pixel);
    const Viewpoint& viewpoint() const { return viewpoint_; }
    const CrowdLayer& crowd() const { return *crowd_; }
    const VehicleLayer& vehicles() const { return *vehicles_; }
    RoadLayer& roads() { return *roads_; }
    Bubbles& bubbles() { return *bubbles_; }
    const CityLayer& city() const { return *city_; }
    const OptionRoutes& routes() const { return *routes_; }
    const Lighting& lighting() const { return *lighting_; }

    static float fieldOfView() { return kFieldOfView; }
    QVector3D eye() const { return viewpoint_.eye(); }
    QQuaternion rotation() const { return viewpoint_.rotation(); }
    float focus() const { return (leader_ ? leader_->camera_ : camera_).distance(); }

signals:
    void frameChanged();
    void qualityChanged();
    void pointerMoved();

private:
    void serve(Easel& easel);
    void adoptRun();
    void adoptRevision();
    CityPlan planForNewCity() const;
    void adoptShapes();
    void setRun(const World* world);
    void populate();
    void draw();
    void drawAfter(double seconds);
    void followSelection();
    void moveEye(double seconds);
    /// The ground that the camera looks at.
    Vec2 middle() const;
    const Playback& leadingPlayback() const;
    void showCity(bool isSettling);
    void showHeat();
    void showRoutes();

    // These are in stage_selection.cpp.
    void unmarkSelection();
    void markSelection();
    // These return where the name goes.
    QVector3D mark(const Figure& selected);
    QVector3D mark(const VehicleFigure& selected);
    QVector3D mark(const Place& selected);
    void outlineStreet();

    Document* document_ = nullptr;
    Stage* leader_ = nullptr;
    /// Of the revision that was last drawn. It keeps the city that the camera and the roads refer to.
    std::shared_ptr<const World> world_;
    bool isBuilding_ = false;
    CameraRig camera_;
    Viewpoint viewpoint_;
    QTimer glideTimer_;
    QElapsedTimer sinceDrawn_;
    Time drawnTime_;

    Lighting* lighting_ = new Lighting(this);
    Captions* captions_ = new Captions(this);
    Bubbles* bubbles_ = new Bubbles(this);
    OptionRoutes* routes_ = new OptionRoutes(this);
    HeatLayer* heat_ = new HeatLayer(this);
    CityLayer* city_ = new CityLayer(*lighting_, this);
    CrowdLayer* crowd_ = new CrowdLayer(this);
    VehicleLayer* vehicles_ = new VehicleLayer(this);
    RoadLayer* roads_ = new RoadLayer(this);
    SketchLayer* overlay_ = new SketchLayer(this);
    SketchLayer* preview_ = new SketchLayer(this);
    SketchLayer* outline_ = new SketchLayer(this);
    SketchLayer* marks_ = new SketchLayer(this);
    bool hadMarks_ = false;
    QVector2D pointer_{-1, -1};
    QQuick3DGeometry* sky_;
    float stride_ = 0;
    QVector3D ring_;
    QVector4D highlight_;
    QVector2D highlightHeights_;
    float chosenBuilding_ = -1;
    QVector4D halo_;
    std::optional<QPointF> nameFoot_;
    bool smoothEdges_ = false;
};

} // namespace workaday
