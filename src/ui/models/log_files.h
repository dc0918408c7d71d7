// The log as a file: every event that passes its filter, oldest first.
#pragma once

#include "base/csv_writer.h"
#include "base/progress.h"
#include "ui/models/log_model.h"

namespace workaday {

/// It owns all that it reads, so it can be written on any thread while the run goes on.
class LogFiles {
public:
    /// Of the events before the moment that the record still holds.
    LogFiles(Record record, const Moment& moment, std::shared_ptr<const Wording> wording,
             LogModel::Filter filter);

    // Both return the number of events, and throw as StagedFile does.
    std::size_t saveText(const std::string& utf8Path, const Progress& progress) const;
    std::size_t saveCsv(const std::string& utf8Path, CsvDialect dialect, const Progress& progress) const;
    /// The same, with the columns of the chat. The filter must pass only messages.
    std::size_t saveChatCsv(const std::string& utf8Path, CsvDialect dialect, const Progress& progress) const;

private:
    std::size_t forEachLine(const Progress& progress,
                            const std::function<void(const LogModel::Line&)>& write) const;

    Record record_;
    std::size_t end_;
    std::shared_ptr<const World> world_;
    std::shared_ptr<const Wording> wording_;
    LogModel::Filter filter_;
};

} // namespace workaday
