// Everyone who is out walking. A path is found only for one who may be seen, and only when their turn comes.
#pragma once

#include "record/moment.h"
#include "ui/scene/people/track.h"

#include <QVector2D>

namespace workaday {

/// A round part of the ground.
struct Disc {
    Vec2 centre;
    double radius = 0;

    bool contains(Vec2 point) const { return (point - centre).dot(point - centre) < radius * radius; }
};

/// Who is drawn: everyone in a disc, and further out only the first so many, who are a fair sample.
struct Sight {
    static constexpr std::size_t kSample = 10'000;

    Disc near;
    double sampleRadius = 0;

    double radiusFor(PersonId person) const { return person.index() < kSample ? sampleRadius : near.radius; }
    bool shows(PersonId person, Vec2 point) const {
        return Disc{near.centre, radiusFor(person)}.contains(point);
    }
};

/// It serves the moments of one run.
class Walkers {
public:
    explicit Walkers(const World& world);

    /// Call it with each new revision of the city, before anyone is revisited.
    void setCity(const City& city);
    /// Takes note of someone whose leg may have changed.
    void revisit(PersonId person, const Moment& moment);

    /// Of someone who is walking, jumping the queue for a path.
    Figure figureAtOnce(PersonId person, const Moment& moment);
    /// Adds those in sight. Those who may be, and have no path, queue for one, the nearest first.
    void findIn(const Sight& sight, Time now, std::vector<Figure>& figures);

    std::size_t queueLength() const { return queue_.size(); }
    /// Those who are still wanted will join it again.
    void dismissQueue() { queue_.clear(); }
    /// Finds paths until they have that many stretches in all, and returns whom for.
    std::vector<PersonId> serveQueue(const Moment& moment, std::size_t stretches);

    std::size_t size() const { return walkers_.size(); }
    /// Calls `visit` for a stretch of them, with each one's activity and where they would be if they went
    /// straight on from where they were last seen.
    template <typename Visit>
    void visitRoughly(std::size_t first, std::size_t end, Time now, Visit visit) const {
        for (const Walker& walker : std::span(walkers_).subspan(first, end - first))
            visit(walker.activity, walker.guessAt(walker.shareAt(now)));
    }

private:
    /// A cache line.
    struct Walker {
        Time since;
        float sharePerMillisecond = 0;
        float metres = 0;
        QVector2D goal;
        /// Where they were with a share of the walk gone, and the stride that they were in.
        QVector2D seen;
        float seenAt = 0;
        float straightUntil = 0;
        QVector2D heading;
        float pace = 0;
        float room = 0;
        PersonId person;
        ActivityId activity;
        bool hasTrack = false;

        float shareAt(Time now) const {
            return static_cast<float>((now - since).count()) * sharePerMillisecond;
        }
        QVector2D guessAt(float share) const {
            return seen + (goal - seen) * std::clamp((share - seenAt) / (1.001F - seenAt), 0.0F, 1.0F);
        }
    };
    struct Waiting {
        float rank;
        PersonId person;
    };
    static constexpr std::uint32_t kNoSlot = std::numeric_limits<std::uint32_t>::max();

    void remove(PersonId person);
    void listSuspects(const Sight& sight, Time now);
    /// Returns how many stretches the path has.
    std::size_t findPath(std::size_t slot, const Moment& moment);
    Figure place(std::size_t slot, Time now);

    LargeVector<Walker> walkers_;
    /// The most that any walker and the sight can have closed in on each other, in metres and since the
    /// start.
    double closing_ = 0;
    /// For each walker, the closing before which they cannot be in sight.
    std::vector<double> clearUntil_;
    /// In metres a millisecond.
    double fastest_ = 0;
    Sight lastSight_;
    Time lastLook_;
    /// One for each walker.
    std::vector<std::unique_ptr<const Track>> tracks_;
    IdVector<PersonId, std::uint32_t> slots_;
    std::vector<std::uint32_t> suspects_;
    std::vector<Waiting> queue_;
    IdVector<EdgeId, PlaceId> placeAtStartOf_;
};

} // namespace workaday
