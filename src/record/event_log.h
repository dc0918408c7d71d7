// A run's events in pages: the newest in memory, and older ones in archives.
#pragma once

#include "record/archive.h"
#include "record/page_index.h"

namespace workaday {

/// Events are numbered from 0 at the start of the run. Reading remembers the last page, so each thread needs
/// a copy of its own.
class EventLog {
public:
    EventLog() = default;
    /// Those from `first` up to `end` are in the archive.
    EventLog(std::shared_ptr<const Archive> archive, std::size_t first, std::size_t end);

    std::size_t end() const { return open_.end(); }
    Event operator[](std::size_t index) const { return pageHolding(index)[index]; }

    // For scanning, which need not unpack whole events.
    Time timeOf(std::size_t index) const { return pageHolding(index).timeOf(index); }
    PersonId personOf(std::size_t index) const { return pageHolding(index).personOf(index); }
    EventKind kindOf(std::size_t index) const { return pageHolding(index).kindOf(index); }

    /// It lasts until the next reading or change.
    const EventPage& pageHolding(std::size_t index) const {
        return index >= open_.first()                 ? open_
               : lastRead_ && lastRead_->holds(index) ? *lastRead_
                                                      : turnTo(index);
    }
    /// The digest of the event's page, if it shows that the page has nothing of that person; or else null.
    std::shared_ptr<const PageDigest> pageWithout(PersonId person, std::size_t index) const;
    /// The pages before this event will not change.
    std::size_t sealedEnd() const { return open_.first(); }
    /// In memory.
    std::size_t bytes() const { return sealedBytes_ + open_.bytes(); }

    void append(const Event& event);
    /// Makes the next event the first of a page.
    void seal();

    // Each takes the number of an event that is the first of its page.
    /// The pages in memory before it are in the archive from now on.
    void shelveBefore(std::size_t index, std::shared_ptr<const Archive> archive);
    /// Earlier events can no longer be read.
    void trimBefore(std::size_t index);
    /// Makes it the end.
    void truncate(std::size_t index);

private:
    std::size_t firstInMemory() const { return sealed_.empty() ? open_.first() : sealed_.front()->first(); }
    const EventPage& turnTo(std::size_t index) const;
    template <typename Condition>
    void dropPages(Condition isDropped);

    Shelves shelves_;
    std::vector<std::shared_ptr<const EventPage>> sealed_;
    std::size_t sealedBytes_ = 0;
    EventPage open_;
    std::shared_ptr<PageIndex> index_ = std::make_shared<PageIndex>();
    mutable std::shared_ptr<const EventPage> lastRead_;
};

} // namespace workaday
