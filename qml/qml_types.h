// The C++ types that the QML names.
#pragma once

#include "ui/scene/stage.h"

#include <QtQml/qqmlregistration.h>

struct StageType {
    Q_GADGET
    QML_FOREIGN(workaday::Stage)
    QML_NAMED_ELEMENT(Stage)
};

struct LightingType {
    Q_GADGET
    QML_FOREIGN(workaday::Lighting)
    QML_NAMED_ELEMENT(Lighting)
    QML_UNCREATABLE("It is part of a Stage")
};

struct CityLayerType {
    Q_GADGET
    QML_FOREIGN(workaday::CityLayer)
    QML_NAMED_ELEMENT(CityLayer)
    QML_UNCREATABLE("It is part of a Stage")
};

struct ChunkSlotType {
    Q_GADGET
    QML_FOREIGN(workaday::ChunkSlot)
    QML_NAMED_ELEMENT(ChunkSlot)
    QML_UNCREATABLE("It is part of a Stage")
};

struct CrowdLayerType {
    Q_GADGET
    QML_FOREIGN(workaday::CrowdLayer)
    QML_NAMED_ELEMENT(CrowdLayer)
    QML_UNCREATABLE("It is part of a Stage")
};

struct VehicleLayerType {
    Q_GADGET
    QML_FOREIGN(workaday::VehicleLayer)
    QML_NAMED_ELEMENT(VehicleLayer)
    QML_UNCREATABLE("It is part of a Stage")
};

struct RoadLayerType {
    Q_GADGET
    QML_FOREIGN(workaday::RoadLayer)
    QML_NAMED_ELEMENT(RoadLayer)
    QML_UNCREATABLE("It is part of a Stage")
};

struct OptionRoutesType {
    Q_GADGET
    QML_FOREIGN(workaday::OptionRoutes)
    QML_NAMED_ELEMENT(OptionRoutes)
    QML_UNCREATABLE("It is part of a Stage")
};

struct HeatLayerType {
    Q_GADGET
    QML_FOREIGN(workaday::HeatLayer)
    QML_NAMED_ELEMENT(HeatLayer)
    QML_UNCREATABLE("It is part of a Stage")
};

struct SketchLayerType {
    Q_GADGET
    QML_FOREIGN(workaday::SketchLayer)
    QML_NAMED_ELEMENT(SketchLayer)
    QML_UNCREATABLE("It is part of a Stage")
};

struct BubblesType {
    Q_GADGET
    QML_FOREIGN(workaday::Bubbles)
    QML_NAMED_ELEMENT(Bubbles)
    QML_UNCREATABLE("It is part of a Stage")
};

struct CaptionsType {
    Q_GADGET
    QML_FOREIGN(workaday::Captions)
    QML_NAMED_ELEMENT(Captions)
    QML_UNCREATABLE("It is part of a Stage")
};
