// Two rows that say from when and until when an edit is in force.
#pragma once

#include "ui/panels/build/tools.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;
class QTimeEdit;

namespace workaday {

class PeriodBox : public QWidget {
    Q_OBJECT
public:
    PeriodBox();

    EditPeriod period() const;
    /// An end that is not set is offered as one of the next whole hours after `now`. It sends no signal.
    void setPeriod(const EditPeriod& period, Time now);

signals:
    void changed();

private:
    struct End {
        QCheckBox* isSet;
        QSpinBox* day;
        QTimeEdit* clock;

        std::optional<Time> time() const;
        void show(std::optional<Time> time, Time offered) const;
    };

    End makeEnd(const QString& name, const QString& label) const;

    End since_;
    End until_;
};

} // namespace workaday
