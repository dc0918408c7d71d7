// What the scene draws of the city itself. It is made on a worker, again in part as the camera moves or the
// city is edited.
#pragma once

#include "ui/document/errand.h"
#include "ui/scene/city_shapes.h"

#include <QQuick3DGeometry>
#include <QStandardItemModel>

namespace workaday {

class World;

/// Holds one chunk's meshes at a time. The scene keeps its models, so it is used again and never deleted.
class ChunkSlot : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DGeometry* ground MEMBER ground_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* buildings MEMBER buildings_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* props MEMBER props_ CONSTANT)
    Q_PROPERTY(bool isUsed READ isUsed NOTIFY changed)

public:
    explicit ChunkSlot(QObject* parent);

    bool isUsed() const { return chunk_.has_value(); }
    const std::optional<Chunk>& chunk() const { return chunk_; }
    std::size_t bytes() const { return bytes_; }
    void fill(const CityShapes::OfChunk& shapes);
    void clear();

signals:
    void changed();

private:
    std::optional<Chunk> chunk_;
    std::size_t bytes_ = 0;
    QQuick3DGeometry* ground_;
    QQuick3DGeometry* buildings_;
    QQuick3DGeometry* props_;
};

class CityLayer : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DGeometry* land MEMBER land_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* river MEMBER river_ CONSTANT)
    /// Rows with a `slot`. It only grows: given a new list, Qt 6.4 would make every model anew, and lose the
    /// meshes that had not changed.
    Q_PROPERTY(QObject* chunks READ chunkModel CONSTANT)

public:
    CityLayer(Lighting& lighting, QObject* parent);

    /// Whether the meshes are of some revision of that world's city.
    bool shows(const World& world) const;
    /// What is shown stays until the plan's is ready. A plan for another revision cancels what is under way;
    /// one for the same is dropped, and `changed` says when to ask again.
    void order(const std::shared_ptr<const World>& world, const CityPlan& plan);
    /// The same, but made before this returns.
    void show(const std::shared_ptr<const World>& world, const CityPlan& plan);

    const CityPlan& plan() const { return source_.plan; }
    /// The revision that the meshes are of; null before the first.
    const City* revision() const { return source_.cities.now.get(); }
    std::size_t bytes() const;
    QList<QObject*> chunks() const { return {slots_.begin(), slots_.end()}; }
    QObject* chunkModel() const { return chunkModel_; }

signals:
    /// An order has been carried out.
    void changed();
    void failed(const QString& reason);

private:
    void make(const World& world, CityPlan plan, bool isOnWorker);
    void adopt(CityShapes shapes);

    Lighting& lighting_;
    CitySource source_;
    /// Of the latest order, which is not tried again if it fails.
    std::shared_ptr<const City> orderedCity_;
    CityPlan orderedPlan_;
    KindLooks orderedLooks_;
    QQuick3DGeometry* land_;
    QQuick3DGeometry* river_;
    std::vector<ChunkSlot*> slots_;
    QStandardItemModel* chunkModel_ = new QStandardItemModel(this);
    Errand builder_{this};
};

} // namespace workaday
