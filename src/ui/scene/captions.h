// The words over the 3-D view: the clock, the legend, the selection's name, and a hint.
#pragma once

#include "ui/models/legend_model.h"

#include <QPointF>
#include <QVector2D>

namespace workaday {

class Document;
struct City;

class Captions : public QObject {
    Q_OBJECT
    Q_PROPERTY(QObject* legend READ legend CONSTANT)
    Q_PROPERTY(QString clock MEMBER clock_ NOTIFY moved)
    Q_PROPERTY(bool isPast MEMBER isPast_ NOTIFY changed)
    /// What stands for far people, in a city too large to draw them all.
    Q_PROPERTY(QString sampleNote MEMBER sampleNote_ NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER hint_ NOTIFY changed)
    /// Whose map it is; empty for a generated city.
    Q_PROPERTY(QString credit MEMBER credit_ NOTIFY creditChanged)
    Q_PROPERTY(QString label MEMBER label_ NOTIFY changed)
    Q_PROPERTY(QVector2D labelPosition MEMBER labelPosition_ NOTIFY moved)
    Q_PROPERTY(bool isLabelInView MEMBER isLabelInView_ NOTIFY moved)
public:
    using QObject::QObject;

    void show(Document& document);
    /// What changes every frame. The label points at a pixel, if the selection is in front of the camera.
    void move(Time time, std::optional<QPointF> labelPosition);

    /// For the city that is drawn, which can be an earlier one than the document's.
    void showCreditOf(const City* city);

    QObject* legend() { return legend_; }

signals:
    void changed();
    void moved();
    void creditChanged();

private:
    LegendModel* legend_ = new LegendModel(this);
    QString clock_;
    bool isPast_ = false;
    QString sampleNote_;
    QString hint_;
    QString credit_;
    QString label_;
    QVector2D labelPosition_;
    bool isLabelInView_ = false;
};

} // namespace workaday
