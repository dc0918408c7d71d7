#include "ui/document/opening.h"

#include "ui/document/document.h"

namespace workaday {
namespace {

void playOnReaching(Time goal, Playback& playback) {
    playback.setPlaying(false);
    playback.seek(goal);
    auto* listener = new QObject(&playback);
    const auto check = [goal, listener, &playback] {
        if (playback.awaitedTime() == goal && !playback.isRestarting())
            return;
        playback.disconnect(listener);
        listener->deleteLater();
        if (playback.moment().time() == goal && !playback.isRestarting() && !playback.hasFailed())
            playback.setPlaying(true);
    };
    QObject::connect(&playback, &Playback::jumped, listener, check);
    QObject::connect(&playback, &Playback::stateChanged, listener, check);
    check();
}

} // namespace

Time openingTimeOf(const Scenario& scenario) {
    return Time(clockHour(scenario.startHour)) + durationOf(scenario.openingLead, kHour);
}

void playFromOpening(Document& document) {
    if (document.playback().isRestarting())
        QObject::connect(
            &document, &Document::runAdopted, &document,
            [&document, opened = document.scenario()] {
                if (document.scenario() == opened)
                    playFromOpening(document);
            },
            Qt::SingleShotConnection);
    else if (document.scenario().openingLead > 0)
        playOnReaching(openingTimeOf(document.scenario()), document.playback());
    else
        document.playback().setPlaying(true);
}

} // namespace workaday
