// The list under an editor's cursor that offers to finish a word.
#pragma once

#include "ui/panels/rules/glossary.h"

#include <QCompleter>

class QPlainTextEdit;
class QStandardItemModel;
class QTextCursor;
class QTreeView;

namespace workaday {

class CompletionList : public QCompleter {
public:
    explicit CompletionList(QPlainTextEdit& editor);

    /// Unless it is asked for, it opens only for a word that is well begun and not yet whole.
    void offer(const QList<Glossary::Entry>& entries, bool isAskedFor);
    bool isOpen() const;
    /// Puts the current entry in place of the word that is begun.
    void choose();

private:
    /// With the word before the cursor selected.
    QTextCursor begunWord() const;
    void insert(const QString& word);

    QPlainTextEdit& editor_;
    QStandardItemModel* rows_;
    QTreeView* list_;
};

} // namespace workaday
