// The words over the 3-D view: the clock, the legend, the selection's name, and a hint.
#pragma once

#include "ui/models/legend_model.h"

#include <QPointF>
#include <QVector2D>

namespace workaday {

class Document;

class Captions : public QObject {
    Q_OBJECT
    Q_PROPERTY(QObject* legend READ legend CONSTANT)
    Q_PROPERTY(QString clock MEMBER clock_ NOTIFY changed)
    Q_PROPERTY(bool isPast MEMBER isPast_ NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER hint_ NOTIFY changed)
    Q_PROPERTY(QString label MEMBER label_ NOTIFY changed)
    Q_PROPERTY(QVector2D labelPosition MEMBER labelPosition_ NOTIFY labelMoved)
    Q_PROPERTY(bool isLabelInView MEMBER isLabelInView_ NOTIFY labelMoved)
public:
    using QObject::QObject;

    void show(Document& document);
    /// The pixel that the label points at, if the selection is in front of the camera.
    void placeLabel(std::optional<QPointF> position);

    QObject* legend() { return legend_; }

signals:
    void changed();
    void labelMoved();

private:
    LegendModel* legend_ = new LegendModel(this);
    QString clock_;
    bool isPast_ = false;
    QString hint_;
    QString label_;
    QVector2D labelPosition_;
    bool isLabelInView_ = false;
};

} // namespace workaday
