// Opens, settles and saves the window.
#include "pictures/studio.h"

#include "scenario/reader.h"
#include "ui/app/screenshot.h"
#include "ui/app/theme.h"
#include "ui/document/errand.h"
#include "ui/panels/compare/view_pair.h"
#include "ui/panels/tower/cut_away.h"

#include <QImageWriter>
#include <QRegularExpression>

namespace workaday {
namespace {

constexpr int kJpegQuality = 80;
constexpr int kPatienceMs = 30 * 60'000;

/// A change of size climbs the layouts a step for each turn of the event loop, and one turn can take long.
void awaitLayout() {
    for (int turn = 0; turn < 8; ++turn)
        QTest::qWait(20);
}

void writePicture(const QImage& picture, const QString& extension) {
    if (testing::Test::HasFailure())
        return; // the old picture is better than a wrong one
    QString name = testing::UnitTest::GetInstance()->current_test_info()->name();
    name = name.replace(QRegularExpression("(?<=.)([A-Z])"), "-\\1").toLower();
    QImageWriter writer(WORKADAY_SOURCE_DIR "/docs/pictures/" + name + '.' + extension);
    if (extension == "jpg")
        writer.setQuality(kJpegQuality);
    writer.setOptimizedWrite(true);
    ASSERT_TRUE(writer.write(picture.convertToFormat(QImage::Format_RGB32)))
        << writer.errorString().toStdString();
    std::cout << writer.fileName().toStdString() << '\n';
}

} // namespace

void Studio::show(Scenario scenario, Time time, QSize size) {
    // Numbers are written as an English reader's window has them.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    document = std::make_unique<Document>(std::move(scenario));
    window = std::make_unique<MainWindow>(*document, MainWindow::Setup{.size = size, .hasSmoothEdges = true});
    applyTheme(Theme::Light);
    // The pointer would light up whatever is under it.
    QCursor::setPos(window->screen()->geometry().bottomRight());
    window->show();
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), kPatienceMs));
    goTo(time);
}

void Studio::showExample(const char* name, Time time, QSize size) {
    show(loadScenario(name), time, size);
}

void Studio::settle() const {
    await([&] { return !document->playback().isRestarting(); });
    document->settle();
    awaitLayout();
    document->rota().refreshAll();
    window->view().settleCamera();
    window->cutAway().settle();
    Errand::settleAllOf(*window);
    awaitLayout();
}

void Studio::goTo(Time time) const {
    await([&] { return !document->playback().isRestarting(); });
    document->playback().seek(time);
    document->settle();
}

void Studio::raise(const char* dockName) const {
    if (dock(dockName).isHidden())
        dock(dockName).toggleViewAction()->trigger();
    dock(dockName).raise();
    awaitLayout();
}

void Studio::setHeight(const char* dockName, int pixels) const {
    awaitLayout();
    window->resizeDocks({&dock(dockName)}, {pixels}, Qt::Vertical);
}

void Studio::moveCamera(float yaw, float pitch, float share) const {
    settle();
    stage().moveCamera([&](CameraRig& camera) {
        camera.orbit(yaw, pitch);
        camera.zoom(share, QRectF(window->view().rect()).center());
    });
    window->view().settleCamera();
}

void Studio::lookAt(Vec2 ground) const {
    settle();
    stage().moveCamera([&](CameraRig& camera) {
        camera.orbit(0, 0); // so that a change of size does not frame the whole city again
        camera.lookAt(ground);
    });
    window->view().settleCamera();
}

void Studio::saveWindow() const {
    settle();
    if (CityView* twin = find<ViewPair>(*window).twin(); twin && twin->isVisible()) {
        twin->setSmoothEdges(true);
        twin->settleCamera();
    }
    writePicture(pictureOfWindow(*window), "jpg");
}

void Studio::saveView() {
    window.reset();
    CityView view(*document);
    view.setSmoothEdges(true);
    view.resize(kSize);
    view.setAttribute(Qt::WA_DontShowOnScreen);
    view.show();
    QCoreApplication::processEvents();
    view.settleCamera();
    QCoreApplication::processEvents();
    writePicture(view.picture(), "jpg");
}

void Studio::saveWidget(QWidget& widget, const char* extension) {
    Errand::settleAllOf(widget);
    awaitLayout();
    writePicture(widget.grab().toImage(), extension);
}

void Studio::await(const std::function<bool()>& isDone) {
    if (!QTest::qWaitFor(isDone, kPatienceMs))
        throw std::runtime_error("the scene never came about");
}

} // namespace workaday
