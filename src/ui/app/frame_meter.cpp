#include "ui/app/frame_meter.h"

#include "base/cpu_time.h"
#include "ui/document/playback.h"

namespace workaday {

FrameMeter::FrameMeter(const Playback& playback, QObject* parent)
    : QObject(parent), playback_(playback), atLastFrame_(cpuSeconds()) {
    connect(&playback, &Playback::advanced, this, &FrameMeter::endFrame);
    connect(&playback, &Playback::stateChanged, this, [this] { atLastFrame_ = cpuSeconds(); });
}

void FrameMeter::endFrame() {
    const double now = cpuSeconds();
    emit measured(1000 * (now - std::exchange(atLastFrame_, now)));
}

double FrameMeter::cpuSeconds() const {
    return threadCpuSeconds() + playback_.engineTally().cpuSeconds;
}

} // namespace workaday
