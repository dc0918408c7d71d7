#include "ui/scene/lighting.h"

#include "record/attendance.h"
#include "ui/scene/ambience_map.h"
#include "ui/scene/texture.h"

namespace workaday {
namespace {

/// As building.vert reads it.
constexpr int kWindowMapWidth = 256;
/// With no more buildings than this, windows are lit anew in every frame.
constexpr std::size_t kFewBuildings = 2000;

/// One person lights most of a house or a shop, but only part of a tower.
double litShare(int awake, PlaceForm form) {
    if (awake == 0)
        return 0;
    if (form == PlaceForm::Shop)
        return 1;
    return std::min(0.85, (form == PlaceForm::Tower ? 0.22 : 0.65) + 0.05 * awake);
}

} // namespace

CityLight::CityLight(const City& city, const Rect& square, const Scenery& scenery)
    : area(square), horizon(horizonRadius(city)), masses(massesIn(area, city)),
      shadowField(area, masses, scenery.trees), ambience(ambienceMap(area, masses, scenery)) {}

Lighting::Lighting(QObject* parent)
    : QObject(parent), shadowMap_(makeTexture(QQuick3DTextureData::R16, this)),
      ambienceMap_(makeTexture(QQuick3DTextureData::RGBA8, this)),
      windowMap_(makeTexture(QQuick3DTextureData::R8, this)) {}

void Lighting::setCity(CityLight light) {
    const QVector3D middle = lift(light.area.centre(), 0);
    mapArea_ = {middle.x(), middle.z(), static_cast<float>(light.area.size().x / 2)};
    horizonRadius_ = static_cast<float>(light.horizon);
    shadowField_ = std::move(light.shadowField);
    shadowsCastAt_.reset();
    fillTexture(*ambienceMap_, light.ambience);
}

void Lighting::show(const CountedMoment& shown, Duration lag) {
    const Time now = shown.moment.time();
    daylight_ = daylightAt(now);
    const bool isDue = !shadowsCastAt_ || abs(now - *shadowsCastAt_) > lag;
    if (isDue)
        castShadows(now);
    if (isDue || lag == Duration(0) || shown.moment.world().city().buildings.size() <= kFewBuildings)
        lightWindows(shown);
    emit changed();
}

double Lighting::litShareOf(BuildingId building) const {
    return static_cast<unsigned char>(
               windowMap_->textureData().at(static_cast<qsizetype>(building.index()))) /
           255.0;
}

void Lighting::castShadows(Time time) {
    shadowsCastAt_ = time;
    const ShadowField::Shadows shadows = shadowField_->cast(daylight_.toLight);
    toShadowColumn_ = shadows.toColumn;
    toShadowRow_ = shadows.toRow;
    fillTexture(*shadowMap_, {ShadowField::kSize, ShadowField::kSize}, shadows.texels);
}

void Lighting::lightWindows(const CountedMoment& shown) {
    const City& city = shown.moment.world().city();
    const Scenario& scenario = shown.moment.world().scenario();
    const auto awakeAt = [&](PlaceId place) {
        int awake = shown.attendance.countAt(place, {});
        for (const ActivityId activity : scenario.activities.ids())
            awake += scenario.activities[activity].asleep ? 0 : shown.attendance.countAt(place, activity);
        return awake;
    };
    const int rows = static_cast<int>(city.buildings.size()) / kWindowMapWidth + 1;
    QByteArray texels(qsizetype{kWindowMapWidth} * rows, 0);
    char* texel = texels.data();
    for (const Building& building : city.buildings)
        *texel++ = static_cast<char>(qRound(255 * litShare(awakeAt(building.place), building.form)));
    if (texels != windowMap_->textureData())
        fillTexture(*windowMap_, {kWindowMapWidth, rows}, texels);
}

} // namespace workaday
