#include "base/error.h"
#include "ui/app/files/file_menu.h"
#include "ui/app/graphics.h"
#include "ui/app/help/welcome.h"
#include "ui/app/language_menu.h"
#include "ui/app/main_window.h"
#include "ui/app/message.h"
#include "ui/app/screenshot.h"
#include "ui/app/translations.h"
#include "ui/document/document.h"

#include <QIcon>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

#include <iostream>

namespace workaday {
namespace {

int showWindow(Document& document, const LaunchOptions& options, bool isSoftware) {
    QSettings settings;
    const QSize screen = QGuiApplication::primaryScreen()->availableSize();
    const QSize size = screen.boundedTo({1920, 1080});
    const bool fillsScreen = size.width() == screen.width() || size.height() == screen.height();
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    MainWindow window(document, {.source = options.source,
                                 .settings = &settings,
                                 .size = size,
                                 .hasSmoothEdges = !isSoftware,
                                 .state = fillsScreen ? Qt::WindowMaximized : Qt::WindowNoState,
                                 .recoveryFolder = data + "/recovery",
                                 .sweepFolder = cache + "/sweeps"});
    window.show();
    if (options.run && !options.run->shortfall.empty())
        makeMessage(window, MainWindow::tr("The run is not whole."),
                    QString::fromStdString(options.run->shortfall))
            ->open();
    // Queued, so that the town is running behind them.
    QTimer::singleShot(0, &window, [&] {
        if (options.refusal)
            window.findChild<FileMenu*>()->open(options.refusedFile);
        else if (options.isPlainStart)
            welcomeOnce(window, settings);
    });
    return QApplication::exec();
}

int print(const std::exception& error) {
    std::cerr << "workaday: " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) ? kExitBadInput : kExitFailure;
}

/// The application outlives a failure, to show it.
class Launcher {
public:
    int run(int argc, char** argv) {
        wantsDialog_ = wantsErrorDialog(argc, argv);
        try {
            const std::optional<LaunchOptions> options = readLaunchOptions(argc, argv);
            return options ? launch(*options) : 0;
        } catch (const std::exception& error) {
            return report(error);
        }
    }

private:
    void start(const LastResort& withoutDisplay) {
        application_ = startApplication(withoutDisplay);
        translations_.install();
        QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/workaday.svg")));
        QGuiApplication::setDesktopFileName(QStringLiteral("org.workaday.Workaday"));
    }

    int launch(const LaunchOptions& options) {
        // With no display to ask on, the file is the fault to report.
        start([&](const std::exception& error) { return print(options.refusal ? *options.refusal : error); });
        if (options.refusal && !hasDisplay())
            return print(*options.refusal);
        const bool isSoftware = checkGraphics([this](const std::exception& error) { return report(error); });
        if (options.run && !options.run->shortfall.empty())
            std::cerr << "workaday: warning: " << options.run->shortfall << '\n';
        const std::unique_ptr<Document> document = makeDocument(options);
        applyLaunchOptions(options, *document);
        if (options.screenshotPath.isEmpty())
            return showWindow(*document, options, isSoftware);
        saveScreenshot(*document, options);
        return 0;
    }

    int report(const std::exception& error) {
        const int exitCode = print(error);
        if (wantsDialog_ && !application_)
            start([exitCode](const std::exception&) { return exitCode; });
        if (wantsDialog_ && hasDisplay())
            showFatalMessage(QString::fromUtf8(error.what()));
        return exitCode;
    }

    Translations translations_{LanguageMenu::chosenLocale()};
    std::unique_ptr<QApplication> application_;
    bool wantsDialog_ = false;
};

} // namespace
} // namespace workaday

int main(int argc, char** argv) {
    const int exitCode = workaday::Launcher().run(argc, argv);
    workaday::LanguageMenu::restartIfAsked();
    return exitCode;
}
