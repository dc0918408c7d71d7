// The best few options seen so far, and the choice among them.
#pragma once

#include "mind/head.h"

namespace workaday {

class Shortlist {
public:
    struct Entry {
        Intention intention;
        double score;
        std::size_t precedence;
    };

    /// It keeps at most `length` options, and only those that score above `floor`.
    Shortlist(std::size_t length, double floor) : length_(length), bar_(floor) {}

    /// An option that scores less cannot get on the list.
    double bar() const { return bar_; }

    /// Of two that tie, the lower `precedence` comes first, and then the first seen.
    void consider(const Intention& intention, double score, std::size_t precedence = 0) {
        const auto beats = [&](const Entry& other) {
            return score > other.score || (score == other.score && precedence < other.precedence);
        };
        if (count_ == length_ ? !beats(entries_[count_ - 1]) : score <= bar_)
            return;
        count_ = std::min(count_ + 1, length_);
        std::size_t rank = count_ - 1;
        for (; rank > 0 && beats(entries_[rank - 1]); --rank)
            entries_[rank] = entries_[rank - 1];
        entries_[rank] = {intention, score, precedence};
        if (count_ == length_)
            bar_ = entries_[count_ - 1].score;
    }

    /// The best first.
    std::span<const Entry> entries() const { return {entries_.data(), count_}; }

    double totalWeight() const {
        double total = 0;
        for (const Entry& entry : entries())
            total += std::max(entry.score, 0.0);
        return total;
    }

    /// Each entry's chance is in proportion to its score. If none is positive, the best is taken.
    const Entry& draw(Dice dice) const {
        double remaining = dice.between(0, totalWeight());
        for (const Entry& entry : entries()) {
            remaining -= std::max(entry.score, 0.0);
            if (remaining < 0)
                return entry;
        }
        return entries_.front();
    }

private:
    static constexpr std::size_t kLongest = 8;

    std::array<Entry, kLongest> entries_;
    std::size_t count_ = 0;
    std::size_t length_;
    double bar_;
};

} // namespace workaday
