// The head that scores what is on offer for each need, and takes the best or draws among the best few.
#pragma once

#include "mind/head.h"

namespace workaday {

class NeedsHead final : public Head {
public:
    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override;
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& person, Time pending) const override;
};

} // namespace workaday
