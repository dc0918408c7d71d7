// What the materials and the key read of the document's heat map.
#pragma once

#include <QColor>
#include <QQuick3DTextureData>

namespace workaday {

struct HeatMap;

class HeatLayer : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DTextureData* texture MEMBER texture_ CONSTANT)
    /// Half the side of the square that it covers, or 0 for no heat map.
    Q_PROPERTY(float reach MEMBER reach_ NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString middle MEMBER middle_ NOTIFY changed)
    Q_PROPERTY(QString top MEMBER top_ NOTIFY changed)
public:
    explicit HeatLayer(QObject* parent);

    /// Null shows none.
    void show(const HeatMap* map);
    Q_INVOKABLE static QColor colourAt(double position);

signals:
    void changed();

private:
    QQuick3DTextureData* texture_;
    float reach_ = 0;
    QString title_;
    QString middle_;
    QString top_;
};

} // namespace workaday
