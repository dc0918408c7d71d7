// Who is drawn at a moment, and where. Once their paths are found that depends on the moment and the camera
// alone, so a replay looks as live did.
#pragma once

#include "record/attendance.h"
#include "ui/scene/walkers.h"

namespace workaday {

/// It serves the moments of one run.
class Crowd {
public:
    /// The first so many people are drawn wherever they are. In a larger city they are a fair sample.
    static constexpr std::size_t kAlwaysDrawn = 10'000;
    /// Of the rest, about this many who are nearest.
    static constexpr std::size_t kNearDrawn = 8'000;

    explicit Crowd(const World& world);

    /// Call it whenever the moment has changed, before the rest.
    void follow(const Record& record, const Moment& moment);

    /// The disc about a point that holds the nearest. It shrinks to nothing as the camera draws away.
    Disc nearestTo(Vec2 middle, double cameraDistance, const CountedMoment& shown) const;

    /// Those always drawn, and everyone in the disc. Walkers who have no
    /// path yet are left out, and queue for one.
    void arrange(const CountedMoment& shown, const Disc& near, std::vector<Figure>& figures);
    /// Then this finds their paths, up to that many stretches in all, and adds them. Returns how many.
    std::size_t addWaiting(const Moment& moment, const Disc& near, std::size_t stretches,
                           std::vector<Figure>& figures);
    /// Anyone, without waiting.
    Figure figureOf(PersonId person, const Moment& moment);

    const Walkers& walkers() const { return walkers_; }

private:
    Bookmark bookmark_;
    Walkers walkers_;
    /// Of those always drawn. Only the flag holds for one who is walking.
    std::vector<Figure> standing_;
    /// Of each place.
    std::vector<QVector2D> middles_;
};

} // namespace workaday
