// The day that the document's scenario is to be fitted to, read from fit.target and changed by undoable
// edits.
#pragma once

#include "analysis/fit/day_table.h"
#include "ui/document/document.h"

namespace workaday {

/// A change that cannot be made leaves the target as it was, and sends `refused`.
class FitTarget : public QObject {
    Q_OBJECT
public:
    FitTarget(Document& document, QObject* owner);

    /// As the scenario holds it.
    const std::string& text() const { return text_; }
    /// It has no columns if there is no target, or if it cannot be read.
    const DayTable& table() const { return table_; }
    bool isUsable() const { return !table_.columns.empty(); }
    /// Why the scenario's own target cannot be read, as after an activity was renamed; or empty.
    const QString& problem() const { return problem_; }

    void open(const QString& path);
    void paste(const QString& text);
    /// One step to undo, named `what`.
    void replace(const QString& what, const DayTable& table);
    /// Changes some of its cells.
    void retouch(const DayTable& table, Document::Gesture gesture);
    void clear();
    /// Returns whether it did.
    bool save(const QString& path);

signals:
    void changed();
    void refused(const QString& reason);

private:
    void follow();
    /// The text of a table that can be read again. Throws InputError.
    std::string checkedText(const DayTable& table) const;
    void store(const QString& what, const std::string& text);
    bool attempt(const std::function<void()>& change);

    Document& document_;
    std::string text_;
    /// Those that the text was read with.
    IdVector<ActivityId, Activity> activities_;
    DayTable table_;
    QString problem_;
};

} // namespace workaday
