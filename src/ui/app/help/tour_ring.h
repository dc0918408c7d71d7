// The ring with which the tour points at a part of the window.
#pragma once

#include <QWidget>

namespace workaday {

/// It is a child of its target, so it moves, floats and hides with it. It cannot be drawn over the 3-D view.
class TourRing : public QWidget {
    Q_OBJECT
public:
    explicit TourRing(QWidget& target);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();
};

} // namespace workaday
