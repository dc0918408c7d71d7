#include "mind/rules_head.h"

namespace workaday {
namespace {

/// How long someone waits at a place that is closed or full before they try it again.
constexpr Duration kRetry = kMinute;

Order orderOf(const Person& person) {
    return person.memory() ? person.memory()->order : Order();
}

bool isOffered(const Order& order, const World& world) {
    return order.place && world.offersAt(order.place)[order.activity.index()];
}

} // namespace

Intention RulesHead::decide(const Person& person) const {
    const Order order = orderOf(person);
    const Situation& situation = person.situation();
    if (!order.place || person.world().isLost(order.place))
        return {};
    if (situation.isWalking() || situation.place != order.place)
        return {order.activity, person.destination(order.place, person.spot())};
    const Destination here{order.place, 0};
    const bool isPossible = !isOffered(order, person.world()) ||
                            (situation.doing() == order.activity
                                 ? person.world().isOpenFor(order.activity, order.place, person.now())
                                 : person.isOpenOnArrival(order.activity, here));
    return isPossible ? Intention{order.activity, here} : Intention();
}

Manner RulesHead::mannerOf(const Person& person) const {
    const Order order = orderOf(person);
    return {.isScripted = !isOffered(order, person.world()),
            .stays = !person.situation().isOnTheWay() || person.situation().place == order.place,
            .hasOwnStay = true};
}

Time RulesHead::nextThought(const Person& person) const {
    const Order order = orderOf(person);
    const Situation& situation = person.situation();
    const Time soon = person.now() + Duration(1);
    if (order.isToLeave)
        return soon;
    if (!order.place || person.world().isLost(order.place))
        return situation.leg == Leg::Doing ? soon : kNever;
    if (situation.place == order.place && situation.leg == Leg::Idle)
        return person.now() + kRetry;
    return situation.place == order.place && situation.activity == order.activity ? kNever : soon;
}

} // namespace workaday
