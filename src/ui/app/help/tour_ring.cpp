#include "ui/app/help/tour_ring.h"

#include <QEvent>
#include <QPainter>

namespace workaday {
namespace {

constexpr int kThickness = 3;

} // namespace

TourRing::TourRing(QWidget& target) : QWidget(&target) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    target.installEventFilter(this);
    fit();
    show();
}

bool TourRing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fit();
    return false;
}

void TourRing::fit() {
    setGeometry(parentWidget()->rect());
    setMask(QRegion(rect()) - rect().adjusted(kThickness, kThickness, -kThickness, -kThickness));
    raise();
}

void TourRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), palette().link());
}

} // namespace workaday
