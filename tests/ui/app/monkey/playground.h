// The folder that the monkey stays within, the small cities that it opens there, and what keeps them small.
#pragma once

#include "support/scratch_folder.h"
#include "ui/app/monkey/chance.h"

#include <QDir>
#include <QTextDocument>

namespace workaday {

class Document;

/// While it exists it is the current folder, links lead nowhere, and no other program can be found.
class Playground {
public:
    Playground();
    Playground(const Playground&) = delete;
    ~Playground();

    QString pathOf(const QString& name) const;
    QString anyScenario(Chance& chance) const { return chance.among(scenarios_); }
    /// Mostly one that the filter, such as "Runs (*.workaday)", would show.
    QString anyFile(Chance& chance, const QString& filter) const;
    QString anyNameToSave(Chance& chance) const;
    QString anyFolder(Chance& chance) const;

    /// Takes back whatever would make the test slow.
    static void keepCheap(Document& document);
    /// Two hours of a day, to fit to.
    static QString target();

private:
    ScratchFolder folder_;
    QStringList scenarios_;
    /// Links go to a signal of its that nothing hears.
    QTextDocument nowhere_;
    QString formerFolder_ = QDir::currentPath();
    QByteArray formerPrograms_ = qgetenv("PATH");
};

} // namespace workaday
