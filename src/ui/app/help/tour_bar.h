// The short tour: a strip above the view, since no widget can lie over the view itself.
#pragma once

#include "ui/app/help/tour_script.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QPushButton;

namespace workaday {

/// Hidden until it begins. The rest of the window works meanwhile.
class TourBar : public QFrame {
    Q_OBJECT
public:
    explicit TourBar(Document& document);

    void begin();
    /// For when another scenario has been opened: it puts nothing back.
    void abandon();

signals:
    /// What the next step points at is in the Watch workspace.
    void wantsWatch();
    void ended();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showStep(qsizetype step);
    void pointAt(const QString& name);
    void showKnob();
    void leave();

    Document& document_;
    /// None between tours.
    std::optional<TourScript> script_;
    qsizetype step_ = 0;
    QLabel* heading_;
    QLabel* text_;
    QPushButton* knob_;
    QPushButton* previous_;
    QPushButton* next_;
    QPointer<QWidget> ring_;
};

} // namespace workaday
