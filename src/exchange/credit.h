// What every export of a map's run must say of where the map came from.
#pragma once

#include "base/staged_file.h"
#include "city/city.h"

#include <optional>

namespace workaday {

inline constexpr std::string_view kCreditFileName = "openstreetmap-credit.txt";

/// The credit and the licence in one line that needs no quoting. Empty for a generated city.
std::string creditOf(const City& city);

/// The credit as a file, for formats that have no room for it. For a generated city it does nothing.
class CreditFile {
public:
    /// It goes in the folder of that file. It throws as StagedFile does.
    CreditFile(const City& city, const std::string& utf8Neighbour);

    void commit();

private:
    std::optional<StagedFile> file_;
};

} // namespace workaday
