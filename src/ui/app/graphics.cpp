#include "ui/app/graphics.h"

#include "base/error.h"
#include "base/phrase.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQmlExtensionPlugin>
#include <QQuick3D>
#include <QQuickWindow>

#include <clocale>
#include <cstdio>

Q_IMPORT_QML_PLUGIN(WorkadayPlugin)

namespace workaday {
namespace {

std::runtime_error noDisplay() {
    return std::runtime_error(
        say("there is no display to open a window on. Start it from a desktop, or under "
            "xvfb-run for a screenshot; workaday-cli runs scenarios with no display."));
}

std::runtime_error noOpenGl() {
    return std::runtime_error(
        say("the 3-D view needs OpenGL 3.3, and this display does not offer it. Install a "
            "graphics driver or Mesa; workaday-cli runs scenarios without one."));
}

/// While it exists, a fatal error in Qt ends the program with our own message instead of a core dump.
class FatalErrorTrap {
public:
    FatalErrorTrap(const std::runtime_error& error, const LastResort& lastResort)
        : error_(error), lastResort_(lastResort), former_(qInstallMessageHandler(&FatalErrorTrap::handle)) {
        current_ = this;
    }
    FatalErrorTrap(const FatalErrorTrap&) = delete;
    ~FatalErrorTrap() { qInstallMessageHandler(former_); }

private:
    static void handle(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type == QtFatalMsg)
            std::_Exit(current_->lastResort_(current_->error_));
        if (type == QtWarningMsg || type == QtCriticalMsg)
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    }

    static inline const FatalErrorTrap* current_ = nullptr;
    std::runtime_error error_;
    const LastResort& lastResort_;
    QtMessageHandler former_;
};

QString openGlRenderer(const LastResort& lastResort) {
    const FatalErrorTrap trap(noOpenGl(), lastResort);
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface) ||
        context.format().version() < (context.isOpenGLES() ? qMakePair(3, 0) : qMakePair(3, 3)))
        throw noOpenGl();
    return QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
}

} // namespace

std::unique_ptr<QApplication> startApplication(const LastResort& lastResort) {
    QCoreApplication::setOrganizationName(QStringLiteral("Workaday"));
    QCoreApplication::setApplicationName(QStringLiteral("Workaday"));
    // With Qt Quick's software backend, which the environment can ask for, the view would be blank.
    qunsetenv("QT_QUICK_BACKEND");
    qunsetenv("QMLSCENE_DEVICE");
    // Mesa 22's do-nothing driver, which frames are measured with, crashes in a buffer upload if it is
    // threaded.
    if (qEnvironmentVariableIsSet("GALLIUM_NOOP"))
        qputenv("GALLIUM_THREAD", "0");
    // Drawing stays on the GUI thread, where the scene's data is and where a frame's cost is measured.
    qputenv("QSG_RENDER_LOOP", "basic");
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);

    static int count = 1;
    static char name[] = "workaday";
    static char* arguments[] = {name, nullptr};
    const FatalErrorTrap trap(noDisplay(), lastResort);
    auto application = std::make_unique<QApplication>(count, arguments);
    // Qt has given the C library the desktop's locale, and libraries that read and write files with strtod
    // and printf would use its decimal comma.
    std::setlocale(LC_NUMERIC, "C");
    return application;
}

bool hasDisplay() {
    // On these the 3-D view is blank, with no error.
    return !QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName());
}

bool checkGraphics(const LastResort& lastResort) {
    if (!hasDisplay())
        throw noDisplay();
    const QString renderer = openGlRenderer(lastResort);
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "swiftshader", "software"},
        [&](const char* name) { return renderer.contains(QLatin1String(name), Qt::CaseInsensitive); });
}

Graphics startGraphics() {
    const LastResort print = [](const std::exception& error) {
        std::fprintf(stderr, "workaday: %s\n", error.what());
        return kExitFailure;
    };
    return {startApplication(print), checkGraphics(print)};
}

} // namespace workaday
