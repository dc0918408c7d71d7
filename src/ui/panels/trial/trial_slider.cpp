#include "ui/panels/trial/trial_slider.h"

#include "ui/document/look.h"
#include "ui/panels/controls/steady.h"
#include "ui/panels/labels.h"

#include <QGridLayout>
#include <QPainter>
#include <QSlider>
#include <QStyle>

namespace workaday {
namespace {

constexpr int kStripHeight = 5;

} // namespace

TrialSlider::TrialSlider(const QString& name, int steps, double step, Describe describe)
    : step_(step), describe_(std::move(describe)), slider_(new Steady<QSlider>), value_(makePlainLabel()),
      flip_(makeHint()) {
    slider_->setOrientation(Qt::Horizontal);
    slider_->setRange(0, steps);
    slider_->setAccessibleName(name);
    value_->setText(describe_(0));
    flip_->setObjectName("flip");
    flip_->setFont(smallFont(font()));
    for (QLabel* label : {value_, flip_})
        label->setWordWrap(false);
    flip_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    flip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, kStripHeight + 1);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(2, 1);
    grid->addWidget(new QLabel(name), 0, 0);
    grid->addWidget(value_, 0, 1);
    grid->addWidget(flip_, 0, 2);
    grid->addWidget(slider_, 1, 0, 1, 3);
    connect(slider_, &QSlider::valueChanged, this, [this] {
        value_->setText(describe_(value()));
        emit moved();
    });
}

double TrialSlider::value() const {
    return slider_->value() * step_;
}

void TrialSlider::setValue(double value) {
    slider_->setValue(qRound(value / step_));
}

Span TrialSlider::range() const {
    return {0, slider_->maximum() * step_};
}

void TrialSlider::showWinners(const std::function<QColor(double)>& winnerAt, const QString& flip) {
    winners_.clear();
    for (int position = 0; position <= slider_->maximum(); ++position)
        winners_.append(winnerAt(position * step_));
    flip_->setText(flip);
    update();
}

void TrialSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double inset = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider_) / 2.0;
    const double cell = (width() - 2 * inset) / slider_->maximum();
    for (int position = 0; position < winners_.size(); ++position)
        painter.fillRect(
            QRectF(inset + (position - 0.5) * cell, height() - kStripHeight, cell + 1, kStripHeight),
            winners_[position]);
}

} // namespace workaday
