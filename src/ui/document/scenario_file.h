// The file behind the document's scenario: opening it, saving it, and noticing when it changes on disk.
#pragma once

#include "scenario/scenario.h"

#include <QFileSystemWatcher>

#include <optional>

namespace workaday {

class Document;

/// Opening and saving throw std::runtime_error, and then leave the document and the file as they were.
class ScenarioFile : public QObject {
    Q_OBJECT
public:
    /// The document's scenario came from this example or path, perhaps with settings over it, which count as
    /// edits of a file.
    ScenarioFile(Document& document, const QString& nameOrPath);

    /// Empty for an example.
    const QString& path() const { return path_; }
    /// The file's name, or the example's.
    const QString& name() const { return name_; }
    /// Whether the scenario differs from what was last opened or saved.
    bool hasEdits() const;
    /// Whether closing would lose anything: it has edits, or the file is no longer what was opened or saved.
    bool isModified() const { return hasEdits() || textOnDisk_ != text_; }

    void open(const QString& nameOrPath);
    /// Atomic. It keeps the comments and the order of the text that was opened.
    void saveAs(const QString& path);

signals:
    /// The name, the path or being modified may have changed.
    void stateChanged();
    /// Another program has written something else to the file.
    void changedOnDisk();

private:
    void adopt(const QString& nameOrPath, std::string text);
    void checkDisk();

    Document& document_;
    QString name_;
    QString path_;
    /// As it was opened or saved, and as it was last seen on disk: empty if it has gone.
    std::string text_;
    std::optional<std::string> textOnDisk_;
    Scenario saved_;
    QFileSystemWatcher watcher_;
};

} // namespace workaday
