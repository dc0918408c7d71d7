#include "ui/panels/build/period_box.h"

#include "ui/panels/controls/steady.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>
#include <QTimeEdit>

namespace workaday {

PeriodBox::PeriodBox() : since_(makeEnd("since", tr("From"))), until_(makeEnd("until", tr("Until"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int row = 0; const End& end : {since_, until_}) {
        grid->addWidget(end.isSet, row, 0);
        grid->addWidget(end.day, row, 1);
        grid->addWidget(end.clock, row++, 2);
    }
    grid->setColumnStretch(1, 1);
}

PeriodBox::End PeriodBox::makeEnd(const QString& name, const QString& label) const {
    const End end{new QCheckBox(label), new Steady<QSpinBox>, new Steady<QTimeEdit>};
    end.isSet->setObjectName(name);
    end.day->setObjectName(name + "Day");
    end.day->setAccessibleName(tr("%1 day").arg(label));
    end.day->setPrefix(tr("day "));
    end.day->setRange(1, kMostDays);
    end.day->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    end.clock->setObjectName(name + "Clock");
    end.clock->setAccessibleName(tr("%1 time").arg(label));
    end.clock->setDisplayFormat("HH:mm");
    for (QWidget* field : std::initializer_list<QWidget*>{end.day, end.clock}) {
        field->setEnabled(false);
        connect(end.isSet, &QCheckBox::toggled, field, &QWidget::setEnabled);
    }
    connect(end.isSet, &QCheckBox::toggled, this, &PeriodBox::changed);
    connect(end.day, &QSpinBox::valueChanged, this, &PeriodBox::changed);
    connect(end.clock, &QTimeEdit::timeChanged, this, &PeriodBox::changed);
    return end;
}

EditPeriod PeriodBox::period() const {
    return {since_.time(), until_.time()};
}

void PeriodBox::setPeriod(const EditPeriod& period, Time now) {
    const QSignalBlocker silence(this);
    const Time soon = floorTo(now, kHour) + kHour;
    since_.show(period.since, soon);
    until_.show(period.until, period.since.value_or(soon) + 2 * kHour);
}

std::optional<Time> PeriodBox::End::time() const {
    if (!isSet->isChecked())
        return std::nullopt;
    return startOfDay(day->value()) + Duration(clock->time().msecsSinceStartOfDay());
}

void PeriodBox::End::show(std::optional<Time> time, Time offered) const {
    isSet->setChecked(time.has_value());
    day->setValue(dayOf(time.value_or(offered)));
    clock->setTime(
        QTime::fromMSecsSinceStartOfDay(static_cast<int>(timeOfDay(time.value_or(offered)).count())));
}

} // namespace workaday
