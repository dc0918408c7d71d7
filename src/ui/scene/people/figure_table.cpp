#include "ui/scene/people/figure_table.h"

#include "base/hash.h"
#include "mind/world.h"
#include "ui/document/colours.h"
#include "ui/scene/space.h"

namespace workaday {

double figureScale(double distance) {
    return std::clamp(distance / 50, 1.15, 2.6);
}

void FigureTable::show(std::span<const Figure> figures, const World& world, QVector3D eye) {
    if (figures.empty())
        return clear();
    const Scenario& scenario = world.scenario();
    PerStatus<QVector4D> colours;
    for (const StatusId status : statusesOf(scenario))
        colours[status] = QVector4D(linearColour(colourOf(status, world).rgb()), 1);

    std::swap(entries_, spare_);
    entries_.resize(std::ssize(figures) * qsizetype{sizeof(InstanceTableEntry)});
    auto* entry = reinterpret_cast<InstanceTableEntry*>(entries_.data());
    for (const Figure& figure : figures) {
        const ActivityId activity = figure.activity;
        const bool isAsleep = activity && scenario.activities[activity].asleep;
        const QVector3D at = lift(figure.position, kKerbHeight + figure.height);
        const QVector3D heading = lift(figure.heading, 0);
        const auto scale = static_cast<float>(figureScale(std::sqrt((at - eye).lengthSquared())));
        const float motion = figure.isWalking ? 1 : figure.isStrolling ? 0.6F : isAsleep ? -1.0F : 0;
        const float own = static_cast<float>(scatter(figure.person.index()) % 1024) / 1024;
        *entry++ = {{scale, 0, 0, at.x()},
                    {0, scale, 0, at.y()},
                    {0, 0, scale, at.z()},
                    colours[statusOf(activity)],
                    {heading.x(), heading.z(), motion, own}};
    }
    markDirty();
}

/// Qt cannot draw an empty table, so there is one entry of no size.
void FigureTable::clear() {
    entries_ = QByteArray(sizeof(InstanceTableEntry), 0);
    markDirty();
}

QByteArray FigureTable::getInstanceBuffer(int* instanceCount) {
    if (instanceCount)
        *instanceCount =
            static_cast<int>(static_cast<std::size_t>(entries_.size()) / sizeof(InstanceTableEntry));
    return entries_;
}

} // namespace workaday
