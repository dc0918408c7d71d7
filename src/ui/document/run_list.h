// The runs that a document keeps: the one that is shown, its branches, and saved ones that were added.
#pragma once

#include "sim/resumption.h"

#include <QObject>

#include <optional>

namespace workaday {

class Document;
struct OpenedRun;

/// Branching, showing, adding, renaming and removing are steps of the document's undo stack. So an earlier
/// edit is always undone in the run that it was made in.
class RunList : public QObject {
    Q_OBJECT
public:
    /// Each may use the whole of the record's budgets.
    static constexpr std::size_t kMostRuns = 24;

    /// Names a run for as long as it is kept, whatever its place in the list.
    using Handle = std::weak_ptr<const void>;

    struct Origin {
        QString parent;
        Time time;
    };

    explicit RunList(Document& document);

    std::size_t size() const { return now_.entries.size(); }
    bool isFull() const { return size() >= kMostRuns; }
    /// The index of the one that the window shows.
    std::size_t shown() const { return now_.shown; }
    /// The one that it is compared with, unless it is alone.
    std::optional<std::size_t> other() const;
    const QString& nameOf(std::size_t run) const { return now_.entries[run].name; }
    Handle handleOf(std::size_t run) const { return now_.entries[run].run; }
    /// Empty unless it is a branch.
    const std::optional<Origin>& originOf(std::size_t run) const { return now_.entries[run].origin; }
    /// Whether the shown run has branches, or is one with a past of its own, or was added from a file.
    bool isWorthKeeping() const;
    /// The names of the branches with a past of their own that no file holds.
    QStringList unsavedBranches() const;

    /// All that it takes to go on from its end, for another thread to own.
    Resumption copyOf(std::size_t run) const;
    /// The values of its knobs. Not for the shown run.
    const Scenario& scenarioOf(std::size_t run) const { return now_.entries[run].run->scenario; }
    Time endOf(std::size_t run) const;

    /// Keeps the shown run, and shows a new one that shares its past up to a time. Unless the user
    /// changes something it repeats the original, live changes and all. It does nothing if the list is full.
    void branch(Time time);
    void show(std::size_t run);
    void compareWith(std::size_t run);
    /// Keeps a saved run as the one to compare with. It does nothing if the list is full.
    void add(const QString& name, const OpenedRun& run);
    /// An empty name is ignored, and one that is taken gets a number.
    void rename(std::size_t run, const QString& name);
    /// If it is shown, another is then. The only run cannot be removed.
    void remove(std::size_t run);
    /// Keeps a longer record of a run that is not shown, from a document that has gone on with it.
    void extend(const Handle& run, const Document& goneOn);
    /// Returns what to call once a file holds the shown run as far as it has come now.
    std::function<void()> receiptForSaving() const;

    // For the document.
    /// Forgets every run but the shown one.
    void clear(const QString& name);
    /// The shown run starts again, and shares no past any more.
    void disown();

signals:
    void aboutToChange();
    void changed();
    /// Another run is the one to compare with, or none is.
    void otherChanged();
    /// It comes after `changed`.
    void branched();
    /// Another scenario or run has been opened, which no edit or undo does.
    void cleared();

private:
    class Rearrangement;

    struct Kept {
        /// Empty while the document has the run.
        std::optional<Resumption> resumption;
        Scenario scenario;
        Time savedUpTo;
        bool isAdded = false;
    };
    struct Entry {
        QString name;
        std::optional<Origin> origin;
        std::shared_ptr<Kept> run = std::make_shared<Kept>();
    };
    struct Arrangement {
        std::vector<Entry> entries;
        std::size_t shown = 0;
        std::weak_ptr<Kept> other;
    };

    void push(const QString& what, Arrangement arrangement);
    void arrange(Arrangement arrangement);
    QString freeName(const QString& wanted) const;

    Document& document_;
    Arrangement now_;
};

} // namespace workaday
