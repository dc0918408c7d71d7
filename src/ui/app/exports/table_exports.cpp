#include "ui/app/exports/table_exports.h"

#include "exchange/csv_set.h"
#include "exchange/moment_table.h"
#include "exchange/record_feed.h"
#include "exchange/sumo_set.h"
#include "ui/models/log_files.h"
#include "ui/models/vehicle_model.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/overseer_panel.h"
#include "ui/panels/tables/rows_pane.h"
#include "ui/panels/tables/rule_words.h"
#include "ui/panels/vehicles_panel.h"

#include <QDir>
#include <QLocale>

namespace workaday {
namespace {

QStringList namesOf(std::span<const std::string_view> files) {
    QStringList names;
    for (const std::string_view name : files)
        names.append(QString::fromUtf8(name));
    return names;
}

} // namespace

void TableExports::exportRun() {
    const Record record = document_.record();
    const Time until = document_.moment().time();
    const QString folder =
        desk_.askForFolder(tr("Choose a folder for the run's CSV files"), namesOf(CsvSet::kFileNames));
    if (folder.isEmpty())
        return;
    desk_.start(tr("Exporting the run"), [=, dialect = desk_.dialect()](const Progress& progress) {
        CsvSet files(folder.toStdString(), dialect);
        feedRecord(record, until, files, progress);
        files.commit();
        const QString summary = tr("Wrote the run from %1 to %2 as six CSV files in %3.")
                                    .arg(Wording::dayAndClock(record.start()), Wording::dayAndClock(until),
                                         QDir::toNativeSeparators(folder));
        return ExportDesk::withRowLimit(summary, files.eventCount(), dialect);
    });
}

void TableExports::exportLog(const LogPanel& panel, ExportDesk::Format format) {
    const LogFiles log(document_.record(), document_.moment(), document_.wording(), panel.filter());
    const QString path = desk_.askForFile(tr("Export the log"), tr("log"), format);
    if (path.isEmpty())
        return;
    desk_.start(tr("Exporting the log"), [=, dialect = desk_.dialect()](const Progress& progress) {
        const bool isCsv = format == ExportDesk::Format::Csv;
        const std::size_t events = isCsv ? log.saveCsv(path.toStdString(), dialect, progress)
                                         : log.saveText(path.toStdString(), progress);
        const QString summary = tr("Wrote %Ln event(s) to %1.", nullptr, static_cast<int>(events))
                                    .arg(QDir::toNativeSeparators(path));
        return isCsv ? ExportDesk::withRowLimit(summary, events, dialect) : summary;
    });
}

void TableExports::exportOverseer(OverseerPanel& panel) {
    const std::vector<PersonId> people = panel.listedPeople();
    const Moment moment = document_.moment();
    const QString path = desk_.askForFile(tr("Export the overseer"), tr("overseer"), ExportDesk::Format::Csv);
    if (path.isEmpty())
        return;
    desk_.start(tr("Exporting the overseer"), [=, dialect = desk_.dialect()](const Progress& progress) {
        CsvFile csv(path.toStdString(), dialect);
        writePeopleAt(csv, moment, people);
        progress(1);
        csv.commit();
        return tr("Wrote %Ln row(s) of the overseer at %1 to %2.", nullptr, static_cast<int>(people.size()))
            .arg(Wording::dayAndClock(moment.time()), QDir::toNativeSeparators(path));
    });
}

void TableExports::exportRows(const RowsPane& pane) {
    const std::shared_ptr<const RuleListing> listing = pane.listing();
    const QString path = desk_.askForFile(
        tr("Export the rows"), QString::fromStdString(listing->table().name), ExportDesk::Format::Csv);
    if (path.isEmpty())
        return;
    desk_.start(tr("Exporting the rows"), [=, dialect = desk_.dialect()](const Progress& progress) {
        CsvFile csv(path.toStdString(), dialect);
        listing->write(csv, progress);
        progress(1);
        csv.commit();
        const QString summary =
            tr("Wrote %Ln row(s) of %1 to %2.", nullptr, static_cast<int>(csv.rowCount()))
                .arg(RuleWords::tick(listing->view->time()), QDir::toNativeSeparators(path));
        return ExportDesk::withRowLimit(summary, csv.rowCount(), dialect);
    });
}

void TableExports::exportVehicles(const VehiclesPanel& panel) {
    std::vector<VehicleAccount> vehicles;
    try {
        vehicles = panel.listedVehicles();
    } catch (const std::runtime_error& error) { // a saved run's file can no longer be read
        return desk_.reportFailure(QString::fromUtf8(error.what()));
    }
    const Time time = document_.moment().time();
    const QString path = desk_.askForFile(tr("Export the vehicles"), tr("vehicles"), ExportDesk::Format::Csv);
    if (path.isEmpty())
        return;
    desk_.start(tr("Exporting the vehicles"), [=, dialect = desk_.dialect()](const Progress& progress) {
        CsvFile csv(path.toStdString(), dialect);
        writeVehicles(csv, vehicles);
        progress(1);
        csv.commit();
        return tr("Wrote the vehicles on the road at %1 to %2.")
            .arg(Wording::dayAndClock(time), QDir::toNativeSeparators(path));
    });
}

void TableExports::exportFlows(const FlowPanel& panel) {
    const FlowPanel::CsvExport workFor = panel.csvExport();
    if (const QString path =
            desk_.askForFile(tr("Export the flow estimate"), tr("flows"), ExportDesk::Format::Csv);
        !path.isEmpty())
        desk_.start(tr("Exporting the flow estimate"), workFor(path, desk_.dialect()));
}

void TableExports::exportForSumo() {
    const Record record = document_.record();
    const Time until = document_.moment().time();
    const QString folder =
        desk_.askForFolder(tr("Choose a folder for SUMO's files"), namesOf(SumoSet::kFileNames));
    if (folder.isEmpty())
        return;
    desk_.start(tr("Exporting for SUMO"), [=](const Progress& progress) {
        SumoSet files(folder.toStdString());
        feedRecord(record, until, files, progress);
        files.commit();
        return tr("Wrote the roads and the trips (%1) from %2 to %3 for SUMO in %4.")
            .arg(QLocale().toString(qulonglong{files.tripCount()}), Wording::dayAndClock(record.start()),
                 Wording::dayAndClock(until), QDir::toNativeSeparators(folder));
    });
}

} // namespace workaday
