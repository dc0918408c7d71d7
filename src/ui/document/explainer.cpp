#include "ui/document/explainer.h"

#include "ui/document/document.h"

namespace workaday {

Explainer::Explainer(Document& document) : document_(document) {
    connect(&document, &Document::runStarted, this, &Explainer::startAfresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (document_.selection().person != person_)
            startAfresh();
    });
    for (const Errand* errand : {&errand_, &seeker_})
        connect(errand, &Errand::failed, &document.playback(), &Playback::stopAfterFailure);
    document.rota().add(this, [this] { refresh(); });
}

void Explainer::stepBack(ThoughtFilter filter) {
    if (seeker_.isBusy())
        return;
    goTo([filter, now = document_.moment().time()](const Record& record, PersonId person) {
        const std::optional<Thought> shown = thoughtBefore(record, person, now);
        const auto earlier = shown ? thoughtBefore(record, person, shown->time, filter) : std::nullopt;
        return earlier ? std::optional(earlier->time) : std::nullopt;
    });
}

void Explainer::stepForward(ThoughtFilter filter) {
    if (seeker_.isBusy())
        return;
    const Time now = document_.playback().awaitedTime().value_or(document_.moment().time());
    goTo([filter, now](const Record& record, PersonId person) {
        return timeOfNextThought(record, person, now, filter);
    });
}

void Explainer::goToCauseOf(PersonId person, Time event) {
    if (document_.selection().person != person)
        document_.select({.person = person});
    goTo([event](const Record& record, PersonId thinker) {
        const auto cause = thoughtBefore(record, thinker, event + Duration(1), ThoughtFilter::ChangesOfPlan);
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
    seeker_.cancel();
    person_ = document_.selection().person;
    time_.reset();
    explanation_.reset();
    refresh();
    emit changed();
}

void Explainer::goTo(const std::function<std::optional<Time>(const Record&, PersonId)>& findThought) {
    if (!person_)
        return;
    Playback& playback = document_.playback();
    // With commons the whole city is run again, perhaps for days.
    const bool isLong =
        document_.moment().people().commons() || needsCommons(document_.record().latestWorld()->scenario());
    try {
        seeker_.startIfLong(
            isLong,
            [findThought, record = document_.record(), person = person_](const Progress&) {
                return findThought(record, person);
            },
            [this, &playback](std::optional<Time> time) {
                if (!time)
                    return emit changed(); // it is no longer busy
                playback.setPlaying(false);
                playback.seek(*time + Duration(1));
            });
    } catch (const std::runtime_error& error) {
        playback.stopAfterFailure(QString::fromUtf8(error.what()));
    }
    emit wanted();
}

} // namespace workaday
