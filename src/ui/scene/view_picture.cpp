#include "ui/scene/view_picture.h"

#include "ui/document/document.h"
#include "ui/scene/city_view.h"
#include "ui/scene/stage.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QQmlComponent>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickRenderTarget>
#include <QQuickView>

namespace workaday {
namespace {

/// The words over the view are laid out for a picture of about this size.
constexpr QSizeF kPlainSize(1280, 720);

void require(bool isMet, QSize pixels) {
    if (!isMet)
        throw std::runtime_error(
            CityView::tr("The graphics driver could not draw %1 × %2 pixels. Try a smaller size.")
                .arg(pixels.width())
                .arg(pixels.height())
                .toStdString());
}

/// A second scene, so that the one on the screen is left alone.
std::unique_ptr<QQuickItem> copyOfScene(CityView& view, Document& document, QSize size) {
    QQmlComponent component(view.sceneWindow().engine(), view.sceneWindow().source());
    std::unique_ptr<QQuickItem> root(qobject_cast<QQuickItem*>(component.create()));
    if (!root)
        throw std::runtime_error(component.errorString().toStdString());
    root->setSize(size);
    Stage& stage = *root->findChild<Stage*>();
    stage.attach(document);
    stage.setSmoothEdges(true);
    stage.roads().setWantsLanes(view.stage().roads().wantsLanes());
    stage.bubbles().setWanted(view.stage().bubbles().isWanted());
    view.stage().moveCamera([&](const CameraRig& shown) {
        stage.moveCamera([&](CameraRig& camera) {
            camera = shown;
            // The view may still be showing a former city, which it is about to let go.
            camera.setRevision(document.moment().world().city());
            camera.orbit(0, 0); // a camera that has been moved is not fitted to the new size
            camera.setSize(size);
        });
    });
    return root;
}

} // namespace

struct ViewPicturer::Parts {
    QOpenGLContext context;
    QOffscreenSurface surface;
    std::unique_ptr<QOpenGLFramebufferObject> canvas;
    QQuickRenderControl control;
    QQuickWindow window{&control};
    std::unique_ptr<QQuickItem> scene;
};

ViewPicturer::ViewPicturer(CityView& view, Document& document, QSize pixels)
    : pixels_(pixels), parts_(std::make_unique<Parts>()) {
    const int scale = std::max(
        1, qRound(std::min(pixels.width() / kPlainSize.width(), pixels.height() / kPlainSize.height())));
    const QSize size((pixels.width() + scale - 1) / scale, (pixels.height() + scale - 1) / scale);

    auto& [context, surface, canvas, control, window, scene] = *parts_;
    surface.create();
    require(context.create() && context.makeCurrent(&surface), pixels);
    canvas = std::make_unique<QOpenGLFramebufferObject>(size * scale);
    require(canvas->isValid(), pixels);

    window.setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&context));
    window.resize(size);
    require(control.initialize(), pixels);
    QQuickRenderTarget target = QQuickRenderTarget::fromOpenGLTexture(canvas->texture(), canvas->size());
    target.setDevicePixelRatio(scale);
    window.setRenderTarget(target);
    scene = copyOfScene(view, document, size);
    scene->setParentItem(window.contentItem());
}

ViewPicturer::~ViewPicturer() {
    parts_->context.makeCurrent(&parts_->surface);
}

QImage ViewPicturer::draw() {
    auto& [context, surface, canvas, control, window, scene] = *parts_;
    Stage& stage = *scene->findChild<Stage*>();
    stage.settleCamera();
    // Which key does what is of no use in a picture.
    stage.findChild<Captions*>()->setProperty("hint", QString());

    require(context.makeCurrent(&surface), pixels_);
    control.polishItems();
    control.beginFrame();
    control.sync();
    control.render();
    control.endFrame();
    require(context.makeCurrent(&surface), pixels_);
    return canvas->toImage().copy(QRect(QPoint(), pixels_)).convertToFormat(QImage::Format_RGB32);
}

} // namespace workaday
