// Squares round the people of the document's picked set, and boxes round its places.
#pragma once

#include "ui/document/sketch.h"
#include "ui/scene/people/figure.h"
#include "ui/scene/vehicles/vehicle_figure.h"

#include <QVector3D>

#include <memory>
#include <span>

namespace workaday {

class Document;

/// A square keeps much the same size on the screen. Someone on their way has one only while they or their car
/// are drawn. Null if there is no picked set.
std::shared_ptr<const Sketch> pickedSetMarks(const Document& document, std::span<const Figure> figures,
                                             std::span<const VehicleFigure> vehicles, QVector3D eye);

} // namespace workaday
