#include "ui/app/maps/crop_fields.h"

#include "ui/panels/labels.h"

#include <QDoubleSpinBox>
#include <QGridLayout>

namespace workaday {

CropFields::CropFields() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    const QStringList names{tr("West"), tr("East"), tr("South"), tr("North")};
    for (int edge = 0; edge < names.size(); ++edge) {
        auto* field = edges_[static_cast<std::size_t>(edge)] = new QDoubleSpinBox;
        field->setDecimals(kDecimals);
        field->setRange(edge < 2 ? -180 : -90, edge < 2 ? 180 : 90);
        field->setSingleStep(0.001);
        field->setSuffix(QStringLiteral("°"));
        field->setKeyboardTracking(false);
        field->setAccessibleName(names[edge]);
        grid->addWidget(makePlainLabel(names[edge]), edge / 2, edge % 2 * 2);
        grid->addWidget(field, edge / 2, edge % 2 * 2 + 1);
        connect(field, &QDoubleSpinBox::valueChanged, this,
                [this, edge] { takeEdge(static_cast<std::size_t>(edge)); });
    }
}

void CropFields::showEdges(const GeoBox& box) {
    const std::array values{box.southWest.longitude, box.northEast.longitude, box.southWest.latitude,
                            box.northEast.latitude};
    for (std::size_t edge = 0; edge < values.size(); ++edge) {
        const QSignalBlocker quiet(edges_[edge]);
        edges_[edge]->setValue(values[edge]);
    }
}

void CropFields::takeEdge(std::size_t edge) {
    constexpr double kPushed = 0.01;
    std::array<double, 4> degrees{};
    std::ranges::transform(edges_, degrees.begin(), &QDoubleSpinBox::value);
    if (const std::size_t least = edge & 2U; degrees[least] >= degrees[least + 1])
        degrees[edge ^ 1U] = degrees[edge] + (edge == least ? kPushed : -kPushed);
    emit cropped({{degrees[0], degrees[2]}, {degrees[1], degrees[3]}});
}

} // namespace workaday
