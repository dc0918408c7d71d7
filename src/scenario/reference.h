// The reference page of the parameters, made from their declaration.
#pragma once

#include <string>

namespace workaday {

/// The Markdown of docs/parameters.md.
std::string referencePage();

} // namespace workaday
