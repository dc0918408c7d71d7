// A slider of the "Try it" panel, over a strip that shows which option wins at each of its values.
#pragma once

#include "scenario/entries.h"

#include <QWidget>

#include <functional>

class QLabel;
class QSlider;

namespace workaday {

class TrialSlider : public QWidget {
    Q_OBJECT
public:
    using Describe = std::function<QString(double)>;

    /// It runs from 0 to `steps` × `step`.
    TrialSlider(const QString& name, int steps, double step, Describe describe);

    double value() const;
    void setValue(double value);
    Span range() const;
    QString describe(double value) const { return describe_(value); }

    /// `winnerAt` gives the colour of the winner at a value. `flip` says in words where that changes.
    void showWinners(const std::function<QColor(double)>& winnerAt, const QString& flip);

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double step_;
    Describe describe_;
    QSlider* slider_;
    QLabel* value_;
    QLabel* flip_;
    QList<QColor> winners_;
};

} // namespace workaday
