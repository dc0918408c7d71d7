#include "ui/panels/tables/layered_layout.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace workaday {
namespace {

using Edge = LayeredLayout::Edge;
using Indexes = std::vector<std::size_t>;

constexpr int kOrderingSweeps = 12;
constexpr int kSettlingSweeps = 12;

bool reaches(const std::vector<Indexes>& below, std::size_t from, std::size_t to) {
    std::vector<bool> isSeen(below.size());
    for (Indexes open{from}; !open.empty();) {
        const std::size_t node = open.back();
        open.pop_back();
        if (node == to)
            return true;
        for (const std::size_t next : below[node]) {
            if (!isSeen[next])
                open.push_back(next);
            isSeen[next] = true;
        }
    }
    return false;
}

/// Each node goes below all that lead to it, and then down to those that it leads to, if they are more.
Indexes layersOf(std::size_t count, const std::vector<Edge>& edges) {
    std::vector<Indexes> below(count);
    Indexes above(count);
    for (const bool mayRunBack : {false, true}) {
        for (const Edge& edge : edges) {
            if (edge.mayRunBack != mayRunBack)
                continue;
            const bool runsBack = reaches(below, edge.to, edge.from);
            below[runsBack ? edge.to : edge.from].push_back(runsBack ? edge.from : edge.to);
            ++above[runsBack ? edge.from : edge.to];
        }
    }
    Indexes layers(count);
    Indexes waiting = above;
    Indexes order;
    for (std::size_t node = 0; node < count; ++node)
        if (waiting[node] == 0)
            order.push_back(node);
    for (std::size_t done = 0; done < order.size(); ++done) {
        for (const std::size_t next : below[order[done]]) {
            layers[next] = std::max(layers[next], layers[order[done]] + 1);
            if (--waiting[next] == 0)
                order.push_back(next);
        }
    }
    std::ranges::reverse(order);
    for (const std::size_t node : order)
        if (below[node].size() > above[node])
            layers[node] =
                layers[std::ranges::min(below[node], {}, [&](std::size_t next) { return layers[next]; })] - 1;
    return layers;
}

/// The nodes, and then the points where edges pass through a layer.
class Arranger {
public:
    struct Point {
        std::size_t layer = 0;
        double breadth = 0;
        double across = 0;
        double wanted = 0;
        Indexes above;
        Indexes below;
    };

    std::size_t add(std::size_t layer, double breadth) {
        layers.resize(std::max(layers.size(), layer + 1));
        layers[layer].push_back(points.size());
        points.push_back({layer, breadth});
        return points.size() - 1;
    }

    void join(std::size_t upper, std::size_t lower) {
        if (std::ranges::count(points[upper].below, lower) > 0)
            return;
        points[upper].below.push_back(lower);
        points[lower].above.push_back(upper);
    }

    void arrange() {
        for (const Indexes& layer : layers)
            spread(layer);
        for (int sweep = 0; sweep < kOrderingSweeps + kSettlingSweeps; ++sweep) {
            const bool goesDown = sweep % 2 == 0;
            const bool isOrdering = sweep < kOrderingSweeps;
            for (std::size_t step = 0; step < layers.size(); ++step) {
                Indexes& layer = layers[goesDown ? step : layers.size() - 1 - step];
                for (const std::size_t point : layer)
                    aim(points[point], goesDown || !isOrdering, !goesDown || !isOrdering);
                if (isOrdering)
                    std::ranges::stable_sort(layer, {}, [&](std::size_t one) { return points[one].wanted; });
                spread(layer);
            }
        }
    }

    std::vector<Point> points;
    std::vector<Indexes> layers;

private:
    void aim(Point& point, bool heedsAbove, bool heedsBelow) const {
        double sum = 0;
        double count = 0;
        for (const Indexes* side : {&point.above, &point.below}) {
            if (side == &point.above ? !heedsAbove && !point.below.empty()
                                     : !heedsBelow && !point.above.empty())
                continue;
            for (const std::size_t other : *side)
                sum += points[other].across;
            count += static_cast<double>(side->size());
        }
        point.wanted = count > 0 ? sum / count : point.across;
    }

    /// As near to where they are wanted as their order lets them be: those that would overlap move as a
    /// block.
    void spread(const Indexes& layer) {
        struct Block {
            double sum = 0;
            std::size_t count = 0;
            double shift() const { return sum / static_cast<double>(count); }
        };
        std::vector<Block> blocks;
        double packed = 0;
        for (const std::size_t index : layer) {
            Point& point = points[index];
            point.across = packed + point.breadth / 2;
            packed += point.breadth;
            Block block{point.wanted - point.across, 1};
            for (; !blocks.empty() && blocks.back().shift() > block.shift(); blocks.pop_back())
                block = {block.sum + blocks.back().sum, block.count + blocks.back().count};
            blocks.push_back(block);
        }
        for (auto index = layer.begin(); const Block& block : blocks)
            for (std::size_t member = 0; member < block.count; ++member)
                points[*index++].across += block.shift();
    }
};

} // namespace

LayeredLayout::LayeredLayout(const std::vector<double>& breadths, const std::vector<Edge>& edges,
                             double lane) {
    const Indexes layers = layersOf(breadths.size(), edges);
    Arranger arranger;
    for (std::size_t node = 0; node < breadths.size(); ++node)
        arranger.add(layers[node], breadths[node]);

    std::map<std::tuple<std::size_t, int, bool, std::size_t>, std::size_t> trunks;
    std::vector<Indexes> chains;
    for (const Edge& edge : edges) {
        const bool runsBack = layers[edge.to] < layers[edge.from];
        const auto [upper, lower] = runsBack ? std::pair(edge.to, edge.from) : std::pair(edge.from, edge.to);
        Indexes& chain = chains.emplace_back(1, upper);
        for (std::size_t layer = layers[upper] + 1; layer < layers[lower]; ++layer) {
            const auto [trunk, isNew] = trunks.try_emplace({upper, edge.style, runsBack, layer});
            if (isNew)
                trunk->second = arranger.add(layer, lane);
            chain.push_back(trunk->second);
        }
        chain.push_back(lower);
        for (std::size_t link = 1; link < chain.size(); ++link)
            arranger.join(chain[link - 1], chain[link]);
        if (runsBack)
            std::ranges::reverse(chain);
    }
    arranger.arrange();

    double least = arranger.points.empty() ? 0 : arranger.points.front().across;
    for (const Arranger::Point& point : arranger.points)
        least = std::min(least, point.across - point.breadth / 2);
    const auto spotOf = [&](std::size_t point) {
        return Spot{arranger.points[point].layer, arranger.points[point].across - least};
    };
    for (const Arranger::Point& point : arranger.points)
        breadth = std::max(breadth, point.across - least + point.breadth / 2);
    for (std::size_t node = 0; node < breadths.size(); ++node)
        nodes.push_back(spotOf(node));
    for (const Indexes& chain : chains)
        std::ranges::transform(chain, std::back_inserter(routes.emplace_back()), spotOf);
    layerCount = arranger.layers.size();
}

} // namespace workaday
