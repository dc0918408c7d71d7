// Makes a scenario's edits on top of its generated city.
#pragma once

#include "city/city.h"

#include <memory>

namespace workaday {

/// A city as it was generated, and as it is. They are one object for as long as nothing has been edited.
struct Cities {
    std::shared_ptr<const City> site;
    std::shared_ptr<const City> now;
};

/// As they are at the start of a run.
Cities buildCities(const Scenario& scenario);

/// Of the edits that are in force then; see Works.
std::uint64_t signatureOf(const Scenario& scenario, Time time);

/// The site with the edits that are in force then, and with its towers as the scenario has them. `former`
/// only decides the numbers: it is the site, or the revision that this one follows.
City reviseCity(const City& site, const City& former, const Scenario& scenario, Time time);

/// What one more edit would do.
struct Proposal {
    /// Empty if it can be made.
    std::string objection;
    /// The city with it. The places below are numbered as in that.
    std::shared_ptr<const City> city;
    std::vector<PlaceId> built;
    std::vector<PlaceId> changed;
    std::vector<PlaceId> demolished;
    std::vector<PlaceId> cutOff;
};

/// At that time, or when the edit comes into force if it is not then. It takes as long as a revision does.
Proposal propose(const Cities& cities, Scenario scenario, const CityEdit& edit, Time time);

} // namespace workaday
