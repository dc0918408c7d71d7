// Lays out and paints a day of a schedule. The hours run downward, so that names fit in a narrow dock.
#pragma once

#include "ui/panels/controls/day_sheet.h"

#include <QWidget>

namespace workaday {

class DayCanvas : public QWidget {
    Q_OBJECT
public:
    using Item = DaySheet::Item;

    DayCanvas();

    const DaySheet& sheet() const { return sheet_; }
    // In this widget's pixels.
    double yOf(double minute) const;
    QRectF boxOf(const Item& bar) const;
    /// A pin's head and label, which give way to those of the pins around it.
    QRectF boxOfPin(std::size_t index) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {160, sizeHint().height()}; }

protected:
    void setSheet(DaySheet sheet);
    double minuteAt(double y) const;
    /// The entry that is outlined, and described above the strip.
    const Key& marked() const { return marked_; }
    void mark(const Key& entry);

    void paintEvent(QPaintEvent* event) override;

private:
    int lineHeight() const;
    int hourHeight() const;
    QRectF barColumn() const;
    void paintCaption(QPainter& painter) const;
    void paintHours(QPainter& painter) const;
    void paintBar(QPainter& painter, const Item& bar) const;
    void paintPin(QPainter& painter, std::size_t index) const;

    DaySheet sheet_;
    Key marked_;
};

} // namespace workaday
