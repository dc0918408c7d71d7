#include "ui/app/help/tour_bar.h"

#include "ui/app/help/tour_ring.h"
#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/labels.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace workaday {
namespace {

QPushButton* makeButton(const char* name, const QString& text = {}) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true); // so that Enter presses it, as well as Space
    return button;
}

} // namespace

TourBar::TourBar(Document& document)
    : document_(document), heading_(makeHeading()), text_(makePlainLabel()), knob_(makeButton("tourKnob")),
      previous_(makeButton("tourPrevious", tr("&Previous"))), next_(makeButton("tourNext")) {
    setAccessibleName(tr("Tour"));
    QPushButton* end = makeButton("tourEnd", tr("End the &tour"));
    heading_->setObjectName("tourStep");
    // Room for two lines, so that the view keeps its size from step to step.
    text_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    text_->setAlignment(Qt::AlignTop);

    auto* controls = new QHBoxLayout;
    controls->addWidget(heading_, 1);
    for (QPushButton* button : {knob_, previous_, next_, end})
        controls->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 8, 6);
    column->addLayout(controls);
    column->addWidget(text_);
    hide();

    connect(knob_, &QPushButton::clicked, this, [this] {
        if (script_)
            script_->turnKnob();
    });
    connect(previous_, &QPushButton::clicked, this, [this] { showStep(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { showStep(step_ + 1); });
    connect(end, &QPushButton::clicked, this, &TourBar::leave);
    connect(&document, &Document::scenarioChanged, this, &TourBar::showKnob);
}

void TourBar::begin() {
    if (!script_)
        script_.emplace(document_);
    show();
    showStep(0);
    next_->setFocus();
}

void TourBar::showStep(qsizetype step) {
    if (!script_ || step >= script_->steps().size())
        return leave();
    const QList<TourStep>& steps = script_->steps();
    const TourStep& shown = steps[step_ = step];
    emit wantsWatch();
    heading_->setText(tr("%1 of %2: %3").arg(step + 1).arg(steps.size()).arg(shown.title));
    text_->setText(shown.text);
    next_->setText(step + 1 < steps.size() ? tr("&Next") : tr("Fi&nish"));
    // A control that goes while it has the focus would hand it to whatever is next, such as End.
    if (knob_->hasFocus() || (step == 0 && previous_->hasFocus()))
        next_->setFocus();
    previous_->setEnabled(step > 0);
    showKnob();
    pointAt(shown.target);
    if (shown.demonstrate)
        shown.demonstrate();

    setAccessibleDescription(heading_->text() + '\n' + shown.text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void TourBar::pointAt(const QString& name) {
    delete ring_;
    auto* target = window()->findChild<QWidget*>(name);
    if (auto* dock = qobject_cast<QDockWidget*>(target)) {
        dock->show();
        dock->raise();
    }
    if (target)
        ring_ = new TourRing(*target);
}

void TourBar::showKnob() {
    const QString offer = script_ && script_->steps()[step_].offersKnob ? script_->knobOffer() : QString();
    knob_->setText(withoutMnemonic(offer));
    knob_->setVisible(!offer.isEmpty());
}

void TourBar::leave() {
    if (script_)
        script_->tidyUp();
    abandon();
}

void TourBar::abandon() {
    if (!script_)
        return;
    script_.reset();
    delete ring_;
    emit ended();
    hide();
}

/// Escape is otherwise the window's key for letting go of the selection.
bool TourBar::event(QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QFrame::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        leave();
    return true;
}

void TourBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), selectionTint(palette()));
    painter.fillRect(0, 0, 4, height(), palette().link());
}

} // namespace workaday
