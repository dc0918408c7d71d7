// Keeps text that goes into a file in English, whatever language the window speaks.
#pragma once

namespace workaday {

/// While one exists, nothing is translated on its thread.
class EnglishOnly {
public:
    EnglishOnly();
    EnglishOnly(const EnglishOnly&) = delete;
    ~EnglishOnly();

    static bool isInForce();
};

} // namespace workaday
