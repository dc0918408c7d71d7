#include "ui/document/explainer.h"

#include "ui/document/document.h"

namespace workaday {
namespace {

/// A rest is this many times as long as the work before it.
constexpr int kRestPerWork = 3;
constexpr std::size_t kMostPeopleSearchedInPlace = 10'000;

} // namespace

Explainer::Explainer(Document& document) : document_(document) {
    connect(&document, &Document::runStarted, this, &Explainer::startAfresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (document_.selection().person != person_)
            startAfresh();
    });
    for (const Errand* errand : {&errand_, &seeker_})
        connect(errand, &Errand::failed, &document.playback(), &Playback::stopAfterFailure);
    // Whoever plays or seeks no longer wants to be taken elsewhere.
    connect(&document.playback(), &Playback::stateChanged, this, &Explainer::abandonSearch);
    document.rota().add(this, [this] { refresh(); });
}

void Explainer::stepBack(ThoughtFilter filter) {
    if (seeker_.isBusy())
        return;
    goTo([filter, now = document_.moment().time()](const Record& record, PersonId person,
                                                   const Progress& progress) {
        const std::optional<Thought> shown =
            bareThoughtBefore(record, person, now, ThoughtFilter::Any, progress);
        const auto earlier =
            shown ? bareThoughtBefore(record, person, shown->time, filter, progress) : std::nullopt;
        const Standing* standing = shown ? shown->person().standing() : nullptr;
        const bool isTheirs = earlier && (!standing || earlier->time >= standing->movedIn);
        return isTheirs ? std::optional(earlier->time) : std::nullopt;
    });
}

void Explainer::stepForward(ThoughtFilter filter) {
    if (seeker_.isBusy())
        return;
    const Time now = document_.playback().awaitedTime().value_or(document_.moment().time());
    goTo([filter, now](const Record& record, PersonId person, const Progress& progress) {
        return timeOfNextThought(record, person, now, filter, progress);
    });
}

void Explainer::goToCauseOf(PersonId person, Time event) {
    if (document_.selection().person != person)
        document_.select({.person = person});
    goTo([event](const Record& record, PersonId thinker, const Progress& progress) {
        const auto cause =
            bareThoughtBefore(record, thinker, event + Duration(1), ThoughtFilter::ChangesOfPlan, progress);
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
    if (!person_ || errand_.isBusy() || (document_.playback().isPlaying() && !rest_.hasExpired()) ||
        std::exchange(time_, now) == now)
        return;
    errand_.start(
        [record = document_.record(), person = person_, now, known = explanation_](const Progress& progress) {
            std::optional<Thought> thought =
                bareThoughtBefore(record, person, now, ThoughtFilter::Any, progress);
            if (thought && known && known->thought.time == thought->time)
                return known;
            return thought ? std::make_shared<const Explanation>(
                                 explain(withGrounds(std::move(*thought), record, progress)))
                           : nullptr;
        },
        [this, begun = std::chrono::steady_clock::now()](const std::shared_ptr<const Explanation>& found) {
            rest_.setRemainingTime(kRestPerWork * (std::chrono::steady_clock::now() - begun));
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
    rest_ = {};
    explanation_.reset();
    refresh();
    emit changed();
}

void Explainer::abandonSearch() {
    if (!seeker_.isBusy())
        return;
    seeker_.cancel();
    emit changed();
}

void Explainer::goTo(const Search& findThought) {
    if (!person_)
        return;
    Playback& playback = document_.playback();
    // With commons the whole city is run again, perhaps for days.
    const bool isLong = document_.moment().people().commons() ||
                        document_.record().latestWorld()->needsCommons() ||
                        document_.moment().world().population().size() > kMostPeopleSearchedInPlace;
    try {
        seeker_.startIfLong(
            isLong,
            [findThought, record = document_.record(), person = person_](const Progress& progress) {
                return findThought(record, person, progress);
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
