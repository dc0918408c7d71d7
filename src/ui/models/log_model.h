// The latest events before the playhead as sentences, newest first.
#pragma once

#include "record/record.h"
#include "ui/document/wording.h"

#include <QAbstractListModel>

#include <deque>

namespace workaday {

class LogModel : public QAbstractListModel {
    Q_OBJECT
public:
    /// Earlier lines are reached by filtering, or by moving the playhead.
    static constexpr std::size_t kMostLines = 5000;

    /// Each part that is set must hold.
    struct Filter {
        /// Part of a name, or a person's number.
        QString search;
        PersonId person;
        std::optional<EventKind> kind;
        bool operator==(const Filter&) const = default;
    };

    /// A filter made ready to test many events.
    class Sieve {
    public:
        Sieve() = default;
        Sieve(const Filter& filter, const World& world, const Wording& wording);

        bool passes(const EventLog& events, std::size_t index) const {
            return isWanted_[events.personOf(index)] && (!kind_ || events.kindOf(index) == kind_);
        }

    private:
        IdVector<PersonId, char> isWanted_;
        std::optional<EventKind> kind_;
    };

    using QAbstractListModel::QAbstractListModel;

    /// Moving forward under the same filter only adds and drops lines; anything else resets the model.
    void show(const Record& record, const Moment& moment, const std::shared_ptr<const Wording>& wording,
              const Filter& filter);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// The latest events from `first` up to `end` that pass the filter, newest first.
    std::deque<Event> latestBetween(const EventLog& events, std::size_t first, std::size_t end) const;
    void prepend(const std::deque<Event>& lines);

    std::shared_ptr<const World> world_;
    std::shared_ptr<const Wording> wording_;
    Filter filter_;
    Sieve sieve_;
    std::deque<Event> lines_;
    std::size_t eventsRead_ = 0;
};

} // namespace workaday
