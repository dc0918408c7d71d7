#include "support/frank_wolfe.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <numeric>

namespace workaday {
namespace {

using Vector = std::vector<double>;

double dot(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

Vector mixed(Vector a, const Vector& b, double shareOfB) {
    for (std::size_t link = 0; link < a.size(); ++link)
        a[link] += shareOfB * (b[link] - a[link]);
    return a;
}

class Problem {
public:
    Problem(const LinkNetwork& network, const std::vector<Demand>& demand)
        : network_(network), leaving_(network.nodeCount) {
        for (std::size_t link = 0; link < network.ends.size(); ++link)
            leaving_[network.ends[link].from].push_back(link);
        for (const Demand& pair : demand)
            byOrigin_[pair.origin].push_back(pair);
    }

    Vector timesAt(Vector flows) const {
        for (std::size_t link = 0; link < flows.size(); ++link)
            flows[link] = network_.links[link].freeTime + delay(link, flows[link]);
        return flows;
    }

    /// Everyone on a quickest route, found by Bellman, Ford and Moore's method.
    Vector allOrNothing(const Vector& times) const {
        Vector flows(times.size());
        std::vector<std::size_t> via(network_.nodeCount);
        std::vector<char> isWaiting(network_.nodeCount);
        for (const auto& [origin, pairs] : byOrigin_) {
            Vector best(network_.nodeCount, HUGE_VAL);
            best[origin] = 0;
            for (std::deque waiting{origin}; !waiting.empty(); waiting.pop_front()) {
                const std::size_t node = waiting.front();
                isWaiting[node] = 0;
                for (const std::size_t link : leaving_[node]) {
                    const std::size_t to = network_.ends[link].to;
                    if (best[node] + times[link] >= best[to])
                        continue;
                    best[to] = best[node] + times[link];
                    via[to] = link;
                    if (!isWaiting[to])
                        waiting.push_back(to);
                    isWaiting[to] = 1;
                }
            }
            for (const Demand& pair : pairs)
                for (std::size_t node = pair.destination; node != origin;
                     node = network_.ends[via[node]].from)
                    flows[via[node]] += pair.trips;
        }
        return flows;
    }

    /// The product of the directions from `flows` to a and to b, through the Hessian there.
    double curvature(const Vector& flows, const Vector& a, const Vector& b) const {
        double sum = 0;
        for (std::size_t link = 0; link < flows.size(); ++link)
            if (const double flow = flows[link]; flow > 0)
                sum += (a[link] - flow) * (b[link] - flow) * network_.links[link].beta * delay(link, flow) /
                       flow;
        return sum;
    }

    /// How far towards the target Beckmann's objective is least, by bisection.
    double bestStep(const Vector& flows, const Vector& target) const {
        double step = 0.5;
        for (double change = 0.25; change > 1e-9; change /= 2) {
            const Vector times = timesAt(mixed(flows, target, step));
            step += dot(times, target) > dot(times, flows) ? -change : change;
        }
        return step;
    }

private:
    double delay(std::size_t index, double flow) const {
        const FlowLink& link = network_.links[index];
        const double load = flow / link.capacity;
        return link.freeTime * link.alpha *
               (link.beta == 4 ? load * load * load * load : std::pow(load, link.beta));
    }

    const LinkNetwork& network_;
    std::vector<std::vector<std::size_t>> leaving_;
    std::map<std::size_t, std::vector<Demand>> byOrigin_;
};

/// The blend of the new corner with the last two targets whose direction is conjugate to theirs, or else
/// to the last one's alone.
Vector conjugateTarget(const Problem& problem, const Vector& flows, const Vector& corner, const Vector& last,
                       const Vector& older) {
    const auto product = [&](const Vector& a, const Vector& b) { return problem.curvature(flows, a, b); };
    const double ll = product(last, last);
    const double lo = product(last, older);
    const double oo = product(older, older);
    const double cl = product(corner, last);
    const double co = product(corner, older);
    double ofLast = (co * lo - cl * oo) / (ll * oo - lo * lo);
    double ofOlder = (cl * lo - co * ll) / (ll * oo - lo * lo);
    if (!(ofLast > 0 && ofOlder > 0 && ofLast + ofOlder < 1e4)) {
        ofLast = -cl / ll;
        ofOlder = 0;
    }
    if (!(ofLast > 0 && ofLast < 1e4))
        return corner;
    return mixed(mixed(last, older, ofOlder / (ofLast + ofOlder)), corner, 1 / (1 + ofLast + ofOlder));
}

} // namespace

Equilibrium solveByFrankWolfe(const LinkNetwork& network, const std::vector<Demand>& demand, double gap,
                              int mostSteps) {
    const Problem problem(network, demand);
    Equilibrium found{.flows = problem.allOrNothing(problem.timesAt(Vector(network.links.size())))};
    Vector last = found.flows;
    Vector older = found.flows;
    for (int step = 0;; ++step) {
        const Vector times = problem.timesAt(found.flows);
        const Vector corner = problem.allOrNothing(times);
        found.relativeGap = 1 - dot(times, corner) / dot(times, found.flows);
        if (found.relativeGap <= gap || step == mostSteps)
            return found;
        Vector target = conjugateTarget(problem, found.flows, corner, last, older);
        if (dot(times, target) >= dot(times, found.flows))
            target = corner;
        found.flows = mixed(found.flows, target, problem.bestStep(found.flows, target));
        older = std::move(last);
        last = std::move(target);
    }
}

double relativeGapOf(const std::vector<double>& flows, const LinkNetwork& network,
                     const std::vector<Demand>& demand) {
    const Problem problem(network, demand);
    const Vector times = problem.timesAt(flows);
    return 1 - dot(times, problem.allOrNothing(times)) / dot(times, flows);
}

} // namespace workaday
