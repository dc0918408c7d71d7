// Things that stand on the ground and face some way, as instances of a mesh.
#pragma once

#include "base/geometry.h"

#include <QQuick3DInstancing>

namespace workaday {

class InstanceTable : public QQuick3DInstancing {
public:
    struct Instance {
        QVector3D foot;
        Vec2 heading;
        /// Across, up and along.
        QVector3D scale{1, 1, 1};
        QVector4D data;
    };

    explicit InstanceTable(QObject* owner) { setParent(owner); }

    void add(const Instance& instance);
    /// Shows those that were added since the last call, in place of the former.
    void flip();

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    QByteArray shown_;
    QByteArray added_;
};

} // namespace workaday
