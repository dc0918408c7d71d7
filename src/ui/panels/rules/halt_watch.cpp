#include "ui/panels/rules/halt_watch.h"

#include "analysis/rules/rule_reader.h"
#include "ui/document/document.h"

namespace workaday {
namespace {

/// The last checkpoint answers for all that came before it. An event has only the line, so the reason takes a
/// rerun.
std::optional<rules::Fault> findHalt(const Record& record, std::size_t unseen, const Progress& progress) {
    const auto& inForce = record.latestWorld()->rules();
    const Mark& mark = record.markOf(record.lastCheckpoint());
    if (unseen <= mark.eventCount && record.worldAfter(mark.inputCount)->rules() == inForce)
        if (const auto checkpoint = record.checkpoint(record.lastCheckpoint()); checkpoint->rules.fault)
            return checkpoint->rules.fault;
    const EventLog& log = record.events();
    for (std::size_t index = std::max(unseen, mark.eventCount); index < log.end(); ++index)
        if (log.kindOf(index) == EventKind::Halted && record.worldAt(log.timeOf(index))->rules() == inForce)
            return RuleReader().viewAt(record, record.end(), progress)->fault();
    return std::nullopt;
}

} // namespace

HaltWatch::HaltWatch(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&errand_, &Errand::failed, &document, &Document::warned);
    connect(&document, &Document::runStarted, this, &HaltWatch::forget);
    connect(&errand_, &Errand::freed, this, &HaltWatch::look);
    document.rota().add(this, [this] { look(); });
    look();
}

void HaltWatch::forget() {
    errand_.cancel();
    watched_ = document_.record().latestWorld()->rules();
    unseen_ = 0;
    if (std::exchange(fault_, std::nullopt))
        emit changed();
}

void HaltWatch::look() {
    const Record& record = document_.record();
    if (watched_ != record.latestWorld()->rules())
        forget();
    if (!watched_ || fault_ || unseen_ == record.events().end() || errand_.postpone())
        return;
    errand_.start([record, unseen = std::exchange(unseen_, record.events().end())](
                      const Progress& progress) { return findHalt(record, unseen, progress); },
                  [this](std::optional<rules::Fault> found) {
                      fault_ = std::move(found);
                      if (fault_)
                          emit changed();
                  });
}

} // namespace workaday
