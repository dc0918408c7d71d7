// Moves the camera: by hand, to see the whole city, or down in the street with someone.
#pragma once

#include "city/city.h"
#include "ui/scene/camera/viewpoint.h"
#include "ui/scene/people/figure.h"

namespace workaday {

/// Every command sets a goal, and the camera glides toward it. It is never inside a building.
class CameraRig {
public:
    /// The city must outlive the rig, or the next call.
    void setCity(const City& city);
    /// The same for another revision of it, which moves nothing.
    void setRevision(const City& city) { city_ = &city; }
    void setSize(QSizeF size);

    void showWholeCity();
    /// Goes high above the city, and comes down to the opening view. A new island begins with this.
    void descend();
    void orbit(float yawDegrees, float pitchDegrees);
    /// Moves so that the ground under one pixel comes to lie under another.
    void pan(QPointF from, QPointF to);
    /// A factor below 1 comes closer, keeping the ground under the pixel where it is.
    void zoom(float factor, QPointF toward);

    /// Puts a point of the ground in the middle, close enough to make out a building.
    void lookAt(Vec2 point);

    /// Call it every frame with where they are. Another person, or the first, starts a glide down to them.
    void follow(const Figure& figure);
    /// Goes back to the view from before following.
    void stopFollowing();

    /// Glides for some seconds, which may be infinite, and returns whether there is further to go.
    bool advance(double seconds);

    Viewpoint viewpoint() const;
    /// From the camera to what it looks at.
    float distance() const { return now_.distance; }

private:
    Orbit onTheWayDown(double share) const;
    Orbit followingGoal() const;
    QVector3D groundUnder(const Orbit& orbit, QPointF pixel) const;
    void keepOverLand();

    const City* city_ = nullptr;
    QSizeF size_{800, 600};
    Orbit now_;
    /// The user's own view. While following, it is the one to return to.
    Orbit free_;
    /// What the view is fitted to again when its size changes; null once the user has moved it.
    Orbit (*framing_)(const City&, QSizeF) = nullptr;
    /// How much of a descent is done, from 0 to 1. Any other move ends it.
    std::optional<double> descent_;

    std::optional<Figure> followed_;
    /// The user's changes to the following view: its yaw is relative to the person.
    Orbit overShoulder_;
};

} // namespace workaday
