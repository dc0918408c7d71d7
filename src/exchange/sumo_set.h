// A run's roads and its vehicles' trips, as the plain XML files that SUMO's netconvert and sumo read.
#pragma once

#include "base/staged_file.h"
#include "exchange/car_trips.h"
#include "exchange/event_sink.h"

namespace workaday {

/// Until it is committed, the folder's own files stay as they were. No text of the user's goes into them.
class SumoSet final : public EventSink {
public:
    static constexpr std::array<std::string_view, 4> kFileNames{"city.nod.xml", "city.edg.xml",
                                                                "cars.rou.xml", "city.netccfg"};

    /// Makes the folder if need be. Throws InputError if any of the files could not be written there.
    explicit SumoSet(const std::string& utf8Folder);

    /// Throws InputError if the city has no roads.
    void begin(const Outset& outset) override;
    void add(std::span<const Event> events) override;
    void change(const Input& input) override;
    void end(Time time) override;
    /// After the end, gives the files their names.
    void commit();

    std::size_t tripCount() const { return trips_; }
    /// SUMO takes one network, so the trips end where an edit first changes the lanes.
    std::optional<Time> cutShortAt() const { return cutShortAt_; }

private:
    void writeNetwork();
    void writeTrip(const CarTrip& trip);

    StagedFolder folder_;
    StagedFile nodes_;
    StagedFile edges_;
    StagedFile cars_;
    StagedFile settings_;
    std::shared_ptr<const World> world_;
    std::size_t trips_ = 0;
    std::optional<Time> cutShortAt_;
};

} // namespace workaday
