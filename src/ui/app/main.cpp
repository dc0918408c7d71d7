#include "base/error.h"
#include "ui/app/graphics.h"
#include "ui/app/main_window.h"
#include "ui/app/screenshot.h"
#include "ui/document/document.h"

#include <QIcon>
#include <QScreen>
#include <QSettings>

#include <iostream>

namespace workaday {
namespace {

int launch(const LaunchOptions& options) {
    const Graphics graphics = startGraphics();
    Document document(options.scenario);
    applyLaunchOptions(options, document);
    if (!options.screenshotPath.isEmpty()) {
        saveScreenshot(document, options);
        return 0;
    }

    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/workaday.svg")));
    QGuiApplication::setDesktopFileName(QStringLiteral("org.workaday.Workaday"));
    QSettings settings;
    const QSize screen = QGuiApplication::primaryScreen()->availableSize();
    const QSize size = screen.boundedTo({1920, 1080});
    const bool fillsScreen = size.width() == screen.width() || size.height() == screen.height();
    MainWindow window(document, {options.source, &settings, size, !graphics.isSoftware,
                                 fillsScreen ? Qt::WindowMaximized : Qt::WindowNoState});
    window.show();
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
