// Measures the processor time of each frame.
#pragma once

#include <QObject>

namespace workaday {

class Playback;

/// A frame is all that the GUI thread and the engine's thread do from one picture of the view to the next:
/// simulating, refreshing panels and issuing draw commands, but not rasterising.
class FrameMeter : public QObject {
    Q_OBJECT
public:
    FrameMeter(const Playback& playback, QObject* parent);

    /// Call it on the GUI thread after each picture.
    void endFrame();

signals:
    void measured(double milliseconds);

private:
    double cpuSeconds() const;

    const Playback& playback_;
    double atLastFrame_;
};

} // namespace workaday
