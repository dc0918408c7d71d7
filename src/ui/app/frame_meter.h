// Measures the processor time of each frame.
#pragma once

#include <QObject>

namespace workaday {

class Playback;

/// A frame is all that the GUI thread and the engine's thread do from one tick of play to the next:
/// simulating, refreshing panels and issuing draw commands, but not rasterising.
class FrameMeter : public QObject {
    Q_OBJECT
public:
    FrameMeter(const Playback& playback, QObject* parent);

signals:
    void measured(double milliseconds);

private:
    void endFrame();
    double cpuSeconds() const;

    const Playback& playback_;
    double atLastFrame_;
};

} // namespace workaday
