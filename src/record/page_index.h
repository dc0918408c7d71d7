// Tells which pages of events can concern a person, so that tracing someone need not read the rest.
#pragma once

#include "record/event_page.h"

#include <map>
#include <mutex>

namespace workaday {

/// What is known of a sealed page without reading it.
class PageDigest {
public:
    explicit PageDigest(const EventPage& page);

    std::size_t first() const { return first_; }
    std::size_t end() const { return end_; }
    Time lastTime() const { return lastTime_; }
    /// Never wrong if false. In a large city it is true for a few in a hundred of those who are not there.
    bool mayConcern(PersonId person) const;

private:
    std::size_t first_;
    std::size_t end_;
    Time lastTime_;
    /// A Bloom filter. It is empty in a small city, where most pages concern most people.
    std::vector<bool> marks_;
};

/// A cache of digests, which the copies of a log share. Any thread may use it.
class PageIndex {
public:
    /// Null if that event's page has none yet.
    std::shared_ptr<const PageDigest> find(std::size_t event) const;
    std::shared_ptr<const PageDigest> add(const EventPage& page);
    void forgetBefore(std::size_t event);
    /// A new index, for a log that goes another way from that event on.
    std::shared_ptr<PageIndex> copyBefore(std::size_t event) const;

private:
    mutable std::mutex mutex_;
    /// By their pages' ends.
    std::map<std::size_t, std::shared_ptr<const PageDigest>> digests_;
};

} // namespace workaday
