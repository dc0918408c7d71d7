// The head that does as rules have ordered, and nothing else. The rules themselves run in the engine.
#pragma once

#include "mind/head.h"

namespace workaday {

class RulesHead final : public Head {
public:
    Intention decide(const Person& person) const override;
    Manner mannerOf(const Person& person) const override;
    Time firstThought(const Person& person) const override { return person.now(); }
    Time nextThought(const Person& person) const override;
    Time reviseThought(const Person& person, Time pending) const override {
        return std::min(pending, nextThought(person));
    }
};

} // namespace workaday
