#include "citygen/fairground.h"

#include "base/shuffle.h"
#include "citygen/lots.h"
#include "citygen/pitches.h"
#include "citygen/place_names.h"
#include "citygen/rides.h"
#include "citygen/site_works.h"

#include <utility>

namespace workaday {
namespace {

// A block is a row of bays. Each holds two small pitches back to back, and a large pitch takes several.
constexpr std::size_t kBays = 9;
constexpr std::size_t kBaysOfLarge = 3;
constexpr std::size_t kBlocksPerPlaza = 20;

// In metres. A midway is a narrow street and its two pavements, all of one surface.
constexpr double kBayWidth = 6;
constexpr double kLandDepth = 17;
constexpr double kBetweenPitches = 0.6;
constexpr double kPavementWidth = 3;
constexpr double kMidwayWidth = 1.5;
constexpr double kMainWidth = 6;
constexpr Vec2 kBlockSize{kBays * kBayWidth + 2 * kPavementWidth, kLandDepth + 2 * kPavementWidth};
constexpr Vec2 kApproachSize{22, 16};
/// The shares of their pitches' depth that these leave open in front, for their visitors.
constexpr double kBeforeStall = 0.42;
constexpr double kBeforeStage = 0.5;

constexpr std::size_t kSouth = 0;
constexpr std::size_t kNorth = 2;

constexpr std::size_t roundedUp(std::size_t count, std::size_t each) {
    return (count + each - 1) / each;
}

struct Pitch {
    Tenant tenant;
    Rect grounds;
    std::size_t side = kSouth;
};

/// At the back of its pitch.
Rect groundsOf(const Pitch& pitch, const Scenario& scenario) {
    const PlaceForm form = pitch.tenant.kind ? scenario.placeKinds[pitch.tenant.kind].form : PlaceForm::Tower;
    const double open = form == PlaceForm::Stall || form == PlaceForm::Toilets ? kBeforeStall
                        : form == PlaceForm::Stage                             ? kBeforeStage
                                                                               : 0;
    return pitch.side == kSouth ? Rect{pitch.grounds.at(0, open), pitch.grounds.high}
                                : Rect{pitch.grounds.low, pitch.grounds.at(1, 1 - open)};
}

/// Anticlockwise from the south-west: each corner, and the middle of each long side.
using Halts = std::array<NodeId, 6>;

class FairBuilder {
public:
    explicit FairBuilder(const Scenario& scenario)
        : scenario_(scenario), tenants_(findTenants(scenario)), works_(scenario, city_) {
        const std::size_t bays = roundedUp(tenants_.small.size(), 2) + kBaysOfLarge * tenants_.large.size();
        let_ = std::max<std::size_t>(1, roundedUp(bays, kBays));
        const std::size_t blocks = let_ + 1 + let_ / kBlocksPerPlaza;
        // An even number, so that the main midway runs up the middle from the gate.
        const double square = std::sqrt(static_cast<double>(blocks) * kBlockSize.y / kBlockSize.x);
        columns_ = 2 * std::max<std::size_t>(1, static_cast<std::size_t>(std::lround(square / 2)));
        rows_ = roundedUp(blocks, columns_);
    }

    City build() && {
        layMidways();
        const std::vector<bool> isPlaza = choosePlazas();
        std::vector<Halts> halts;
        for (std::size_t block = 0; block < isPlaza.size(); ++block) {
            const Street& west = city_.streets[streetBeside(block, 3)];
            const Street& south = city_.streets[streetBeside(block, kSouth)];
            const Vec2 low{west.from.x + west.width / 2, south.from.y + south.width / 2};
            city_.blocks.push_back({{low, low + kBlockSize}, isPlaza[block] ? Cover::Paving : Cover::Meadow});
            halts.push_back(buildBlock(block, isPlaza[block] ? std::vector<Pitch>() : letNextBlock()));
        }
        layCrossings(halts);
        if (tenants_.entrance)
            buildEntrance(halts[columns_ / 2 - 1][2], halts[columns_ / 2][0]);
        return std::move(city_);
    }

private:
    /// Those that run north come first, from the west; then those that run east, from the south.
    void layMidways() {
        const auto widthOf = [](std::size_t way, std::size_t blocks) {
            return way == 0 || way == blocks || way == blocks / 2 ? kMainWidth : kMidwayWidth;
        };
        const auto across = [&](std::size_t blocks, double size) {
            double sum = static_cast<double>(blocks) * size;
            for (std::size_t way = 0; way <= blocks; ++way)
                sum += widthOf(way, blocks);
            return sum;
        };
        city_.bounds =
            Rect::around({}, {across(columns_, kBlockSize.x), across(rows_, kBlockSize.y) + kApproachSize.y});
        city_.pavementWidth = kPavementWidth;

        const auto [low, high] = fencedPartOf(city_);
        for (const bool runsNorth : {true, false}) {
            const std::size_t blocks = runsNorth ? columns_ : rows_;
            double edge = runsNorth ? low.x : low.y;
            for (std::size_t way = 0; way <= blocks; ++way) {
                const double width = widthOf(way, blocks);
                const double middle = edge + width / 2;
                const std::string name = streetName(scenario_.seed, city_.streets.size(), false);
                city_.streets.add({name.substr(0, name.find(' ')) + (runsNorth ? " Midway" : " Row"),
                                   runsNorth ? Vec2{middle, low.y} : Vec2{low.x, middle},
                                   runsNorth ? Vec2{middle, high.y} : Vec2{high.x, middle}, width,
                                   width == kMainWidth});
                edge += width + (runsNorth ? kBlockSize.x : kBlockSize.y);
            }
        }
    }

    StreetId streetBeside(std::size_t block, std::size_t side) const {
        const std::size_t south = columns_ + 1 + block / columns_;
        const std::size_t west = block % columns_;
        return StreetId(std::array{south, west + 1, south + 1, west}[side]);
    }

    /// The blocks that are not let. The first is where the main ways cross.
    std::vector<bool> choosePlazas() const {
        std::vector<bool> isPlaza(columns_ * rows_);
        Dice dice(scenario_.seed, Purpose("plazas"));
        isPlaza[rows_ / 2 * columns_ + columns_ / 2 - dice.below(2)] = true;
        for (std::size_t left = isPlaza.size() - let_ - 1; left > 0;)
            if (const std::size_t block = dice.below(isPlaza.size()); !isPlaza[block]) {
                isPlaza[block] = true;
                --left;
            }
        return isPlaza;
    }

    /// Gives the newest block its share of the large tenants, and of the small ones by the room that is left.
    std::vector<Pitch> letNextBlock() {
        const auto takenBy = [&](std::size_t blocks) {
            const auto roomIn = [](std::size_t all, std::size_t large) {
                return kBays * all - kBaysOfLarge * large;
            };
            const std::size_t large = tenants_.large.size() * blocks / let_;
            const std::size_t room = std::max<std::size_t>(1, roomIn(let_, tenants_.large.size()));
            return std::pair(large, tenants_.small.size() * roomIn(blocks, large) / room);
        };
        const auto [firstLarge, firstSmall] = takenBy(filled_);
        const auto [endLarge, endSmall] = takenBy(++filled_);
        Dice dice(scenario_.seed, Purpose("pitches"), filled_);

        // From the west: a large tenant, or nobody for a bay of small ones.
        std::vector<Tenant> row(tenants_.large.begin() + static_cast<long>(firstLarge),
                                tenants_.large.begin() + static_cast<long>(endLarge));
        const std::size_t smallBays = kBays - kBaysOfLarge * row.size();
        row.resize(row.size() + smallBays);
        shuffle(row, dice);
        std::vector<Tenant> small(tenants_.small.begin() + static_cast<long>(firstSmall),
                                  tenants_.small.begin() + static_cast<long>(endSmall));
        small.resize(2 * smallBays);
        shuffle(small, dice);

        std::vector<Pitch> pitches;
        Vec2 low = city_.blocks.back().kerb.shrunk(kPavementWidth).low;
        for (const Tenant& tenant : row) {
            const bool isLarge = tenant.kind || tenant.tower;
            const Rect bays{low, low + Vec2{(isLarge ? kBaysOfLarge : 1) * kBayWidth, kLandDepth}};
            low.x = bays.high.x;
            if (isLarge) {
                pitches.push_back({tenant, bays.shrunk(kBetweenPitches), dice.chance(0.7) ? kSouth : kNorth});
                continue;
            }
            for (const std::size_t side : {kSouth, kNorth}) {
                const Rect half = Rect::spanning(bays.at(0, 0.5), bays.at(1, side == kNorth ? 1 : 0));
                if (small.back().kind)
                    pitches.push_back({small.back(), half.shrunk(kBetweenPitches / 2), side});
                small.pop_back();
            }
        }
        return pitches;
    }

    /// Rings the block with a walk, through the door of each of its places.
    Halts buildBlock(std::size_t block, const std::vector<Pitch>& pitches) {
        const Rect walk = city_.blocks[block].kerb.shrunk(kPavementWidth / 2);
        Halts halts;
        for (const std::size_t side : {kSouth, kNorth}) {
            const Vec2 start = side == kSouth ? walk.low : walk.high;
            // By their distance from the start. Those without a pitch are the middle and the end.
            std::vector<std::pair<double, const Pitch*>> stops{{walk.size().x / 2, nullptr},
                                                               {walk.size().x, nullptr}};
            for (const Pitch& pitch : pitches)
                if (pitch.side == side)
                    stops.emplace_back(std::abs(pitch.grounds.centre().x - start.x), &pitch);
            std::ranges::stable_sort(stops, {}, [](const auto& stop) { return stop.first; });

            std::size_t halt = side == kSouth ? 0 : halts.size() / 2;
            NodeId last = halts[halt] = city_.walks.nodes.add(start);
            for (const auto& [along, pitch] : stops) {
                // A door may be at the middle.
                if (const Vec2 point = start + alongSide(side) * along;
                    (point - city_.walks.nodes[last]).length() > kBetweenPitches) {
                    const NodeId node = city_.walks.nodes.add(point);
                    works_.join(std::exchange(last, node), node, EdgeKind::Pavement);
                }
                if (pitch)
                    raise(*pitch, works_.siteOf(groundsOf(*pitch, scenario_), kSides[side],
                                                streetBeside(block, side), last));
                else
                    halts[++halt] = last;
            }
        }
        works_.join(halts[2], halts[3], EdgeKind::Pavement);
        works_.join(halts[5], halts[0], EdgeKind::Pavement);
        return halts;
    }

    void raise(const Pitch& pitch, const Place& site) {
        if (pitch.tenant.tower) {
            works_.addTower(pitch.tenant.tower, site);
            return;
        }
        const PlaceKind& kind = scenario_.placeKinds[pitch.tenant.kind];
        Dice dice(scenario_.seed, Purpose("pitch heights"), city_.places.size());
        works_.addPlace(pitch.tenant.kind, site,
                        isBuilding(kind.form) ? dice.between(kind.height.from, kind.height.to) : 0);
        if (kind.form != PlaceForm::Ride)
            return;
        const Place& ride = city_.places[PlaceId(city_.places.size() - 1)];
        const Span shares = heightSharesOf(rideSortOf(ride));
        city_.buildings[ride.building].height =
            kind.height.from + (kind.height.to - kind.height.from) * dice.between(shares.from, shares.to);
    }

    void layCrossings(const std::vector<Halts>& halts) {
        for (std::size_t block = 0; block < halts.size(); ++block) {
            if (block % columns_ + 1 < columns_) {
                works_.join(halts[block][2], halts[block + 1][0], EdgeKind::Crossing);
                works_.join(halts[block][3], halts[block + 1][5], EdgeKind::Crossing);
            }
            for (std::size_t halt = 0; halt < 3 && block + columns_ < halts.size(); ++halt)
                works_.join(halts[block][5 - halt], halts[block + columns_][halt], EdgeKind::Crossing);
        }
    }

    /// Its door is in the gate, from where a walk leads to each side of the main midway.
    void buildEntrance(NodeId west, NodeId east) {
        const Rect approach = approachOf(city_);
        const NodeId door = city_.walks.nodes.add(approach.at(0.5, 1));
        works_.addPlace(tenants_.entrance,
                        works_.siteOf(approach, kSides[kNorth], streetBeside(0, kSouth), door), 0);
        works_.join(door, west, EdgeKind::Crossing);
        works_.join(door, east, EdgeKind::Crossing);
    }

    const Scenario& scenario_;
    const Tenants tenants_;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    /// How many blocks have pitches, and how many of those have been built.
    std::size_t let_ = 0;
    std::size_t filled_ = 0;

    City city_;
    SiteWorks works_;
};

} // namespace

City generateFairground(const Scenario& scenario) {
    return FairBuilder(scenario).build();
}

Rect fencedPartOf(const City& fairground) {
    return {fairground.bounds.low + Vec2{0, kApproachSize.y}, fairground.bounds.high};
}

Rect approachOf(const City& fairground) {
    return Rect::around(fairground.bounds.at(0.5, 0) + Vec2{0, kApproachSize.y / 2}, kApproachSize);
}

} // namespace workaday
