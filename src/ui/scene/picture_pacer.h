// Keeps the scene to one picture for each frame of play.
#pragma once

#include <QQuickWindow>
#include <QTimer>

namespace workaday {

class Playback;
class Stage;

/// Qt Quick 3D asks for a second picture after any in which instances or textures changed. In play the next
/// frame is about to replace it, so it is put off until then, or for a moment if none comes.
class PicturePacer final : public QObject {
public:
    /// The window owns it.
    PicturePacer(QQuickWindow& window, const Stage& stage, const Playback& playback);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void allowPicture();

    QQuickWindow& window_;
    QTimer longestWait_;
    bool isPlaying_;
    bool isAllowed_ = true;
};

} // namespace workaday
