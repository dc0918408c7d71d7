#include "record/event_log.h"

namespace workaday {

EventLog::EventLog(std::shared_ptr<const Archive> archive, std::size_t first, std::size_t end) : open_(end) {
    shelves_.add({first, std::move(archive)});
}

std::shared_ptr<const PageDigest> EventLog::pageWithout(PersonId person, std::size_t index) const {
    if (index >= sealedEnd())
        return nullptr;
    std::shared_ptr<const PageDigest> digest = index_->find(index);
    if (!digest)
        digest = index_->add(pageHolding(index));
    return digest->mayConcern(person) ? nullptr : digest;
}

void EventLog::append(const Event& event) {
    open_.append(event);
    if (open_.size() == EventPage::kCapacity)
        seal();
}

void EventLog::seal() {
    if (open_.size() == 0)
        return;
    sealedBytes_ += open_.bytes();
    sealed_.push_back(std::make_shared<const EventPage>(open_)); // a copy has no spare room
    open_ = EventPage(open_.end());
}

template <typename Condition>
void EventLog::dropPages(Condition isDropped) {
    for (const std::shared_ptr<const EventPage>& page : sealed_)
        sealedBytes_ -= isDropped(page) ? page->bytes() : 0;
    std::erase_if(sealed_, isDropped);
    lastRead_.reset();
}

void EventLog::shelveBefore(std::size_t index, std::shared_ptr<const Archive> archive) {
    if (firstInMemory() < index)
        shelves_.add({firstInMemory(), std::move(archive)});
    for (const std::shared_ptr<const EventPage>& page : sealed_)
        if (page->first() < index)
            index_->add(*page); // while it is at hand
    dropPages([&](const auto& page) { return page->first() < index; });
}

void EventLog::trimBefore(std::size_t index) {
    dropPages([&](const auto& page) { return page->first() < index; });
    shelves_.keep(index, firstInMemory());
    index_->forgetBefore(index);
}

void EventLog::truncate(std::size_t index) {
    dropPages([&](const auto& page) { return page->first() >= index; });
    open_ = EventPage(index);
    index_ = index_->copyBefore(index);
    shelves_.keep(0, firstInMemory());
}

const EventPage& EventLog::turnTo(std::size_t index) const {
    lastRead_ = index < firstInMemory()
                    ? shelves_.holding(index).pageHolding(index)
                    : *std::prev(std::ranges::upper_bound(sealed_, index, {}, &EventPage::first));
    return *lastRead_;
}

} // namespace workaday
