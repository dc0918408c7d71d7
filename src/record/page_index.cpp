#include "record/page_index.h"

#include "base/hash.h"

#include <algorithm>

namespace workaday {
namespace {

/// Half a byte for each event of a full page.
constexpr std::size_t kMarks = 1 << 16;

std::array<std::size_t, 3> marksOf(PersonId person) {
    const std::uint64_t bits = scatter(person.index());
    return {bits % kMarks, bits / kMarks % kMarks, bits / kMarks / kMarks % kMarks};
}

bool isOfLargeCity(const EventPage& page) {
    for (std::size_t index = page.first(); index < page.end(); ++index)
        if (page.personOf(index) && page.personOf(index).index() > 2 * EventPage::kCapacity)
            return true;
    return false;
}

} // namespace

PageDigest::PageDigest(const EventPage& page)
    : first_(page.first()), end_(page.end()), lastTime_(page.timeOf(end_ - 1)) {
    if (!isOfLargeCity(page))
        return;
    marks_.resize(kMarks);
    for (std::size_t index = first_; index < end_; ++index)
        for (const std::size_t mark : marksOf(page.personOf(index)))
            marks_[mark] = true;
}

bool PageDigest::mayConcern(PersonId person) const {
    return marks_.empty() ||
           std::ranges::all_of(marksOf(person), [this](std::size_t mark) { return marks_[mark]; });
}

std::shared_ptr<const PageDigest> PageIndex::find(std::size_t event) const {
    const std::lock_guard lock(mutex_);
    const auto found = digests_.upper_bound(event);
    return found != digests_.end() && found->second->first() <= event ? found->second : nullptr;
}

std::shared_ptr<const PageDigest> PageIndex::add(const EventPage& page) {
    auto digest = std::make_shared<const PageDigest>(page);
    const std::lock_guard lock(mutex_);
    return digests_[page.end()] = std::move(digest);
}

void PageIndex::forgetBefore(std::size_t event) {
    const std::lock_guard lock(mutex_);
    digests_.erase(digests_.begin(), digests_.upper_bound(event));
}

std::shared_ptr<PageIndex> PageIndex::copyBefore(std::size_t event) const {
    auto copy = std::make_shared<PageIndex>();
    const std::lock_guard lock(mutex_);
    copy->digests_.insert(digests_.begin(), digests_.upper_bound(event));
    return copy;
}

} // namespace workaday
