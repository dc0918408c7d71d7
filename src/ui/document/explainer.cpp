#include "ui/document/explainer.h"

#include "ui/document/document.h"

namespace workaday {

Explainer::Explainer(Document& document) : document_(document) {
    connect(&document, &Document::runStarted, this, &Explainer::startAfresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (document_.selection().person != person_)
            startAfresh();
    });
    connect(&errand_, &Errand::failed, &document.playback(), &Playback::stopAfterFailure);
    document.rota().add(this, [this] { refresh(); });
}

void Explainer::stepBack(ThoughtFilter filter) {
    goTo([&]() -> std::optional<Time> {
        const std::optional<Thought> shown =
            thoughtBefore(document_.record(), person_, document_.moment().time());
        const auto earlier =
            shown ? thoughtBefore(document_.record(), person_, shown->time, filter) : std::nullopt;
        return earlier ? std::optional(earlier->time) : std::nullopt;
    });
}

void Explainer::stepForward(ThoughtFilter filter) {
    const Time now = document_.playback().awaitedTime().value_or(document_.moment().time());
    goTo([&] { return timeOfNextThought(document_.record(), person_, now, filter); });
}

void Explainer::goToCauseOf(PersonId person, Time event) {
    if (document_.selection().person != person)
        document_.select({.person = person});
    goTo([&] {
        const auto cause =
            thoughtBefore(document_.record(), person, event + Duration(1), ThoughtFilter::ChangesOfPlan);
        return cause ? std::optional(cause->time) : std::nullopt;
    });
}

void Explainer::setShowsRoutes(bool showsRoutes) {
    showsRoutes_ = showsRoutes;
    emit changed();
}

/// An errand is left to finish, so that a playhead that never rests still gets explanations.
void Explainer::refresh() {
    const Time now = document_.moment().time();
    if (!person_ || errand_.isBusy() || std::exchange(time_, now) == now)
        return;
    errand_.start(
        [record = document_.record(), person = person_, now, known = explanation_](const Progress&) {
            std::optional<Thought> thought = thoughtBefore(record, person, now);
            if (thought && known && known->thought.time == thought->time)
                return known;
            return thought ? std::make_shared<const Explanation>(explain(std::move(*thought))) : nullptr;
        },
        [this](const std::shared_ptr<const Explanation>& found) {
            const bool isNew = std::exchange(explanation_, found) != found || !found;
            if (!document_.playback().isPlaying())
                refresh();
            if (isNew)
                emit changed();
        });
}

void Explainer::startAfresh() {
    errand_.cancel();
    person_ = document_.selection().person;
    time_.reset();
    explanation_.reset();
    refresh();
    emit changed();
}

void Explainer::goTo(const std::function<std::optional<Time>()>& findThought) {
    if (!person_)
        return;
    Playback& playback = document_.playback();
    try {
        if (const std::optional<Time> time = findThought()) {
            playback.setPlaying(false);
            playback.seek(*time + Duration(1));
        }
    } catch (const std::runtime_error& error) {
        playback.stopAfterFailure(QString::fromUtf8(error.what()));
    }
    emit wanted();
}

} // namespace workaday
