// The head that draws any place, goes there and stays a while.
#pragma once

#include "mind/head.h"

namespace workaday {

class RandomHead final : public Head {
public:
    explicit RandomHead(const RandomHeadSettings& settings) : settings_(settings) {}

    Intention decide(const Person& person) const override;
    Time firstThought(const Person& person) const override;
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& /*person*/, Time pending) const override { return pending; }

private:
    RandomHeadSettings settings_;
};

} // namespace workaday
