// Events in words, with the names of those who had their people's numbers at the time.
#pragma once

#include "ui/document/wording.h"

namespace workaday {

/// The generations of the people whom an event is about.
struct Cast {
    std::uint32_t person = 0;
    /// Of otherIn.
    std::uint32_t other = 0;
    /// Of someone whom a message names.
    std::uint32_t named = 0;
};

/// The listener of a message, or whoever a tally is credited to; or none.
PersonId otherIn(const Event& event);
/// `generationOf` gives each person's at the event.
Cast castOf(const Event& event, const std::function<std::uint32_t(PersonId)>& generationOf);

// For both, the world must be that of the event's time, and the wording any of its run.
/// "Day 2, 12:10: Mei Ito told Omar Haddad: “Race you to Elm Books!”"
QString sentenceOf(const Event& event, const Cast& cast, const Wording& wording,
                   const std::shared_ptr<const World>& world);
/// "Race you to Elm Books!"
QString wordsSaid(const Event& said, const Cast& cast, const Wording& wording, const World& world);

/// A tally's total or a part of it: "1,204", "-2.5".
QString amountInWords(double amount);

} // namespace workaday
