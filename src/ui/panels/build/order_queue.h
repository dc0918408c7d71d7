// Clicks that wait to be judged. Each is carried out in its turn, or refused if the user has gone elsewhere.
#pragma once

#include "ui/document/errand.h"
#include "ui/panels/build/prognosis.h"

#include <deque>

namespace workaday {

class OrderQueue {
    Q_DECLARE_TR_FUNCTIONS(OrderQueue)
public:
    /// Asked in its turn, since what a click means can depend on the click before.
    using Intend = std::function<Intent(const Worksite&)>;
    /// Hears why an intent was not carried out.
    using Refusal = std::function<void(const QString& reason)>;

    struct Client {
        /// The prognosis, if it is known already.
        std::function<std::optional<Prognosis>(const Intent&, const Worksite&)> recall;
        /// Asks the user whether to do the harm.
        std::function<bool(const Intent&, const Prognosis&)> consents;
        /// Follows an order that was carried out or declined.
        std::function<void()> concluded;
        /// For an order that has lapsed, since the form that gave it may have gone with the change.
        Refusal announce;
    };

    /// The document must outlive it. Its errand is a child of the owner.
    OrderQueue(Document& document, Client client, QObject* owner);

    void add(Intend intend, Refusal refuse);

private:
    /// Where the document stood when an order was given.
    struct Footing {
        int replacements = 0;
        std::size_t run = 0;
        int undoIndex = 0;
        bool isReplay = false;
        /// Only of a replay that is paused.
        std::optional<Time> playhead;
        std::vector<CityEdit> edits;

        bool operator==(const Footing&) const = default;
    };
    struct Order {
        Intend intend;
        Refusal refuse;
        Footing footing;
    };

    Footing footing() const;
    Order takeFirst();
    bool refuseIfStale(const Order& order) const;
    void work();
    void begin();
    void conclude(const Intent& intent, const Prognosis& prognosis);

    Document& document_;
    Client client_;
    /// The first stays while it is judged.
    std::deque<Order> orders_;
    int replacements_ = 0;
    bool isAsking_ = false;
    Errand judge_;
};

} // namespace workaday
