// The latest events before the playhead as sentences, newest first.
#pragma once

#include "record/record.h"
#include "ui/document/errand.h"
#include "ui/document/event_wording.h"
#include "ui/models/generations.h"
#include "ui/models/name_search.h"

#include <QAbstractListModel>

#include <bitset>
#include <deque>

namespace workaday {

class LogModel : public QAbstractListModel {
    Q_OBJECT
public:
    /// Earlier lines are reached by filtering, or by moving the playhead.
    static constexpr std::size_t kMostLines = 5000;

    /// Each part that is set must hold.
    struct Filter {
        /// Part of the name of a person or a place, or a person's number. With the kind Said, also part of
        /// the words.
        QString search;
        PersonId person;
        std::optional<EventKind> kind;
        bool operator==(const Filter&) const = default;
    };

    struct Line {
        Event event;
        /// Of the event, in the run.
        std::size_t number = 0;
        Cast cast;
        /// In force at its time, so that it names places and homes as they were then.
        std::shared_ptr<const World> world;

        /// The generations are those at the event.
        static Line of(const Record& record, std::size_t number, const Generations& generations);
        QString describe(const Wording& wording) const { return sentenceOf(event, cast, wording, world); }
    };

    /// A filter made ready to test many events. Small events, such as crossing a floor, pass only if it asks
    /// for their kind or for one person. A person's events include what they are told and credited with.
    class Sieve {
    public:
        /// Without a city it searches no places.
        Sieve(const Filter& filter, std::shared_ptr<const Wording> wording, const City* city = nullptr);

        bool passes(PersonId person, std::uint32_t generation, EventKind kind) const {
            return kinds_[static_cast<std::size_t>(kind)] && (!person_ || person == person_) &&
                   names_.finds(person, generation);
        }
        /// The page holds the event, and the generations are those at it.
        bool passes(const Record& record, const EventPage& page, std::size_t number,
                    const Generations& generations) const;
        /// Whether searching that many events could hold up a frame.
        bool isSlowOver(std::size_t events) const;
        /// The latest of the events from `first` up to `end` that pass, newest first. The generations are
        /// those at `end`.
        std::deque<Line> latestBetween(const Record& record, std::size_t first, std::size_t end,
                                       Generations generations, const Progress& progress) const;

    private:
        bool findsPlace(PlaceId place, const Record& record) const;

        std::shared_ptr<const Wording> wording_;
        NameSearch names_;
        PersonId person_;
        /// Empty unless the words of messages are searched.
        QString words_;
        /// Empty unless places are searched.
        QString place_;
        /// Of the places that there were when it was made.
        std::vector<bool> placeFits_;
        std::bitset<kEventKinds> kinds_;
    };

    explicit LogModel(QObject* parent = nullptr);

    /// Moving forward under the same filter only adds and drops lines; anything else resets the model.
    /// A long search is made on a worker.
    void show(const Record& record, const Moment& moment, const std::shared_ptr<const Wording>& wording,
              const Filter& filter);

    /// Whether a decision of the event's person can explain it.
    static bool hasReason(const Event& event) { return event.person && event.kind <= EventKind::Ordered; }

    bool isSearching() const { return searcher_.isBusy(); }
    const Event& eventAt(int row) const { return lines_[static_cast<std::size_t>(row)].event; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// A worker has brought its lines. They may be of an earlier moment, so it is time to call `show` again.
    void searched();
    void failed(const QString& reason);

private:
    void replace(std::deque<Line> lines);
    void prepend(const std::deque<Line>& lines);

    std::shared_ptr<const World> world_;
    std::shared_ptr<const Wording> wording_;
    Filter filter_;
    std::shared_ptr<const Sieve> sieve_;
    std::deque<Line> lines_;
    /// Empty until the filter has had its first answer.
    std::optional<std::size_t> eventsRead_;
    Errand searcher_{this};
};

} // namespace workaday
