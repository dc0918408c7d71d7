// Where the frames of a film go: numbered files, or ffmpeg.
#pragma once

#include <QImage>

#include <memory>

namespace workaday {

/// Nothing takes its real name until it is finished. It throws std::runtime_error.
class FilmSink {
public:
    virtual ~FilmSink() = default;

    virtual void add(const QImage& frame) = 0;
    virtual void finish() = 0;
};

/// "frame-00001.png", for the first.
QString nameOfFrame(std::int64_t index);
std::unique_ptr<FilmSink> makeFrameSink(const QString& folder);

bool canMakeVideo();
std::unique_ptr<FilmSink> makeVideoSink(const QString& path, QSize pixels, int framesPerSecond);

} // namespace workaday
