// Turns text that comes in order of time into one plan after another, through a file in place of memory.
#pragma once

#include "base/id.h"
#include "base/progress.h"
#include "base/staged_file.h"

#include <fstream>

namespace workaday {

/// Each piece in the file says where its plan's next one is. It throws as StagedFile does.
class PlanSpool {
public:
    /// Its file is hidden beside that path, and goes when it does.
    PlanSpool(const std::string& utf8Path, std::size_t people);

    /// Begins another plan of theirs.
    void open(PersonId person, std::string_view opening);
    /// To their latest plan.
    void add(PersonId person, std::string_view text);

    /// Writes the plans in the order in which they were opened, but for those to which nothing was added.
    void pourInto(StagedFile& target, std::string_view closing, const Progress& progress);

private:
    struct Header {
        /// Zero for none.
        std::int64_t next = 0;
        std::uint32_t size = 0;
        std::uint32_t isOpening = 0;
    };

    void append(PersonId person, std::string_view text, bool isOpening);
    Header read(std::int64_t at, std::string& text);
    void check() const;

    std::string name_;
    StagedFile place_;
    std::fstream file_;
    std::int64_t end_ = 0;
    IdVector<PersonId, std::int64_t> latest_;
};

} // namespace workaday
