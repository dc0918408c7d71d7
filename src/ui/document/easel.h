// What passes between the panels and the view, which do not know each other: sketches, and the pointer.
#pragma once

#include "base/id.h"
#include "ui/document/sketch.h"

#include <QObject>

#include <array>
#include <memory>
#include <optional>

namespace workaday {

/// Takes the left button and the pointer's moves from the view. The other buttons and the wheel still move
/// the camera.
class ViewTool {
public:
    struct Pointer {
        Vec2 ground;
        /// What the pointer is over, which can be a building in front of that point of the ground.
        PlaceId place;
        /// The size of a pixel there, for snapping.
        double metresPerPixel = 1;
        Qt::KeyboardModifiers modifiers;
    };

    virtual ~ViewTool() = default;

    /// With the button down or up.
    virtual void move(const Pointer& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// The pointer has left the view, or is over the sky.
    virtual void leave() = 0;
};

class Easel : public QObject {
    Q_OBJECT

public:
    /// From the lowest.
    enum class Layer { Overlay, Preview };

    /// Null for nothing.
    const std::shared_ptr<const Sketch>& sketch(Layer layer) const {
        return sketches_[static_cast<std::size_t>(layer)];
    }
    void show(Layer layer, std::shared_ptr<const Sketch> sketch) {
        sketches_[static_cast<std::size_t>(layer)] = std::move(sketch);
        emit sketchChanged(layer);
    }

    /// With none, the left button selects and moves the camera.
    ViewTool* tool() const { return tool_; }
    void setTool(ViewTool* tool) {
        tool_ = tool;
        emit toolChanged();
    }

signals:
    void sketchChanged(workaday::Easel::Layer layer);
    void toolChanged();
    /// Asks the view to bring that point into sight.
    void sightWanted(workaday::Vec2 point);

private:
    std::array<std::shared_ptr<const Sketch>, 2> sketches_;
    ViewTool* tool_ = nullptr;
};

} // namespace workaday
