// What the tour says at each step, what it points at, and what it does to the run.
#pragma once

#include "scenario/scenario.h"

#include <QCoreApplication>
#include <QList>

#include <functional>
#include <optional>

class QUndoCommand;

namespace workaday {

class Document;

struct TourStep {
    QString title;
    QString text;
    /// The object name of a widget of the main window.
    QString target;
    /// Empty if the step only points.
    std::function<void()> demonstrate;
    /// Whether it offers to switch a need off.
    bool offersKnob = false;
};

/// One lasts for one tour.
class TourScript {
    Q_DECLARE_TR_FUNCTIONS(TourScript)
public:
    explicit TourScript(Document& document);
    Q_DISABLE_COPY_MOVE(TourScript)

    const QList<TourStep>& steps() const { return steps_; }

    /// "Switch fatigue off". Empty if the scenario has no need to switch.
    QString knobOffer() const;
    void turnKnob();
    /// Puts back the knob, the clock and the camera, where it was the tour that changed them.
    void tidyUp();

private:
    const Need* knobsNeed() const;
    bool isKnobLatestEdit() const;
    void play();
    void follow();
    void askWhy();
    void watchCity();
    void goBack();
    void stopFollowing();

    Document& document_;
    QList<TourStep> steps_;
    /// Where the user had paused; none if they were playing.
    std::optional<Time> pausedAt_;
    bool hasMovedClock_ = false;
    /// While the tour has slowed the clock.
    std::optional<double> formerSpeed_;
    /// Empty until the knob is first turned.
    std::string need_;
    /// Only compared, since the stack may have dropped it.
    const QUndoCommand* knobStep_ = nullptr;
};

} // namespace workaday
