// The tables of workaday-cli assign: a user's links and demand, and the flows that come of them.
#pragma once

#include "base/csv_writer.h"
#include "traffic/flow/assignment.h"

namespace workaday {

/// Reading throws an InputError that names the file and the line.
class LinkTables {
public:
    LinkTables(std::string linksPath, std::string demandPath);

    const LinkNetwork& network() const { return network_; }
    /// One for each row.
    const std::vector<Demand>& demand() const { return demand_; }
    double trips() const { return trips_; }
    /// Of what was read as it stands but may be a slip.
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Throws for the first row that has one of these origins and destinations, which are in order.
    void refuseWithoutRoute(const std::vector<std::pair<std::size_t, std::size_t>>& pairs) const;

    void writeFlows(const Assignment& assignment, CsvWriter& table) const;

private:
    void readLinks();
    void readDemand();
    void refuseOverflow() const;
    void warnOfLooseEnd();

    std::string linksPath_;
    std::string demandPath_;
    LinkNetwork network_;
    std::vector<std::string> nodeNames_;
    std::vector<Demand> demand_;
    double trips_ = 0;
    std::vector<std::size_t> linkLines_;
    std::vector<std::size_t> demandLines_;
    std::vector<std::string> warnings_;
};

} // namespace workaday
