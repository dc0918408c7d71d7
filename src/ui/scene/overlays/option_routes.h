// The options of the explained decision in the view: a route to each place, and its score over the place.
#pragma once

#include "analysis/why/explanation.h"
#include "ui/scene/camera/viewpoint.h"

#include <QQuick3DGeometry>
#include <QStandardItemModel>

namespace workaday {

class OptionRoutes : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DGeometry* ribbons MEMBER ribbons_ CONSTANT)
    /// With the roles `words`, `colour`, `isChosen`, `isInView` and `pixel`.
    Q_PROPERTY(QObject* tags READ tags CONSTANT)
    Q_PROPERTY(bool isShown READ isShown NOTIFY changed)
public:
    explicit OptionRoutes(QObject* parent);

    /// Null shows none.
    void show(const Explanation* explanation);
    /// Call it every frame. The selection's name stands over that pixel, and is left clear.
    void placeTags(const Viewpoint& viewpoint, std::optional<QPointF> nameFoot);

    QStandardItemModel* tags() const { return tags_; }
    bool isShown() const { return hasRibbons_; }

signals:
    void changed();

private:
    QQuick3DGeometry* ribbons_;
    QStandardItemModel* tags_;
    /// For each tag.
    std::vector<QVector3D> anchors_;
    bool hasRibbons_ = false;
};

} // namespace workaday
