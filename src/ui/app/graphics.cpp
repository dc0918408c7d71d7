#include "ui/app/graphics.h"

#include "base/error.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQmlExtensionPlugin>
#include <QQuick3D>
#include <QQuickWindow>

#include <cstdio>

Q_IMPORT_QML_PLUGIN(WorkadayPlugin)

namespace workaday {
namespace {

constexpr const char* kNoDisplay =
    "there is no display to open a window on. Start it from a desktop, or under "
    "xvfb-run for a screenshot; workaday-cli runs scenarios with no display.";
constexpr const char* kNoOpenGl =
    "the 3-D view needs OpenGL 3.3, and this display does not offer it. Install a "
    "graphics driver or Mesa; workaday-cli runs scenarios without one.";

/// While it exists, a fatal error in Qt ends the program with our own message instead of a core dump.
class FatalErrorTrap {
public:
    explicit FatalErrorTrap(const char* explanation) {
        explanation_ = explanation;
        former_ = qInstallMessageHandler(&FatalErrorTrap::handle);
    }
    FatalErrorTrap(const FatalErrorTrap&) = delete;
    ~FatalErrorTrap() { qInstallMessageHandler(former_); }

private:
    static void handle(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type == QtFatalMsg) {
            std::fprintf(stderr, "workaday: %s\n", explanation_);
            std::_Exit(kExitFailure);
        }
        if (type == QtWarningMsg || type == QtCriticalMsg)
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    }

    static inline const char* explanation_ = nullptr;
    QtMessageHandler former_;
};

std::unique_ptr<QApplication> makeApplication() {
    static int count = 1;
    static char name[] = "workaday";
    static char* arguments[] = {name, nullptr};
    const FatalErrorTrap trap(kNoDisplay);
    auto application = std::make_unique<QApplication>(count, arguments);
    // On these the 3-D view is blank, with no error.
    if (QStringList{"offscreen", "minimal", "vnc", "linuxfb"}.contains(QGuiApplication::platformName()))
        throw std::runtime_error(kNoDisplay);
    return application;
}

QString openGlRenderer() {
    const FatalErrorTrap trap(kNoOpenGl);
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface) ||
        context.format().version() < (context.isOpenGLES() ? qMakePair(3, 0) : qMakePair(3, 3)))
        throw std::runtime_error(kNoOpenGl);
    return QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
}

} // namespace

Graphics startGraphics() {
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

    Graphics graphics{makeApplication()};
    const QString renderer = openGlRenderer();
    for (const char* software : {"llvmpipe", "softpipe", "swiftshader", "software"})
        graphics.isSoftware =
            graphics.isSoftware || renderer.contains(QLatin1String(software), Qt::CaseInsensitive);
    return graphics;
}

} // namespace workaday
