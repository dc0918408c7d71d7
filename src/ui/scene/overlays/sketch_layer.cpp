#include "ui/scene/overlays/sketch_layer.h"

#include "ui/scene/overlays/sketch_mesh.h"

namespace workaday {
namespace {

/// These take about a millisecond.
constexpr std::size_t kMostAtOnce = 4000;

std::size_t shapesIn(const Sketch& sketch) {
    return sketch.strokes.size() + sketch.boxes.size();
}

} // namespace

SketchLayer::SketchLayer(QObject* parent) : QObject(parent), shapes_(makeGeometry({}, this)) {
    connect(&builder_, &Errand::failed, this, &SketchLayer::failed);
    connect(&builder_, &Errand::freed, this, [this] { show(wanted_); });
}

void SketchLayer::show(std::shared_ptr<const Sketch> sketch) {
    wanted_ = sketch ? std::move(sketch) : std::make_shared<const Sketch>();
    const bool isLarge = shapesIn(*wanted_) > kMostAtOnce;
    if (!isLarge || !builder_.postpone())
        make(isLarge);
}

void SketchLayer::settle() {
    if (builder_.isBusy())
        make(false);
}

void SketchLayer::make(bool isOnWorker) {
    builder_.startIfLong(
        isOnWorker, [sketch = wanted_](const Progress&) { return sketchMesh(*sketch).packed(); },
        [this, sketch = wanted_](const Mesh::Packed& mesh) {
            isShown_ = shapesIn(*sketch) > 0;
            mesh.uploadTo(*shapes_);
            showWords(*sketch);
            emit changed();
        });
}

void SketchLayer::showWords(const Sketch& sketch) {
    title_ = sketch.title;
    note_ = sketch.note;
    isObjection_ = sketch.isNoteAnObjection;
    QVariantList keys;
    for (const Sketch::Key& key : sketch.keys)
        keys.push_back(QVariantMap{{QStringLiteral("label"), key.label},
                                   {QStringLiteral("colour"), key.colour},
                                   {QStringLiteral("width"), key.width}});
    if (std::exchange(keys_, keys) != keys) // QML would make every row anew
        emit keysChanged();
}

} // namespace workaday
