// A CSV file that is written row by row, and appears whole or not at all.
#pragma once

#include "base/csv_writer.h"
#include "base/staged_file.h"

namespace workaday {

/// It throws as StagedFile does.
class CsvFile : public CsvWriter {
public:
    CsvFile(std::string utf8Path, CsvDialect dialect)
        : CsvWriter(dialect, [this](std::string_view bytes) { file_.write(bytes); }),
          file_(std::move(utf8Path)) {}

    void close() {
        flush();
        file_.close();
    }
    void commit() {
        flush();
        file_.commit();
    }

private:
    StagedFile file_;
};

} // namespace workaday
