#include "ui/scene/heat_layer.h"

#include "ui/document/heat_map.h"

namespace workaday {

HeatLayer::HeatLayer(QObject* parent) : QObject(parent), texture_(new QQuick3DTextureData) {
    texture_->setParent(this);
    texture_->setFormat(QQuick3DTextureData::RGBA8);
    show(nullptr);
}

void HeatLayer::show(const HeatMap* map) {
    const HeatMap shown = map ? *map : HeatMap();
    reach_ = static_cast<float>(shown.reach);
    title_ = shown.title;
    middle_ = shown.middle;
    top_ = shown.top;
    texture_->setSize(map ? shown.picture.size() : QSize(1, 1));
    texture_->setTextureData(map ? QByteArray(reinterpret_cast<const char*>(shown.picture.constBits()),
                                              shown.picture.sizeInBytes())
                                 : QByteArray(4, 0));
    emit changed();
}

QColor HeatLayer::colourAt(double position) {
    return HeatMap::colourAt(position);
}

} // namespace workaday
