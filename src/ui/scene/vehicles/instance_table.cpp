#include "ui/scene/vehicles/instance_table.h"

#include "ui/scene/space.h"

namespace workaday {

/// Every instance is white, since Qt would tint all of the mesh with its colour.
void InstanceTable::add(const Instance& instance) {
    const QVector3D foot = instance.foot;
    const QVector3D scale = instance.scale;
    const QVector3D forward = lift(instance.heading, 0);
    const InstanceTableEntry entry{{forward.z() * scale.x(), 0, forward.x() * scale.z(), foot.x()},
                                   {0, scale.y(), 0, foot.y()},
                                   {-forward.x() * scale.x(), 0, forward.z() * scale.z(), foot.z()},
                                   {1, 1, 1, 1},
                                   instance.data};
    added_.append(reinterpret_cast<const char*>(&entry), sizeof(entry));
}

void InstanceTable::flip() {
    if (added_ != shown_) {
        std::swap(shown_, added_);
        markDirty();
    }
    added_.resize(0);
}

/// Qt cannot draw an empty table, so that has one entry of no size.
QByteArray InstanceTable::getInstanceBuffer(int* instanceCount) {
    QByteArray entries = shown_.isEmpty() ? QByteArray(sizeof(InstanceTableEntry), 0) : shown_;
    if (instanceCount)
        *instanceCount =
            static_cast<int>(static_cast<std::size_t>(entries.size()) / sizeof(InstanceTableEntry));
    return entries;
}

} // namespace workaday
