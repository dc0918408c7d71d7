// Where the parts of a record are that are not in memory.
#pragma once

#include "record/checkpoint.h"
#include "record/event_page.h"
#include "traffic/sample.h"

namespace workaday {

/// Safe to read from several threads. It throws std::runtime_error if its file can no longer be read.
class Archive {
public:
    virtual ~Archive() = default;

    virtual std::shared_ptr<const EventPage> pageHolding(std::size_t event) const = 0;
    /// `world` is the one in force then.
    virtual std::shared_ptr<const Checkpoint> checkpoint(std::size_t number,
                                                         const std::shared_ptr<const World>& world) const = 0;
    /// Of the minute that begins then, in a city with roads. Null if it has no samples.
    virtual std::shared_ptr<const Reel> reelFrom(Time start) const = 0;
    /// What it takes of the disk for as long as it exists; nothing, if it is a user's file.
    virtual std::size_t temporaryBytes() const = 0;
};

/// An archive, and the number of the first event or checkpoint that is read from it.
struct Shelf {
    std::size_t first = 0;
    std::shared_ptr<const Archive> archive;
};

/// Shelves in order. Each serves up to the next one's first.
class Shelves {
public:
    const Archive& holding(std::size_t number) const {
        return *std::prev(std::ranges::upper_bound(shelves_, number, {}, &Shelf::first))->archive;
    }
    std::span<const Shelf> all() const { return shelves_; }

    void add(Shelf shelf) {
        if (shelves_.empty() || shelves_.back().archive != shelf.archive)
            shelves_.push_back(std::move(shelf));
    }
    /// Lets go of those that serve nothing from `first` up to `end`.
    void keep(std::size_t first, std::size_t end) {
        std::erase_if(shelves_, [&](const Shelf& shelf) { return shelf.first >= end || first >= end; });
        while (shelves_.size() > 1 && shelves_[1].first <= first)
            shelves_.erase(shelves_.begin());
    }

private:
    std::vector<Shelf> shelves_;
};

} // namespace workaday
