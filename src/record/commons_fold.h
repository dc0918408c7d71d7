// How events change the commons. They never depend on anyone's own state, which the engine changes earlier.
#pragma once

#include "mind/commons.h"
#include "record/event.h"

#include <span>

namespace workaday {

/// With room for every place, person and bank, and no cars yet.
Commons emptyCommons(const World& world, std::size_t people);
/// For a city that has had none so far: those who are doing something have their seats.
Commons commonsFor(const World& world, std::span<const Situation> situations);

/// After an input: adds the cars that have come into service.
void addCars(Commons& commons, const World& world);
/// Those that the world's rules name, and that it does not have yet.
void addTallies(Commons& commons, const World& world);

/// Takes someone out of any lift that they wait for or ride in. `standing` is theirs.
void leaveBank(Commons& commons, Standing& standing, PersonId person);

void fold(Commons& commons, const Event& event, const World& world);

/// Whether they live outside the city, and so leave only with their job.
bool isCommuter(PersonId person, const World& world);

} // namespace workaday
