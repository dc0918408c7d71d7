// What the materials and the key read of the document's heat map.
#pragma once

#include <QColor>
#include <QQuick3DTextureData>

namespace workaday {

struct City;
struct HeatMap;

class HeatLayer : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DTextureData* texture MEMBER texture_ CONSTANT)
    /// Half the side of the square that it covers, or 0 for no heat map.
    Q_PROPERTY(float reach MEMBER reach_ NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString middle MEMBER middle_ NOTIFY changed)
    Q_PROPERTY(QString top MEMBER top_ NOTIFY changed)
    Q_PROPERTY(bool showsMoods MEMBER showsMoods_ NOTIFY changed)
    /// Laid out as BuildingTexels. Its colour is the chief cause's, and its alpha 0 where nobody lives or
    /// works, and from a fifth to 1 with the happiness lost.
    Q_PROPERTY(QQuick3DTextureData* moodMap MEMBER moodMap_ CONSTANT)
    Q_PROPERTY(QStringList causes READ causes CONSTANT)
    /// How many are unhappy for each.
    Q_PROPERTY(QStringList unhappy MEMBER unhappy_ NOTIFY changed)
public:
    explicit HeatLayer(QObject* parent);

    /// Null shows none.
    void show(const HeatMap* map, const City& city);
    Q_INVOKABLE static QColor colourAt(double position);
    Q_INVOKABLE static QColor colourOfCause(int cause);
    static QStringList causes();

signals:
    void changed();

private:
    void showMoods(const HeatMap& map, const City& city);

    QQuick3DTextureData* texture_;
    QQuick3DTextureData* moodMap_;
    bool showsMoods_ = false;
    QStringList unhappy_;
    float reach_ = 0;
    QString title_;
    QString middle_;
    QString top_;
};

} // namespace workaday
