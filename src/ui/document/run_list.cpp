#include "ui/document/run_list.h"

#include "sim/agenda.h"
#include "ui/document/document.h"

namespace workaday {
namespace {

/// What is only drawn is no part of a run, and stays as the user has it now.
Scenario withLooksOf(const Scenario& present, Scenario past) {
    for (const Edit& edit : editsBetween(past, present))
        if (parameterOf(edit.key).applies == Applies::Drawing)
            applyEdit(past, edit);
    return past;
}

} // namespace

RunList::RunList(Document& document) : document_(document), runs_{{.name = tr("Original")}} {
    connect(&document, &Document::runStarted, this, [this] {
        Entry& entry = runs_[shown_];
        // Without one it has been restarted, and shares no past any more.
        if (!std::exchange(entry.resumption, std::nullopt))
            entry = {.name = entry.name};
        emit changed();
    });
}

bool RunList::holdsUnsavedBranches() const {
    return size() > 1 &&
           std::ranges::any_of(runs_, [](const Entry& entry) { return entry.origin && !entry.isSaved; });
}

Resumption RunList::copyOf(std::size_t run) const {
    if (runs_[run].resumption)
        return *runs_[run].resumption;
    return {document_.record(), document_.record().end(), document_.plan()};
}

Time RunList::endOf(std::size_t run) const {
    return runs_[run].resumption ? runs_[run].resumption->time : document_.record().end();
}

void RunList::branch() {
    if (isFull() || document_.playback().isRestarting())
        return;
    const Record& record = document_.record();
    const Time time = floorTo(document_.moment().time(), kWindow);
    Entry branch{.name = freeName(tr("Branch %1").arg(size())),
                 .origin = Origin{nameOf(shown_), time},
                 .resumption = Resumption{record, time, planAfter(record, time, document_.plan())},
                 .scenario = withLooksOf(document_.scenario(), document_.moment().world().scenario())};
    putAside();
    runs_.push_back(std::move(branch));
    bringOut(size() - 1);
    emit branched();
}

void RunList::show(std::size_t run) {
    // While a run is being built, the document's record is still the last one's.
    if (run == shown_ || (document_.playback().isRestarting() && !runs_[shown_].resumption))
        return;
    putAside();
    bringOut(run);
}

void RunList::add(const QString& name, const Record& record) {
    if (isFull())
        return;
    runs_.push_back(
        {freeName(name), {}, Resumption{record, record.end(), {}}, record.latestWorld()->scenario(), true});
    emit changed();
}

void RunList::open(const QString& name, const Record& record) {
    runs_[shown_].name.clear();
    runs_[shown_] = {
        freeName(name), {}, Resumption{record, record.end(), {}}, record.latestWorld()->scenario(), true};
    bringOut(shown_);
}

void RunList::rename(std::size_t run, const QString& name) {
    if (name.trimmed().isEmpty() || name.trimmed() == nameOf(run))
        return;
    const QString former = std::exchange(runs_[run].name, freeName(name.trimmed()));
    for (Entry& entry : runs_)
        if (entry.origin && entry.origin->parent == former)
            entry.origin->parent = nameOf(run);
    emit changed();
}

void RunList::remove(std::size_t run) {
    if (size() == 1)
        return;
    if (run == shown_)
        bringOut(run == 0 ? 1 : run - 1);
    runs_.erase(runs_.begin() + static_cast<std::ptrdiff_t>(run));
    shown_ -= shown_ > run ? 1 : 0;
    emit changed();
}

void RunList::markSaved(const QString& name) {
    for (Entry& entry : runs_)
        entry.isSaved = entry.isSaved || entry.name == name;
}

void RunList::putAside() {
    Entry& entry = runs_[shown_];
    if (entry.resumption)
        return; // it has not been shown yet
    entry.resumption = copyOf(shown_);
    // A live change may be on its way to the run; what counts is what the record has.
    entry.scenario = withLooksOf(document_.scenario(), document_.record().latestWorld()->scenario());
}

void RunList::bringOut(std::size_t run) {
    shown_ = run;
    document_.resume(runs_[run].scenario, *runs_[run].resumption);
    emit changed();
}

QString RunList::freeName(const QString& wanted) const {
    QString name = wanted;
    for (int number = 2; std::ranges::count(runs_, name, &Entry::name) > 0; ++number)
        name = tr("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

} // namespace workaday
