// A list that grows at one end and is trimmed at the other, and is cheap to copy to another thread.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace workaday {

/// An item keeps its index for good. Full pages never change, so copies of the log share them.
template <typename Item, std::size_t PageSize>
class SharedLog {
public:
    SharedLog() = default;
    /// Its first item will have that index.
    explicit SharedLog(std::size_t first) : openPage_(first % PageSize), firstPage_(first / PageSize) {}

    /// The index of the oldest item still held.
    std::size_t begin() const { return firstPage_ * PageSize; }
    std::size_t end() const { return begin() + fullPages_.size() * PageSize + openPage_.size(); }

    const Item& operator[](std::size_t index) const {
        const std::size_t page = index / PageSize - firstPage_;
        return (page < fullPages_.size() ? *fullPages_[page] : openPage_)[index % PageSize];
    }

    void append(Item item) {
        openPage_.reserve(PageSize);
        openPage_.push_back(std::move(item));
        if (openPage_.size() == PageSize) {
            fullPages_.push_back(std::make_shared<const Page>(std::move(openPage_)));
            openPage_ = {};
        }
    }

    /// Lets go of the pages that lie wholly before the index.
    void trimBefore(std::size_t index) {
        const std::size_t pages = index / PageSize - firstPage_;
        fullPages_.erase(fullPages_.begin(), fullPages_.begin() + static_cast<std::ptrdiff_t>(pages));
        firstPage_ += pages;
    }

    /// Makes the index its end.
    void truncate(std::size_t index) {
        if (const std::size_t page = index / PageSize - firstPage_; page < fullPages_.size()) {
            openPage_ = *fullPages_[page];
            fullPages_.resize(page);
        }
        openPage_.resize(index % PageSize);
    }

    std::size_t bytes() const { return (fullPages_.size() + 1) * PageSize * sizeof(Item); }

private:
    using Page = std::vector<Item>;

    std::vector<std::shared_ptr<const Page>> fullPages_;
    Page openPage_;
    std::size_t firstPage_ = 0;
};

} // namespace workaday
