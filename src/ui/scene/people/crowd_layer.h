// What the scene draws of people: the nearest as figures, the next as dots, and the rest as density.
#pragma once

#include "ui/scene/people/crowd.h"
#include "ui/scene/people/density_map.h"
#include "ui/scene/people/figure_table.h"

#include <QQuick3DGeometry>
#include <QQuick3DTextureData>

namespace workaday {

class Document;

class CrowdLayer : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DGeometry* figure MEMBER figure_ CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* dot MEMBER dot_ CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* figures READ figureTable CONSTANT)
    Q_PROPERTY(QQuick3DInstancing* dots READ dotTable CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* densityMap MEMBER densityMap_ CONSTANT)
    /// A dot's radius in pixels, the distance from which dots show, and the depth that they show through.
    Q_PROPERTY(QVector3D dotStyle READ dotStyle NOTIFY changed)
    /// The x, z and radius of the disc in which everyone is drawn, and half the side of the square that the
    /// density map covers: 0 for none.
    Q_PROPERTY(QVector4D density MEMBER density_ NOTIFY changed)

public:
    /// How long a frame may spend on finding paths.
    enum class Pace { Playing, Paused, Settling };
    struct Look {
        QVector3D eye;
        /// The ground that the camera looks at.
        Vec2 middle;
        Pace pace{};
    };

    explicit CrowdLayer(QObject* parent);

    /// Null shows nobody.
    void setRun(const World* world);
    /// Call it first in each frame. Returns the selected person, if there is one.
    std::optional<Figure> follow(Document& document);
    void show(Document& document, const Look& look);

    /// As last drawn. In a city of up to Crowd::kAlwaysDrawn, that is everyone in the street, once none
    /// waits.
    std::span<const Figure> figures() const { return figures_; }
    /// Likewise; empty if nobody is selected.
    const std::optional<Figure>& selected() const { return selected_; }
    /// Whether some were left out for want of a path.
    bool isWaiting() const { return isWaiting_; }

    QQuick3DInstancing* figureTable() const { return figureTable_; }
    QQuick3DInstancing* dotTable() const { return dotTable_; }
    QVector3D dotStyle() const;

signals:
    void changed();

private:
    std::vector<Figure> moveNearestAside(Vec2 middle, double avoidance);
    void showDensity(const CountedMoment& shown, const Disc& near, Pace pace);

    std::optional<Crowd> crowd_;
    std::vector<Figure> figures_;
    std::optional<Figure> selected_;
    bool isWaiting_ = false;

    QQuick3DGeometry* figure_;
    QQuick3DGeometry* dot_;
    FigureTable* figureTable_ = new FigureTable(this);
    FigureTable* dotTable_ = new FigureTable(this);
    QQuick3DTextureData* densityMap_;
    QVector4D density_;
    /// What the density map is of.
    std::pair<Time, const World*> mapped_{};
    /// The next one, while it is being counted.
    std::optional<DensityMap> nextMap_;
};

} // namespace workaday
