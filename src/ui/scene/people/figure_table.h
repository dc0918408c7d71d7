// People as instances of a mesh.
#pragma once

#include "ui/scene/people/figure.h"

#include <QQuick3DInstancing>

#include <span>

namespace workaday {

class World;

/// Figures grow with their distance from the camera, or from the air they would be a pixel or two.
double figureScale(double distance);

class FigureTable : public QQuick3DInstancing {
public:
    explicit FigureTable(QObject* owner) {
        setParent(owner);
        clear();
    }

    /// An instance's data is its heading's x and z; 1 if it walks, −1 if it sleeps; and a number of its own.
    void show(std::span<const Figure> figures, const World& world, QVector3D eye);
    void clear();

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    QByteArray entries_;
    /// Qt keeps hold of the latest, so writing to that would copy it first.
    QByteArray spare_;
};

} // namespace workaday
