// Asks which span of time to export from the view, and how.
#pragma once

#include "analysis/period.h"
#include "ui/app/exports/picture_size_dialog.h"

class QLabel;
class QLineEdit;

namespace workaday {

inline constexpr int kMostFrames = 10'000;
inline constexpr int kFramesPerSecond = 25;

struct FilmPlan {
    Period period;
    /// From one frame to the next.
    Duration step{};
    QSize pixels;
    bool isVideo = false;

    /// One falls at the period's start, and none after its end.
    std::int64_t frameCount() const { return period.length() / step + 1; }
};

class FilmDialog : public PictureSizeDialog {
    Q_OBJECT
public:
    /// `recorded` is what the span must lie in.
    FilmDialog(Period recorded, Time playhead, QSize onScreen, QWidget& window);

    /// Throws InputError, unless the dialog has been accepted.
    FilmPlan plan() const;

private:
    void review();

    Period recorded_;
    QLineEdit* from_;
    QLineEdit* to_;
    QSpinBox* step_;
    QComboBox* kind_;
    QLabel* outcome_;
};

} // namespace workaday
