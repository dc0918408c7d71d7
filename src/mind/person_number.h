// Reads a person's number, as the command lines take it.
#pragma once

#include "base/id.h"

#include <string_view>

namespace workaday {

/// Throws InputError that names the option and gives the valid range.
PersonId readPerson(std::string_view option, std::string_view text, std::size_t people);

} // namespace workaday
