// Who is drawn at a moment, and where. Once their paths are found that depends on the moment and the camera
// alone, so a replay looks as live did.
#pragma once

#include "record/attendance.h"
#include "ui/scene/people/walkers.h"

#include <set>

namespace workaday {

/// It serves the moments of one run.
class Crowd {
public:
    /// A city of up to this many is drawn whole.
    static constexpr std::size_t kAlwaysDrawn = Sight::kSample;
    /// In a larger one, about this many are near enough to be drawn whoever they are.
    static constexpr std::size_t kNearDrawn = 5'000;
    /// Of those, no more than fit before a building. The rest are indoors.
    static constexpr std::size_t kMostAtDoor = 12;

    explicit Crowd(const World& world);

    /// Call it whenever the moment has changed, before the rest.
    void follow(const Record& record, const Moment& moment);

    /// About a point. As the camera draws away, the near disc shrinks to nothing and the sample's grows.
    Sight sightOf(Vec2 middle, double cameraDistance, const CountedMoment& shown) const;
    /// Those in sight. Walkers who have no path yet are left out, and queue for one.
    void arrange(const CountedMoment& shown, const Sight& sight, std::vector<Figure>& figures);
    /// Then this finds their paths, up to that many stretches in all, and adds them. Returns how many.
    std::size_t addWaiting(const Moment& moment, const Sight& sight, std::size_t stretches,
                           std::vector<Figure>& figures);
    /// Anyone, without waiting.
    Figure figureOf(PersonId person, const Moment& moment);

    const Walkers& walkers() const { return walkers_; }

private:
    void locatePlaces();

    std::shared_ptr<const City> city_;
    Bookmark bookmark_;
    Walkers walkers_;
    /// Of the sample. Only the flag holds for one who is walking.
    std::vector<Figure> standing_;
    /// Those beyond the sample who wait at a kerb.
    std::set<PersonId> waiting_;
    /// Of each place.
    std::vector<QVector2D> middles_;
};

} // namespace workaday
