#include "ui/document/run_list.h"

#include "record/file/run_reader.h"
#include "sim/agenda.h"
#include "ui/document/document.h"
#include "ui/document/run_scenario.h"

namespace workaday {
namespace {

/// The names of runs head the columns of CSV files, so they are not translated.
constexpr QLatin1String kOriginal("Original");

} // namespace

class RunList::Rearrangement final : public QUndoCommand {
public:
    Rearrangement(RunList& runs, const QString& what, Arrangement after)
        : QUndoCommand(Document::stepName(what)), runs_(runs), before_(runs.now_), after_(std::move(after)) {}

    void redo() override { runs_.arrange(after_); }
    void undo() override { runs_.arrange(before_); }

private:
    RunList& runs_;
    Arrangement before_;
    Arrangement after_;
};

RunList::RunList(Document& document) : document_(document), now_{{{.name = kOriginal}}} {
    connect(&document, &Document::runStarted, this,
            [this] { now_.entries[shown()].run->resumption.reset(); });
    connect(&document, &Document::runAdopted, this, &RunList::changed);
}

std::optional<std::size_t> RunList::other() const {
    for (std::size_t run = 0; run < size(); ++run)
        if (run != shown() && now_.entries[run].run == now_.other.lock())
            return run;
    return size() == 1 ? std::nullopt : std::optional<std::size_t>(shown() == 0 ? 1 : 0);
}

bool RunList::isWorthKeeping() const {
    const Entry& entry = now_.entries[shown()];
    const auto isChild = [&](const Entry& other) {
        return other.origin && other.origin->parent == entry.name;
    };
    return entry.run->isAdded || (entry.origin && endOf(shown()) > entry.origin->time) ||
           std::ranges::any_of(now_.entries, isChild);
}

QStringList RunList::unsavedBranches() const {
    QStringList names;
    for (std::size_t run = 0; run < size(); ++run)
        if (const Entry& entry = now_.entries[run];
            entry.origin && endOf(run) > std::max(entry.origin->time, entry.run->savedUpTo))
            names.append(entry.name);
    return names;
}

Resumption RunList::copyOf(std::size_t run) const {
    if (const std::optional<Resumption>& kept = now_.entries[run].run->resumption)
        return *kept;
    return {document_.record(), document_.record().end(), document_.plan()};
}

Time RunList::endOf(std::size_t run) const {
    const std::optional<Resumption>& kept = now_.entries[run].run->resumption;
    return kept ? kept->time : document_.record().end();
}

void RunList::branch(Time time) {
    if (isFull() || document_.playback().isRestarting())
        return;
    const Record& record = document_.record();
    time = floorTo(time, kWindow);
    Entry branch{freeName(QStringLiteral("Branch %1").arg(size())), Origin{nameOf(shown()), time}};
    *branch.run = {Resumption{record, time, planAfter(record, time, document_.plan())},
                   asAuthored(record.worldAt(time)->scenario(), document_.scenario())};
    Arrangement next{now_.entries, size(), now_.entries[shown()].run};
    next.entries.push_back(std::move(branch));
    push(tr("branching"), std::move(next));
    emit branched();
}

void RunList::show(std::size_t run) {
    if (run != shown())
        push(tr("showing %1").arg(nameOf(run)),
             {now_.entries, run, run == other() ? now_.entries[shown()].run : now_.other});
}

void RunList::compareWith(std::size_t run) {
    if (run != shown())
        arrange({now_.entries, shown(), now_.entries[run].run});
}

void RunList::add(const QString& name, const OpenedRun& run) {
    if (isFull())
        return;
    const Entry added{freeName(name)};
    *added.run = {Resumption{run.record, run.record.end(), run.sequel.plan}, run.scenario(), run.record.end(),
                  true};
    Arrangement next{now_.entries, shown(), added.run};
    next.entries.push_back(added);
    push(tr("adding %1").arg(added.name), std::move(next));
}

void RunList::rename(std::size_t run, const QString& name) {
    if (name.simplified().isEmpty() || name.simplified() == nameOf(run))
        return;
    Arrangement next = now_;
    next.entries[run].name = freeName(name.simplified());
    for (Entry& entry : next.entries)
        if (entry.origin && entry.origin->parent == nameOf(run))
            entry.origin->parent = next.entries[run].name;
    push(tr("renaming %1").arg(nameOf(run)), std::move(next));
}

void RunList::remove(std::size_t run) {
    if (size() == 1)
        return;
    Arrangement next = now_;
    next.shown = run == shown() ? other().value_or(0) : shown();
    next.shown -= next.shown > run ? 1 : 0;
    next.entries.erase(next.entries.begin() + static_cast<std::ptrdiff_t>(run));
    push(tr("deleting %1").arg(nameOf(run)), std::move(next));
}

void RunList::extend(const Handle& run, const Document& goneOn) {
    const Record& record = goneOn.record();
    for (const Entry& entry : now_.entries) {
        if (Kept& kept = *entry.run;
            entry.run == run.lock() && kept.resumption && kept.resumption->time < record.end()) {
            kept.scenario = asAuthored(record.latestWorld()->scenario(), kept.scenario);
            kept.resumption = {record, record.end(), goneOn.plan()};
        }
    }
}

std::function<void()> RunList::receiptForSaving() const {
    return [run = std::weak_ptr(now_.entries[shown()].run), end = endOf(shown())] {
        if (const std::shared_ptr<Kept> kept = run.lock())
            kept->savedUpTo = end;
    };
}

void RunList::clear(const QString& name) {
    now_ = {{{.name = name.isEmpty() ? kOriginal : name}}};
    emit otherChanged();
    emit changed();
    emit cleared();
}

void RunList::disown() {
    now_.entries[shown()].origin.reset();
    *now_.entries[shown()].run = {};
}

void RunList::push(const QString& what, Arrangement arrangement) {
    document_.undoStack().push(new Rearrangement(*this, what, std::move(arrangement)));
}

void RunList::arrange(Arrangement arrangement) {
    emit aboutToChange();
    const auto otherRun = [this] {
        const std::optional<std::size_t> run = other();
        return run ? now_.entries[*run].run : nullptr;
    };
    const std::shared_ptr<Kept> formerOther = otherRun();
    const std::shared_ptr<Kept> former = now_.entries[shown()].run;
    const std::shared_ptr<Kept> next = arrangement.entries[arrangement.shown].run;
    if (next != former && !former->resumption) {
        // A change may be on its way to the run; what counts is what the record has.
        former->scenario = asAuthored(document_.record().latestWorld()->scenario(), document_.scenario());
        former->resumption = copyOf(shown());
    }
    now_ = std::move(arrangement);
    if (next != former)
        document_.resume(next->scenario, copyOf(shown()), document_.moment().time());
    if (otherRun() != formerOther)
        emit otherChanged();
    emit changed();
}

QString RunList::freeName(const QString& wanted) const {
    QString name = wanted;
    for (int number = 2; std::ranges::count(now_.entries, name, &Entry::name) > 0; ++number)
        name = QStringLiteral("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

} // namespace workaday
