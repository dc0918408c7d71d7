#include "ui/document/look.h"
#include "ui/panels/controls/value_controls.h"
#include "ui/panels/layouts.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

namespace workaday {
namespace {

/// It paints itself, since a style's pressed button hardly differs from a raised one.
class DayToggle final : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(DayToggle)
public:
    explicit DayToggle(std::size_t day) {
        const QStringList initials{tr("Mo"), tr("Tu"), tr("We"), tr("Th"), tr("Fr"), tr("Sa"), tr("Su")};
        const QStringList names{tr("Monday"), tr("Tuesday"),  tr("Wednesday"), tr("Thursday"),
                                tr("Friday"), tr("Saturday"), tr("Sunday")};
        setObjectName(QString::fromUtf8(kWeekdays[day]));
        setText(initials[static_cast<qsizetype>(day)]);
        setAccessibleName(names[static_cast<qsizetype>(day)]);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus); // after a click, Space should still pause
    }

    QSize sizeHint() const override { return {fontMetrics().height() + 2, fontMetrics().height() + 6}; }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor edge = isChecked() ? palette().color(QPalette::Link) : ruleColour(palette());
        painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(edge));
        painter.setBrush(isChecked() ? QBrush(selectionTint(palette())) : palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        QFont letters = smallFont(font());
        letters.setStrikeOut(!isChecked());
        painter.setFont(letters);
        painter.setPen(isChecked() ? palette().color(QPalette::Text) : mutedText(palette()));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

ValueControl makeWeekdayControl(const ValueListener& listener) {
    QList<DayToggle*> toggles;
    for (std::size_t day = 0; day < kWeekdays.size(); ++day)
        toggles.append(new DayToggle(day));
    for (const DayToggle* clicked : toggles)
        QObject::connect(clicked, &DayToggle::clicked, clicked, [=] {
            DayList days;
            for (const DayToggle* toggle : toggles)
                if (toggle->isChecked())
                    days.push_back(toggle->objectName().toStdString());
            listener(days, false);
        });
    return {makeRowOf({toggles.begin(), toggles.end()}), [=](const Value& value) {
                for (DayToggle* toggle : toggles)
                    toggle->setChecked(
                        std::ranges::count(std::get<DayList>(value), toggle->objectName().toStdString()) > 0);
            }};
}

} // namespace workaday
