// What the scene draws of one sketch: its shapes, its legend and its note.
#pragma once

#include "ui/document/errand.h"
#include "ui/document/sketch.h"

#include <QQuick3DGeometry>
#include <QVariantList>

namespace workaday {

class SketchLayer : public QObject {
    Q_OBJECT
    Q_PROPERTY(QQuick3DGeometry* shapes MEMBER shapes_ CONSTANT)
    Q_PROPERTY(bool isShown READ isShown NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    /// Each has a `label`, a `colour` and a `width`.
    Q_PROPERTY(QVariantList keys MEMBER keys_ NOTIFY keysChanged)
    Q_PROPERTY(QString note MEMBER note_ NOTIFY changed)
    Q_PROPERTY(bool isObjection MEMBER isObjection_ NOTIFY changed)
public:
    explicit SketchLayer(QObject* parent);

    /// Null shows nothing. A large one is made on a worker, and the former stays until then.
    void show(std::shared_ptr<const Sketch> sketch);
    /// Shows the latest before it returns.
    void settle();

    bool isShown() const { return isShown_; }

signals:
    void changed();
    void keysChanged();
    void failed(const QString& reason);

private:
    void make(bool isOnWorker);
    void showWords(const Sketch& sketch);

    std::shared_ptr<const Sketch> wanted_;
    QQuick3DGeometry* shapes_;
    bool isShown_ = false;
    QString title_;
    QVariantList keys_;
    QString note_;
    bool isObjection_ = false;
    Errand builder_{this};
};

} // namespace workaday
