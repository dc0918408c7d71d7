// The runs that a document keeps: the one that is shown, its branches, and saved ones that were added.
#pragma once

#include "sim/resumption.h"

#include <QObject>

#include <optional>

namespace workaday {

class Document;

class RunList : public QObject {
    Q_OBJECT
public:
    /// Each may use the whole of the record's budgets.
    static constexpr std::size_t kMostRuns = 24;

    struct Origin {
        QString parent;
        Time time;
    };

    explicit RunList(Document& document);

    std::size_t size() const { return runs_.size(); }
    bool isFull() const { return size() >= kMostRuns; }
    /// The index of the one that the window shows.
    std::size_t shown() const { return shown_; }
    const QString& nameOf(std::size_t run) const { return runs_[run].name; }
    /// Empty unless it is a branch.
    const std::optional<Origin>& originOf(std::size_t run) const { return runs_[run].origin; }
    /// Whether closing would lose a run other than the shown one that no file holds.
    bool holdsUnsavedBranches() const;

    /// All that it takes to go on from its end, for another thread to own.
    Resumption copyOf(std::size_t run) const;
    Time endOf(std::size_t run) const;

    /// Keeps the shown run, and shows a new one that shares its past up to the playhead. Unless the user
    /// changes something it repeats the original, live changes and all. It does nothing if the list is full.
    void branch();
    void show(std::size_t run);
    /// Keeps a saved run beside the others, without showing it.
    void add(const QString& name, const Record& record);
    /// Puts a saved run in place of the shown one.
    void open(const QString& name, const Record& record);
    /// An empty name is ignored, and one that is taken gets a number.
    void rename(std::size_t run, const QString& name);
    /// If it is shown, another is then. The only run cannot be removed.
    void remove(std::size_t run);
    void markSaved(const QString& name);

signals:
    void changed();
    /// It comes after `changed`.
    void branched();

private:
    struct Entry {
        QString name;
        std::optional<Origin> origin;
        /// For the shown run, these are only as they were when it was last put aside.
        std::optional<Resumption> resumption;
        Scenario scenario;
        bool isSaved = false;
    };

    void putAside();
    void bringOut(std::size_t run);
    QString freeName(const QString& wanted) const;

    Document& document_;
    std::vector<Entry> runs_;
    std::size_t shown_ = 0;
};

} // namespace workaday
