#include "ui/panels/controls/steady.h"
#include "ui/panels/controls/value_controls.h"

#include <QSlider>

#include <cmath>

namespace workaday {
namespace {

constexpr int kSteps = 100;

/// So that small values get their share of the slider's length, a wide range goes by a power of it.
int powerFor(Range range, bool isWhole) {
    if (range.most <= 2 || (isWhole && range.most <= kSteps))
        return 1;
    return isWhole && range.most > 1e6 ? 7 : 3;
}

class Scale {
public:
    explicit Scale(const Parameter& parameter)
        : range_(parameter.range), isWhole_(parameter.type == ValueType::Whole),
          isClock_(parameter.unit == "o'clock" || (parameter.unit == "h" && range_.least < 0)),
          power_(isClock_ ? 1 : powerFor(range_, isWhole_)) {}

    int steps() const {
        return isWhole_ && power_ == 1 ? static_cast<int>(range_.most - range_.least) : kSteps;
    }

    int stepOf(double number) const {
        return qRound(steps() * (bent(number) - bent(range_.least)) /
                      (bent(range_.most) - bent(range_.least)));
    }

    /// To two significant digits or the quarter of an hour, which is all that a hand on a slider can mean.
    double numberAt(int step) const {
        const double along =
            std::lerp(bent(range_.least), bent(range_.most), static_cast<double>(step) / steps());
        const double exact = std::pow(along, power_);
        const double rounded = isClock_ ? std::round(exact * 4) / 4
                                        : QString::number(std::round(exact * 1e4) / 1e4, 'g', 2).toDouble();
        return std::clamp(isWhole_ ? std::round(rounded) : rounded + 0.0, range_.least, range_.most);
    }

private:
    double bent(double number) const {
        return std::copysign(std::pow(std::abs(number), 1.0 / power_), number);
    }

    Range range_;
    bool isWhole_;
    bool isClock_;
    /// Odd, so that a range can reach below 0.
    int power_;
};

} // namespace

ValueControl makeSliderControl(const Parameter& parameter, const ValueListener& listener) {
    const Scale scale(parameter);
    auto* slider = new Steady<QSlider>;
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, scale.steps());
    slider->setPageStep(std::max(1, scale.steps() / 10));

    const auto isUnderWay = std::make_shared<bool>(false);
    QObject::connect(slider, &QSlider::sliderReleased, slider, [=] { *isUnderWay = false; });
    QObject::connect(slider, &QSlider::valueChanged, slider, [=](int step) {
        listener(scale.numberAt(step), std::exchange(*isUnderWay, slider->isSliderDown()));
    });
    return {slider, [=](const Value& value) {
                // Several steps can round to one number; the handle must not be pulled back among them.
                if (slider->isSliderDown() || scale.numberAt(slider->value()) == std::get<double>(value))
                    return;
                const QSignalBlocker blocker(slider);
                slider->setValue(scale.stepOf(std::get<double>(value)));
            }};
}

} // namespace workaday
