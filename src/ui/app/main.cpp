#include "base/error.h"
#include "ui/app/graphics.h"
#include "ui/app/main_window.h"
#include "ui/app/screenshot.h"
#include "ui/document/document.h"

#include <QScreen>
#include <QSettings>

#include <iostream>

namespace workaday {
namespace {

int launch(const LaunchOptions& options) {
    const Graphics graphics = startGraphics();
    Document document(options.scenario, options.scenarioName);
    if (options.at)
        document.playback().seek(*options.at);
    if (options.follow)
        document.select(Selection::following(options.follow));
    if (!options.screenshotPath.isEmpty()) {
        saveScreenshot(document, options);
        return 0;
    }

    QSettings settings;
    const QSize size = QGuiApplication::primaryScreen()->availableSize().boundedTo({1920, 1080});
    MainWindow window(document, {&settings, size, !graphics.isSoftware});
    window.show();
    document.playback().setPlaying(!options.at);
    return QApplication::exec();
}

} // namespace
} // namespace workaday

int main(int argc, char** argv) {
    using namespace workaday;
    try {
        const std::optional<LaunchOptions> options = readLaunchOptions(argc, argv);
        return options ? launch(*options) : 0;
    } catch (const std::exception& error) {
        std::cerr << "workaday: " << error.what() << '\n';
        return dynamic_cast<const InputError*>(&error) ? kExitBadInput : kExitFailure;
    }
}
