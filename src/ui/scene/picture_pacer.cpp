#include "ui/scene/picture_pacer.h"

#include "ui/document/playback.h"
#include "ui/scene/stage.h"

#include <utility>

namespace workaday {

PicturePacer::PicturePacer(QQuickWindow& window, const Stage& stage, const Playback& playback)
    : QObject(&window), window_(window), isPlaying_(playback.isPlaying()) {
    longestWait_.setSingleShot(true);
    longestWait_.setInterval(std::chrono::milliseconds(50));
    connect(&longestWait_, &QTimer::timeout, this, &PicturePacer::allowPicture);
    connect(&stage, &Stage::frameChanged, this, &PicturePacer::allowPicture);
    connect(&playback, &Playback::stateChanged, this,
            [this, &playback] { isPlaying_ = playback.isPlaying(); });
    window.installEventFilter(this);
}

bool PicturePacer::eventFilter(QObject* /*watched*/, QEvent* event) {
    // In software the first picture after a resize can go to a buffer of the former size.
    if (event->type() == QEvent::Resize)
        longestWait_.start();
    if (event->type() != QEvent::UpdateRequest || std::exchange(isAllowed_, false) || !isPlaying_)
        return false;
    if (!longestWait_.isActive())
        longestWait_.start();
    return true;
}

void PicturePacer::allowPicture() {
    isAllowed_ = true;
    longestWait_.stop();
    window_.update(); // what was put off does not ask again
}

} // namespace workaday
