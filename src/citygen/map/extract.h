// An OpenStreetMap file as it was read, with each object once and none that is marked as deleted.
#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "base/projection.h"
#include "citygen/map/import_report.h"
#include "citygen/map/tags.h"

namespace workaday {

using OsmId = std::int64_t;

/// In metres, each way.
inline constexpr double kLargestMap = 40'000;
inline constexpr std::size_t kMostMapBuildings = 500'000;
inline constexpr std::size_t kMostMapNodes = 20'000'000;

struct GeoBox {
    GeoPoint southWest{-180, -90};
    GeoPoint northEast{180, 90};

    bool operator==(const GeoBox&) const = default;
    bool contains(GeoPoint point) const {
        return point.longitude >= southWest.longitude && point.longitude <= northEast.longitude &&
               point.latitude >= southWest.latitude && point.latitude <= northEast.latitude;
    }
    GeoPoint centre() const {
        return {(southWest.longitude + northEast.longitude) / 2,
                (southWest.latitude + northEast.latitude) / 2};
    }
    /// In metres, roughly.
    Vec2 size() const;
    /// Nothing if they do not meet.
    std::optional<GeoBox> sharedWith(const GeoBox& other) const;
    void include(GeoPoint point);
};

/// A crop would let it be read.
class MapTooLarge : public InputError {
public:
    MapTooLarge(const std::string& path, const std::string& cause, const GeoBox& whole);

    std::string reason;
    /// As far as it is known.
    GeoBox bounds;
};

/// Throws MapTooLarge.
void checkSize(const std::string& path, const GeoBox& box);

struct Extract {
    struct Position {
        OsmId id = 0;
        /// In ten millionths of a degree.
        std::int32_t east = 0;
        std::int32_t north = 0;

        GeoPoint point() const { return {east / 1e7, north / 1e7}; }
    };
    struct Node {
        OsmId id = 0;
        std::uint32_t version = 0;
        Tags tags;
    };
    struct Way : Node {
        std::vector<OsmId> nodes;
    };
    struct Member {
        enum class Type : std::uint8_t { Node, Way, Relation };
        Type type{};
        OsmId id = 0;
        std::string role;
    };
    struct Relation : Node {
        std::vector<Member> members;
    };

    std::optional<GeoBox> statedBounds;
    // Each in the order of ids.
    std::vector<Position> positions;
    /// Those with tags.
    std::vector<Node> nodes;
    std::vector<Way> ways;
    std::vector<Relation> relations;
};

/// Null if it is absent.
template <typename Object>
const Object* findById(const std::vector<Object>& objects, OsmId id) {
    const auto found = std::ranges::lower_bound(objects, id, {}, &Object::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

/// It tells the format by the content. Of a large file it keeps only what lies near the crop. Throws
/// InputError.
Extract readExtract(const std::string& utf8Path, const GeoBox& crop, ImportReport& report,
                    const Progress& progress);

} // namespace workaday
