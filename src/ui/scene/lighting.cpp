#include "ui/scene/lighting.h"

#include "record/moment.h"
#include "ui/scene/ambience_map.h"

namespace workaday {
namespace {

/// As building.vert reads it.
constexpr int kWindowMapWidth = 256;
/// Room round the city for the river and for long shadows.
constexpr double kMapMargin = 90;

QQuick3DTextureData* makeTexture(QQuick3DTextureData::Format format, QObject* owner) {
    auto* texture = new QQuick3DTextureData;
    texture->setParent(owner);
    texture->setFormat(format);
    return texture;
}

void fill(QQuick3DTextureData& texture, QSize size, const QByteArray& texels) {
    texture.setSize(size);
    texture.setTextureData(texels);
}

/// One person lights most of a house or a shop, but only part of a tower.
double litShare(int awake, PlaceForm form) {
    if (awake == 0)
        return 0;
    if (form == PlaceForm::Shop)
        return 1;
    return std::min(0.85, (form == PlaceForm::Tower ? 0.22 : 0.65) + 0.05 * awake);
}

} // namespace

CityLight::CityLight(const City& city, const std::vector<Mass>& masses, const Scenery& scenery)
    : area(city.bounds.grown(kMapMargin)), horizon(horizonRadius(city)),
      shadowField(area, masses, scenery.trees), ambience(ambienceMap(area, masses, scenery)) {}

Lighting::Lighting(QObject* parent)
    : QObject(parent), shadowMap_(makeTexture(QQuick3DTextureData::R16, this)),
      ambienceMap_(makeTexture(QQuick3DTextureData::RGBA8, this)),
      windowMap_(makeTexture(QQuick3DTextureData::R8, this)) {}

void Lighting::setCity(CityLight light) {
    mapReach_ = static_cast<float>(light.area.high.x);
    horizonRadius_ = static_cast<float>(light.horizon);
    shadowField_ = std::move(light.shadowField);
    shadowsCastAt_.reset();
    fill(*ambienceMap_, light.ambience.size(),
         {reinterpret_cast<const char*>(light.ambience.constBits()), light.ambience.sizeInBytes()});
}

void Lighting::show(const Moment& moment, Duration shadowLag) {
    daylight_ = daylightAt(moment.time());
    if (!shadowsCastAt_ || abs(moment.time() - *shadowsCastAt_) > shadowLag)
        castShadows(moment.time());
    lightWindows(moment);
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
    fill(*shadowMap_, {ShadowField::kSize, ShadowField::kSize}, shadows.texels);
}

void Lighting::lightWindows(const Moment& moment) {
    const City& city = moment.world().city();
    IdVector<PlaceId, int> awake(city.places.size());
    for (const PersonId person : moment.everyone()) {
        const Situation& situation = moment.situationOf(person);
        const bool isAsleep =
            situation.activity && moment.world().scenario().activities[situation.activity].asleep;
        awake[situation.place] += situation.isWalking() || isAsleep ? 0 : 1;
    }

    const int rows = static_cast<int>(city.buildings.size()) / kWindowMapWidth + 1;
    QByteArray texels(qsizetype{kWindowMapWidth} * rows, 0);
    char* texel = texels.data();
    for (const Building& building : city.buildings)
        *texel++ = static_cast<char>(std::lround(255 * litShare(awake[building.place], building.form)));
    if (texels != windowMap_->textureData())
        fill(*windowMap_, {kWindowMapWidth, rows}, texels);
}

} // namespace workaday
