// What the scene's materials read of the light: the time of day's colours, shadows, lamps and lit windows.
#pragma once

#include "ui/scene/light/daylight.h"
#include "ui/scene/light/shadow_field.h"

#include <QImage>
#include <QQuick3DTextureData>

namespace workaday {

struct CountedMoment;

/// What a city's light needs that no hour changes. It is slow to make, and any thread can make it.
struct CityLight {
    /// For a square part of it, with the scenery there. An edited map needs its site as well.
    CityLight(const City& city, const Rect& square, const Scenery& scenery, const City* site = nullptr);

    Rect area;
    double horizon;
    std::vector<Mass> masses;
    ShadowField shadowField;
    QImage ambience;
};

class Lighting : public QObject {
    Q_OBJECT
    Q_PROPERTY(QVector3D toSun READ toSun NOTIFY changed)
    Q_PROPERTY(QVector3D toLight READ toLight NOTIFY changed)
    Q_PROPERTY(QVector3D lightColour READ lightColour NOTIFY changed)
    Q_PROPERTY(QVector3D ambient READ ambient NOTIFY changed)
    Q_PROPERTY(QVector3D zenith READ zenith NOTIFY changed)
    Q_PROPERTY(QVector3D horizon READ horizon NOTIFY changed)
    Q_PROPERTY(QVector3D glow READ glow NOTIFY changed)
    Q_PROPERTY(float night READ night NOTIFY changed)
    Q_PROPERTY(QVector3D toShadowColumn MEMBER toShadowColumn_ NOTIFY changed)
    Q_PROPERTY(QVector3D toShadowRow MEMBER toShadowRow_ NOTIFY changed)
    /// The x and z of the middle of the square that the shadow and ambience maps cover, and half its side.
    Q_PROPERTY(QVector3D mapArea MEMBER mapArea_ NOTIFY changed)
    Q_PROPERTY(float horizonRadius MEMBER horizonRadius_ NOTIFY changed)
    Q_PROPERTY(QQuick3DTextureData* shadowMap MEMBER shadowMap_ CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* ambienceMap MEMBER ambienceMap_ CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* windowMap MEMBER windowMap_ CONSTANT)
public:
    explicit Lighting(QObject* parent);

    void setCity(CityLight light);
    /// Shadows are left as they are until they would be more than `lag` out of date. With any lag, a large
    /// city's windows are lit a part at a time.
    void show(const CountedMoment& shown, Duration lag = {});

    /// The share of a building's windows that are lit.
    double litShareOf(BuildingId building) const;

    QVector3D toSun() const { return daylight_.toSun; }
    QVector3D toLight() const { return daylight_.toLight; }
    QVector3D lightColour() const { return daylight_.lightColour; }
    QVector3D ambient() const { return daylight_.ambient; }
    QVector3D zenith() const { return daylight_.zenith; }
    QVector3D horizon() const { return daylight_.horizon; }
    QVector3D glow() const { return daylight_.glow; }
    float night() const { return daylight_.night; }

signals:
    void changed();

private:
    void castShadows(Time time);
    void lightWindows(const CountedMoment& shown, bool takesTurns);

    Daylight daylight_;
    std::optional<ShadowField> shadowField_;
    std::optional<Time> shadowsCastAt_;
    std::size_t lastLit_ = 0;
    QVector3D toShadowColumn_;
    QVector3D toShadowRow_;
    QVector3D mapArea_{0, 0, 1};
    float horizonRadius_ = 1;
    QQuick3DTextureData* shadowMap_;
    QQuick3DTextureData* ambienceMap_;
    QQuick3DTextureData* windowMap_;
};

} // namespace workaday
