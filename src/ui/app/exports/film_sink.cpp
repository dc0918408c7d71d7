#include "ui/app/exports/film_sink.h"

#include "base/staged_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

#include <deque>
#include <future>

namespace workaday {
namespace {

constexpr int kPatienceMilliseconds = 120'000;

QString ffmpeg() {
    return QStandardPaths::findExecutable(QStringLiteral("ffmpeg"));
}

/// One frame is compressed while the next is drawn.
class FrameSink final : public FilmSink {
public:
    explicit FrameSink(const QString& folder) : folder_(folder.toStdString()) {}

    void add(const QImage& frame) override {
        awaitLast();
        StagedFile& file = files_.emplace_back(folder_.pathOf(nameOfFrame(std::ssize(files_)).toStdString()));
        last_ = std::async(std::launch::async, [&file, frame] {
            QBuffer png;
            if (!png.open(QIODevice::WriteOnly) || !frame.save(&png, "PNG"))
                throw std::runtime_error(
                    QCoreApplication::translate("Film", "A frame could not be drawn.").toStdString());
            file.write(png.data().toStdString());
            file.close();
        });
    }
    void finish() override {
        awaitLast();
        for (StagedFile& file : files_)
            file.commit();
    }

private:
    void awaitLast() {
        if (last_.valid())
            last_.get();
    }

    StagedFolder folder_;
    std::deque<StagedFile> files_;
    std::future<void> last_;
};

class VideoSink final : public FilmSink {
public:
    /// Players want H.264 with subsampled colour, which needs even sides.
    VideoSink(const QString& path, QSize pixels, int framesPerSecond) : file_(path.toStdString()) {
        QStringList arguments =
            QStringLiteral(
                "-loglevel error -y -f rawvideo -pixel_format rgba -video_size %1x%2 -framerate %3 "
                "-i - -vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -f mp4")
                .arg(pixels.width())
                .arg(pixels.height())
                .arg(framesPerSecond)
                .split(' ');
        encoder_.start(ffmpeg(), arguments << "file:" + QString::fromStdString(file_.stagedPath()));
        require(encoder_.waitForStarted(kPatienceMilliseconds));
    }
    VideoSink(const VideoSink&) = delete;
    ~VideoSink() override {
        encoder_.kill();
        encoder_.waitForFinished(kPatienceMilliseconds);
    }

    void add(const QImage& frame) override {
        const QImage plain = frame.convertToFormat(QImage::Format_RGBA8888);
        require(encoder_.state() == QProcess::Running);
        encoder_.write(reinterpret_cast<const char*>(plain.constBits()), plain.sizeInBytes());
        while (encoder_.bytesToWrite() > 0)
            require(encoder_.waitForBytesWritten(kPatienceMilliseconds));
    }
    void finish() override {
        encoder_.closeWriteChannel();
        require(encoder_.waitForFinished(kPatienceMilliseconds) &&
                encoder_.exitStatus() == QProcess::NormalExit && encoder_.exitCode() == 0);
        file_.commit();
    }

private:
    void require(bool isMet) {
        if (isMet)
            return;
        encoder_.waitForFinished(1000);
        const QString said = QString::fromUtf8(encoder_.readAllStandardError()).trimmed();
        throw std::runtime_error(QCoreApplication::translate("Film", "ffmpeg has failed: %1")
                                     .arg(said.isEmpty() ? encoder_.errorString() : said)
                                     .toStdString());
    }

    StagedFile file_;
    QProcess encoder_;
};

} // namespace

QString nameOfFrame(std::int64_t index) {
    return QStringLiteral("frame-%1.png").arg(index + 1, 5, 10, QChar('0'));
}

std::unique_ptr<FilmSink> makeFrameSink(const QString& folder) {
    return std::make_unique<FrameSink>(folder);
}

bool canMakeVideo() {
    return !ffmpeg().isEmpty();
}

std::unique_ptr<FilmSink> makeVideoSink(const QString& path, QSize pixels, int framesPerSecond) {
    return std::make_unique<VideoSink>(path, pixels, framesPerSecond);
}

} // namespace workaday
