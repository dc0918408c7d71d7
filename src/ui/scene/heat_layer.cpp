#include "ui/scene/heat_layer.h"

#include "ui/document/heat_map.h"
#include "ui/scene/texture.h"

namespace workaday {

HeatLayer::HeatLayer(QObject* parent)
    : QObject(parent), texture_(makeTexture(QQuick3DTextureData::RGBA8, this)) {}

void HeatLayer::show(const HeatMap* map) {
    const HeatMap shown = map ? *map : HeatMap();
    reach_ = static_cast<float>(shown.reach);
    title_ = shown.title;
    middle_ = shown.middle;
    top_ = shown.top;
    if (map)
        fillTexture(*texture_, shown.picture);
    emit changed();
}

QColor HeatLayer::colourAt(double position) {
    return HeatMap::colourAt(position);
}

} // namespace workaday
