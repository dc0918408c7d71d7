// A run as six CSV files in a folder. It streams: its memory does not grow with the length of the run.
#pragma once

#include "base/csv_file.h"
#include "exchange/credit.h"
#include "exchange/hourly_table.h"
#include "exchange/leg_tables.h"

namespace workaday {

/// Until it is committed, the folder's own files stay as they were.
class CsvSet final : public EventSink {
public:
    static constexpr std::array<std::string_view, 6> kFileNames{"people.csv", "places.csv",     "events.csv",
                                                                "trips.csv",  "activities.csv", "hourly.csv"};

    /// Makes the folder if need be. Throws InputError if any of the files could not be written there.
    CsvSet(const std::string& utf8Folder, CsvDialect dialect);

    void begin(const Outset& outset) override;
    void add(std::span<const Event> events) override;
    void change(const Input& input) override;
    void end(Time time) override;
    /// After the end, gives the files their names.
    void commit();

    std::size_t tripCount() const { return trips_.rowCount(); }
    std::size_t eventCount() const { return events_.rowCount(); }

private:
    std::array<CsvFile*, 6> files() {
        return {&people_, &places_, &events_, &trips_, &activities_, &hourly_};
    }

    StagedFolder folder_;
    CsvFile people_;
    CsvFile places_;
    CsvFile events_;
    CsvFile trips_;
    CsvFile activities_;
    CsvFile hourly_;
    LegTables legs_{trips_, activities_};
    HourlyTable hours_{hourly_};
    std::optional<CreditFile> credit_;
    std::shared_ptr<const World> world_;
    PeopleSample sample_;
    std::vector<Event> sampled_;
};

} // namespace workaday
