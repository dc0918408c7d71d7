#include "ui/scene/light/lighting.h"

#include "city/atlas.h"
#include "record/attendance.h"
#include "ui/scene/buildings/building_texels.h"
#include "ui/scene/light/ambience_map.h"
#include "ui/scene/map/map_buildings.h"
#include "ui/scene/texture.h"

namespace workaday {
namespace {

/// In play, each frame lights the windows of the next so many buildings anew.
constexpr std::size_t kBuildingsInTurn = 2000;

/// One person lights most of a house or a shop, but only part of a tower.
double litShare(int awake, PlaceForm form) {
    if (awake == 0)
        return 0;
    if (form == PlaceForm::Shop || isAttraction(form))
        return 1;
    return std::min(0.85, (form == PlaceForm::Tower ? 0.22 : 0.65) + 0.05 * awake);
}

} // namespace

CityLight::CityLight(const City& city, const Rect& square, const Scenery& scenery, const City* site)
    : area(square), horizon(horizonRadius(city)),
      masses(city.atlas ? mapMassesIn(area, city, site ? *site : city) : massesIn(area, city)),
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
    lightWindows(shown, shadowsCastAt_ && lag > Duration(0));
    if (!shadowsCastAt_ || abs(now - *shadowsCastAt_) > lag)
        castShadows(now);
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

void Lighting::lightWindows(const CountedMoment& shown, bool takesTurns) {
    const City& city = shown.moment.world().city();
    const Scenario& scenario = shown.moment.world().scenario();
    const auto awakeAt = [&](PlaceId place) {
        int awake = shown.attendance.countAt(place, {});
        for (const ActivityId activity : scenario.activities.ids())
            awake += scenario.activities[activity].asleep ? 0 : shown.attendance.countAt(place, activity);
        return awake;
    };
    const BuildingTexels layout(city);
    takesTurns = takesTurns && windowMap_->size() == layout.size();
    QByteArray texels =
        takesTurns ? windowMap_->textureData() : QByteArray(static_cast<qsizetype>(layout.count()), 0);
    const std::size_t all = city.buildings.size();
    const std::size_t count = takesTurns ? std::min(all, kBuildingsInTurn) : all;
    const auto turnOf = [&, first = lastLit_ + 1 < all ? lastLit_ + 1 : 0](BuildingId building) {
        return (building.index() + all - first) % all;
    };
    // On a map, the places that share another's building come after all the buildings' own.
    std::vector<int> guests(count);
    for (std::size_t index = city.atlas ? city.atlas->structures.size() : city.places.size();
         index < city.places.size(); ++index)
        if (const BuildingId building = city.places[PlaceId(index)].building;
            building && turnOf(building) < count && city.buildings[building].place != PlaceId(index))
            guests[turnOf(building)] += awakeAt(PlaceId(index));
    for (const int others : guests) {
        lastLit_ = lastLit_ + 1 < all ? lastLit_ + 1 : 0;
        const Building& building = city.buildings[BuildingId(lastLit_)];
        texels[static_cast<qsizetype>(lastLit_)] =
            static_cast<char>(qRound(255 * litShare(awakeAt(building.place) + others, building.form)));
    }
    for (const TowerId tower : city.towers.ids()) {
        std::array<int, BuildingTexels::kWidth> awake{};
        for (const PlaceId place : city.towers[tower].units)
            awake[static_cast<std::size_t>(city.places[place].floor)] += awakeAt(place);
        char* row = texels.data() + layout.ofFloor(tower, 0);
        std::ranges::transform(awake, row, [](int people) {
            return static_cast<char>(qRound(255 * litShare(people, PlaceForm::Tower)));
        });
        row[BuildingTexels::kWidth - 1] = static_cast<char>(shown.moment.world().designOf(tower).floors);
    }
    if (texels != windowMap_->textureData())
        fillTexture(*windowMap_, layout.size(), texels);
}

} // namespace workaday
