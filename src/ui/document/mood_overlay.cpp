#include "ui/document/mood_overlay.h"

#include "ui/document/document.h"
#include "ui/document/heat_map.h"

namespace workaday {
namespace {

/// It goes through everyone, so in play it is made no more often than this.
constexpr qint64 kMillisecondsBetweenMaps = 1000;

} // namespace

MoodOverlay::MoodOverlay(Document& document, QObject* parent)
    : QObject(parent), document_(document), wasOnOffer_(isOnOffer()) {
    document.rota().add(this, [this] {
        const HeatMap* map = document_.heatMap().get();
        const bool hasOtherPlaces =
            isOn_ && map && map->moods.size() != document_.moment().world().city().places.size();
        if (!document_.playback().isPlaying() || !sinceMade_.isValid() || hasOtherPlaces ||
            sinceMade_.hasExpired(kMillisecondsBetweenMaps))
            refresh();
    });
    connect(&document, &Document::runStarted, this, [this] { sinceMade_.invalidate(); });
}

bool MoodOverlay::isOnOffer() const {
    const Moment& moment = document_.moment();
    return moment.people().commons() && moment.world().scenario().happiness.enabled;
}

void MoodOverlay::setOn(bool isOn) {
    if (std::exchange(isOn_, isOn) == isOn)
        return;
    if (!isOn)
        document_.setMoodMap(nullptr);
    refresh();
    emit changed();
}

void MoodOverlay::refresh() {
    if (std::exchange(wasOnOffer_, isOnOffer()) != isOnOffer())
        emit changed();
    if (!isOn_)
        return;
    if (!isOnOffer())
        return setOn(false);
    sinceMade_.start();
    document_.setMoodMap(std::make_shared<const HeatMap>(HeatMap::ofMoods(document_.moment())));
}

} // namespace workaday
