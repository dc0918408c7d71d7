#include "ui/scene/overlays/heat_layer.h"

#include "ui/document/colours.h"
#include "ui/document/heat_map.h"
#include "ui/scene/buildings/building_texels.h"
#include "ui/scene/texture.h"

#include <QLocale>

namespace workaday {

HeatLayer::HeatLayer(QObject* parent)
    : QObject(parent), texture_(makeTexture(QQuick3DTextureData::RGBA8, this)),
      moodMap_(makeTexture(QQuick3DTextureData::RGBA8, this)) {}

void HeatLayer::show(const HeatMap* map, const City& city) {
    const HeatMap none;
    const HeatMap& shown = map ? *map : none;
    reach_ = static_cast<float>(shown.reach);
    title_ = shown.title;
    middle_ = shown.middle;
    top_ = shown.top;
    showsMoods_ = shown.showsMoods();
    if (showsMoods_)
        showMoods(shown, city);
    else if (map)
        fillTexture(*texture_, shown.picture);
    emit changed();
}

void HeatLayer::showMoods(const HeatMap& map, const City& city) {
    const BuildingTexels texels(city);
    std::vector<PlaceMood> sums(texels.count());
    for (const PlaceId place : city.places.ids())
        if (city.places[place].building && place.index() < map.moods.size())
            sums[texels.of(city.places[place])].add(map.moods[place].losses, map.moods[place].people);
    QByteArray bytes;
    for (const PlaceMood& mood : sums) {
        const QColor colour = mood.chiefCause() ? workaday::colourOf(mood.chiefCause()) : Qt::white;
        for (const int part : {colour.red(), colour.green(), colour.blue(),
                               mood.people > 0 ? qRound(std::lerp(51, 255, mood.lost())) : 0})
            bytes.append(static_cast<char>(part));
    }
    fillTexture(*moodMap_, texels.size(), bytes);
    unhappy_.clear();
    for (const int count : map.unhappy.items)
        unhappy_.append(QLocale().toString(count));
}

QColor HeatLayer::colourAt(double position) {
    return HeatMap::colourAt(position);
}

QColor HeatLayer::colourOfCause(int cause) {
    return workaday::colourOf(Cause(static_cast<std::size_t>(cause)));
}

QStringList HeatLayer::causes() {
    QStringList labels;
    for (const std::string_view label : kCauseLabels.items)
        labels.append(QString::fromStdString(translated(label)));
    return labels;
}

} // namespace workaday
