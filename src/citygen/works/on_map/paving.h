// Lays the pavements and crossings of a street that has been drawn on a map.
#pragma once

#include "citygen/works/draft.h"

namespace workaday::on_map {

/// A walk that it cuts gets a zebra, and one that it covers is replaced by its pavements. The draft must be
/// focused on it.
void pave(Draft& draft, StreetId street);

/// Lays a zebra over each arm of a junction that has no crossing near.
void crossArms(Draft& draft, Vec2 junction);

} // namespace workaday::on_map
