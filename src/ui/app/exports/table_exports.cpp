#include "ui/app/exports/table_exports.h"

#include "base/csv_file.h"
#include "base/english_only.h"
#include "city/atlas.h"
#include "exchange/moment_table.h"
#include "ui/app/exports/credited_work.h"
#include "ui/app/exports/format_dialog.h"
#include "ui/app/message.h"
#include "ui/document/sentence.h"
#include "ui/models/log_files.h"
#include "ui/models/vehicle_model.h"
#include "ui/panels/chat/chat_panel.h"
#include "ui/panels/flow/flow_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/overseer_panel.h"
#include "ui/panels/tables/rows_pane.h"
#include "ui/panels/tables/rule_words.h"
#include "ui/panels/vehicles_panel.h"

#include <QDir>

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
    exportInto(record, {.format = RunFormat::Csv, .period = {record.start(), document_.moment().time()}},
               tr("Choose a folder for the run's CSV files"));
}

void TableExports::exportForProgram() {
    const Record record = document_.record();
    const Moment& moment = document_.moment();
    FormatDialog dialog({record.start(), record.end()}, moment.time(), moment.world(),
                        originOf(moment.world().city(), document_.scenario()), lastFormat_, desk_.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    lastFormat_ = dialog.plan().format;
    if (exportInto(record, dialog.plan(), tr("Choose a folder for the files")) &&
        !dialog.anchorEdits().empty())
        document_.editTogether(dialog.anchorEdits(), Document::Gesture::Begins);
}

bool TableExports::exportInto(const Record& record, ExportPlan plan, const QString& question) {
    const QString folder =
        desk_.askForFolder(question, namesOf(fileNamesOf(plan.format, record.latestWorld()->city())));
    if (folder.isEmpty())
        return false;
    plan.folder = folder.toStdString();
    plan.dialect = desk_.dialect();
    const auto warnings = std::make_shared<QStringList>();
    const BackgroundJob& job = desk_.start(tr("Exporting the run"), [=](const Progress& progress) {
        const ExportResult result = workaday::exportRun(record, plan, progress);
        for (const std::string& warning : result.warnings)
            warnings->append(asSentence(QString::fromStdString(warning)) + '.');
        const QString summary = plan.format == RunFormat::Csv
                                    ? tr("Wrote the run from %1 to %2 as six CSV files in %3.")
                                    : tr("Wrote the run from %1 to %2 in %3.");
        return ExportDesk::withRowLimit(summary.arg(Wording::dayAndClock(plan.period.from),
                                                    Wording::dayAndClock(plan.period.to),
                                                    QDir::toNativeSeparators(folder)),
                                        result.events, plan.dialect);
    });
    connect(&job, &BackgroundJob::succeeded, this, [this, warnings] {
        if (!warnings->isEmpty())
            makeMessage(desk_.window(), tr("The files are written, but could not hold all of the run."),
                        warnings->join("\n\n"))
                ->open();
    });
    return true;
}

void TableExports::start(const QString& title, const QString& path, const BackgroundJob::Work& work) {
    desk_.start(title, credited(document_, path, work));
}

void TableExports::exportLog(const LogPanel& panel, ExportDesk::Format format) {
    const LogFiles log(document_.record(), document_.moment(), document_.wording(), panel.filter());
    const QString path = desk_.askForFile(tr("Export the log"), tr("log"), format);
    if (path.isEmpty())
        return;
    start(tr("Exporting the log"), path, [=, dialect = desk_.dialect()](const Progress& progress) {
        const bool isCsv = format == ExportDesk::Format::Csv;
        const std::size_t events = isCsv ? log.saveCsv(path.toStdString(), dialect, progress)
                                         : log.saveText(path.toStdString(), progress);
        const QString summary = tr("Wrote %Ln event(s) to %1.", nullptr, static_cast<int>(events))
                                    .arg(QDir::toNativeSeparators(path));
        return isCsv ? ExportDesk::withRowLimit(summary, events, dialect) : summary;
    });
}

void TableExports::exportChat(const ChatPanel& panel, ExportDesk::Format format) {
    const LogFiles chat(document_.record(), document_.moment(), document_.wording(), panel.filter());
    const QString path = desk_.askForFile(tr("Export the chat"), tr("chat"), format);
    if (path.isEmpty())
        return;
    start(tr("Exporting the chat"), path, [=, dialect = desk_.dialect()](const Progress& progress) {
        const bool isCsv = format == ExportDesk::Format::Csv;
        const std::size_t messages = isCsv ? chat.saveChatCsv(path.toStdString(), dialect, progress)
                                           : chat.saveText(path.toStdString(), progress);
        const QString summary = tr("Wrote %Ln message(s) to %1.", nullptr, static_cast<int>(messages))
                                    .arg(QDir::toNativeSeparators(path));
        return isCsv ? ExportDesk::withRowLimit(summary, messages, dialect) : summary;
    });
}

void TableExports::exportOverseer(OverseerPanel& panel) {
    const std::vector<PersonId> people = panel.listedPeople();
    const Moment moment = document_.moment();
    const QString path = desk_.askForFile(tr("Export the overseer"), tr("overseer"), ExportDesk::Format::Csv);
    if (path.isEmpty())
        return;
    start(tr("Exporting the overseer"), path, [=, dialect = desk_.dialect()](const Progress& progress) {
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
    start(tr("Exporting the rows"), path, [=, dialect = desk_.dialect()](const Progress& progress) {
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
        const EnglishOnly english;
        vehicles = panel.listedVehicles();
    } catch (const std::runtime_error& error) { // a saved run's file can no longer be read
        return desk_.reportFailure(QString::fromUtf8(error.what()));
    }
    const Time time = document_.moment().time();
    const QString path = desk_.askForFile(tr("Export the vehicles"), tr("vehicles"), ExportDesk::Format::Csv);
    if (path.isEmpty())
        return;
    start(tr("Exporting the vehicles"), path, [=, dialect = desk_.dialect()](const Progress& progress) {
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
        start(tr("Exporting the flow estimate"), path, workFor(path, desk_.dialect()));
}

} // namespace workaday
