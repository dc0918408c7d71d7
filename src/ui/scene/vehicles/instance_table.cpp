#include "ui/scene/vehicles/instance_table.h"

#include "ui/scene/space.h"

namespace workaday {

void InstanceTable::add(const Instance& instance) {
    const auto& [foot, heading, scale, colour, data] = instance;
    const QVector3D forward = lift(heading, 0);
    const InstanceTableEntry entry{{forward.z() * scale.x(), 0, forward.x() * scale.z(), foot.x()},
                                   {0, scale.y(), 0, foot.y()},
                                   {-forward.x() * scale.x(), 0, forward.z() * scale.z(), foot.z()},
                                   {colour, 1},
                                   data};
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
