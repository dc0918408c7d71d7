// Shows a map, and lets the user drag out the part to keep.
#pragma once

#include "citygen/map/extract.h"

#include <QWidget>

namespace workaday {

class MapPreview : public QWidget {
    Q_OBJECT
public:
    MapPreview();

    /// With a null picture it shows the bare area, which can still be cropped.
    void showMap(QImage picture, const GeoBox& area);
    void showNothing();

    /// Where the area is drawn.
    QRectF frame() const;

signals:
    void cropped(const workaday::GeoBox& crop);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    GeoBox boxOf(const QRectF& part) const;
    QRectF dragged() const;
    void drawNote(QPainter& painter, const QString& text, Qt::Alignment corner) const;

    QImage picture_;
    std::optional<GeoBox> area_;
    /// From where the button was pressed to the pointer.
    std::optional<QLineF> drag_;
};

} // namespace workaday
