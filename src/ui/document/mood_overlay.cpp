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
        if (!document_.playback().isPlaying() || !document_.heatMap() || !sinceMade_.isValid() ||
            sinceMade_.hasExpired(kMillisecondsBetweenMaps))
            refresh();
    });
    connect(&document, &Document::heatMapChanged, this, &MoodOverlay::noteHeatMap);
    connect(&document, &Document::runStarted, this, [this] { covered_.reset(); });
}

bool MoodOverlay::isOnOffer() const {
    const Moment& moment = document_.moment();
    return moment.people().commons() && moment.world().scenario().happiness.enabled;
}

void MoodOverlay::setOn(bool isOn) {
    if (std::exchange(isOn_, isOn) == isOn)
        return;
    if (isOn)
        covered_ = document_.heatMap();
    else
        document_.setHeatMap(std::exchange(covered_, nullptr));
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
    document_.setHeatMap(std::make_shared<const HeatMap>(HeatMap::ofMoods(document_.moment())));
}

void MoodOverlay::noteHeatMap() {
    const std::shared_ptr<const HeatMap>& map = document_.heatMap();
    if (!isOn_ || (map && map->showsMoods()))
        return;
    covered_ = map;
    if (map)
        setOn(false);
    else // a new run may be on its way in
        QMetaObject::invokeMethod(this, &MoodOverlay::refresh, Qt::QueuedConnection);
}

} // namespace workaday
