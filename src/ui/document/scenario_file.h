// The file behind the document's scenario: opening it, saving it, and noticing when it changes on disk.
#pragma once

#include "scenario/scenario.h"
#include "ui/document/scenario_source.h"

#include <QFileSystemWatcher>

#include <functional>
#include <optional>

namespace workaday {

class Document;
struct OpenedRun;

/// All that it takes to bring a window's unsaved changes back.
struct UnsavedWork {
    QString name;
    /// Empty if it was never in a file.
    QString path;
    /// The file as it was opened or last saved, and as saving would have left it.
    std::string savedText;
    std::string text;
    /// Rules that were typed and not applied.
    std::optional<QString> draft;

    bool operator==(const UnsavedWork&) const = default;
};

/// Opening and saving throw std::runtime_error, and then leave the document and the file as they were.
class ScenarioFile : public QObject {
    Q_OBJECT
public:
    /// The document's scenario came from this example or path, perhaps with settings over it, which count as
    /// edits of a file.
    ScenarioFile(Document& document, const ScenarioSource& source);

    Document& document() const { return document_; }
    /// Empty for an example, a pipe or a saved run.
    const QString& path() const { return path_; }
    /// The file's name, or the example's.
    const QString& name() const { return name_; }
    /// The file as it was opened or last saved.
    const std::string& savedText() const { return text_; }
    /// Whether the scenario differs from what was last opened or saved.
    bool hasEdits() const;
    /// Whether closing would lose anything: it has edits, or the file is no longer what was opened or saved.
    bool isModified() const { return hasEdits() || textOnDisk_ != text_; }
    /// Rules that are typed and not applied. No file holds them, but a crash must not lose them.
    const std::optional<QString>& draft() const { return draft_; }
    bool hasUnsavedWork() const { return isModified() || draft_; }
    void noteDraft(const std::optional<QString>& draft);

    /// Gives the new path of a map that is missing, or an empty one to open nothing.
    using FindMap = std::function<QString(const QString& missing)>;
    /// Whether it was opened. A map that had to be found is an unsaved change.
    bool open(const QString& nameOrPath, const FindMap& findMap = {});
    /// Opens its file again, and keeps the draft.
    void reload();
    /// The scenario of a run that has been read from that path has no file of its own.
    void open(const OpenedRun& run, const QString& path);
    /// A scenario that has just been made for a map is not saved yet.
    void openImported(Scenario scenario);
    /// Atomic. It keeps the comments and the order of the text that was opened. A table whose file is not
    /// within the new folder is from then on held by the scenario.
    void saveAs(const QString& path);

    UnsavedWork unsavedWork() const;
    /// Makes it the document's scenario, still unsaved. If its file has changed since, that is signalled.
    void restore(const UnsavedWork& work);

signals:
    /// A listener can still change the scenario.
    void aboutToSave();
    /// The name, the path or being modified may have changed.
    void stateChanged();
    /// Another program has written something else to the file.
    void changedOnDisk();
    /// Another scenario has been opened, or restored with this draft.
    void draftReplaced(const std::optional<QString>& draft);

private:
    bool read(const QString& nameOrPath, const FindMap& findMap = {});
    void adopt(ScenarioSource source);
    void watch();
    void checkDisk();

    Document& document_;
    QString name_;
    QString path_;
    /// As it was opened or saved, and as it was last seen on disk: empty if it has gone.
    std::string text_;
    std::optional<std::string> textOnDisk_;
    /// Empty for restored work that has no file to compare with.
    std::optional<Scenario> saved_;
    std::optional<QString> draft_;
    QFileSystemWatcher watcher_;
};

} // namespace workaday
