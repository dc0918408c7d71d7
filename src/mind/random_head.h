// The head that draws any place, goes there and stays a while.
#pragma once

#include "mind/head.h"

namespace workaday {

class RandomHead final : public Head {
public:
    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override;
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& /*person*/, Time pending) const override { return pending; }
};

} // namespace workaday
