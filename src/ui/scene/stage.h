// What qml/CityScene.qml draws: the document's moment as meshes, instances, light and a camera.
#pragma once

#include "ui/scene/camera_rig.h"
#include "ui/scene/captions.h"
#include "ui/scene/city_builder.h"
#include "ui/scene/figure_table.h"
#include "ui/scene/heat_layer.h"
#include "ui/scene/option_routes.h"

#include <QElapsedTimer>
#include <QQuick3DGeometry>
#include <QTimer>

namespace workaday {

struct Selection;

class Stage : public QObject {
    Q_OBJECT
    Q_PROPERTY(workaday::Lighting* lighting MEMBER lighting_ CONSTANT)
    Q_PROPERTY(workaday::Captions* captions MEMBER captions_ CONSTANT)
    Q_PROPERTY(workaday::OptionRoutes* routes MEMBER routes_ CONSTANT)
    Q_PROPERTY(workaday::HeatLayer* heat MEMBER heat_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* ground MEMBER ground_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* river MEMBER river_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* buildings MEMBER buildings_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* props MEMBER props_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* figure MEMBER figure_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* dot MEMBER dot_ CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* nearPeople READ nearPeople CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* allPeople READ allPeople CONSTANT)
    Q_PROPERTY(float fieldOfView READ fieldOfView CONSTANT)
    Q_PROPERTY(QVector3D eye READ eye NOTIFY frameChanged)
    Q_PROPERTY(QQuaternion rotation READ rotation NOTIFY frameChanged)
    /// From the eye to what it looks at.
    Q_PROPERTY(float focus READ focus NOTIFY frameChanged)
    /// The phase of walking legs and rippling water, in radians.
    Q_PROPERTY(float stride MEMBER stride_ NOTIFY frameChanged)
    /// A dot's radius in pixels, the distance from which dots show, and the depth that they show through.
    Q_PROPERTY(QVector3D dotStyle READ dotStyle NOTIFY frameChanged)
    /// The x and z of the selected person, and the radius of their ring: 0 for nobody.
    Q_PROPERTY(QVector3D ring MEMBER ring_ NOTIFY frameChanged)
    /// The least and greatest x and z of the selected place.
    Q_PROPERTY(QVector4D highlight MEMBER highlight_ NOTIFY frameChanged)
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
    /// Ends any glide at once, having waited for a city that is being built.
    void settleCamera();
    /// Whether the run's city is still being built. Until then the former one is shown, with nobody in it.
    bool isBuilding() const { return builder_.hasOrder(); }

    Selection pickAt(QPointF pixel) const;
    const Viewpoint& viewpoint() const { return viewpoint_; }
    /// Everyone, as last drawn.
    std::span<const Figure> figures() const { return figures_; }
    const OptionRoutes& routes() const { return *routes_; }
    const Lighting& lighting() const { return *lighting_; }

    QQuick3DInstancing* nearPeople() const { return nearPeople_; }
    QQuick3DInstancing* allPeople() const { return allPeople_; }
    static float fieldOfView() { return kFieldOfView; }
    QVector3D eye() const { return viewpoint_.eye(); }
    QQuaternion rotation() const { return viewpoint_.rotation(); }
    float focus() const { return (leader_ ? leader_->camera_ : camera_).distance(); }
    QVector3D dotStyle() const;

signals:
    void frameChanged();
    void qualityChanged();

private:
    void adoptRun();
    void adoptCity();
    void populate();
    void draw();
    void drawAfter(double seconds);
    void moveEye(double seconds);
    void placePeople();
    void markSelection();
    void showRoutes();

    Document* document_ = nullptr;
    Stage* leader_ = nullptr;
    /// Keeps the city that the meshes and the camera refer to.
    std::shared_ptr<const World> world_;
    CityBuilder builder_;
    std::optional<Crowd> crowd_;
    std::vector<Figure> figures_;
    CameraRig camera_;
    Viewpoint viewpoint_;
    QTimer glideTimer_;
    QElapsedTimer sinceDrawn_;
    Time drawnTime_;

    Lighting* lighting_ = new Lighting(this);
    Captions* captions_ = new Captions(this);
    OptionRoutes* routes_ = new OptionRoutes(this);
    HeatLayer* heat_ = new HeatLayer(this);
    QQuick3DGeometry* ground_;
    QQuick3DGeometry* river_;
    QQuick3DGeometry* buildings_;
    QQuick3DGeometry* props_;
    QQuick3DGeometry* figure_;
    QQuick3DGeometry* dot_;
    FigureTable* nearPeople_ = new FigureTable(this);
    FigureTable* allPeople_ = new FigureTable(this);
    float stride_ = 0;
    QVector3D ring_;
    QVector4D highlight_;
    std::optional<QPointF> nameFoot_;
    bool smoothEdges_ = false;
};

} // namespace workaday
