// Every parameter, in sections that fold, with a search. It is generated from the declaration.
#pragma once

#include "ui/panels/controls/script_editor.h"
#include "ui/panels/scenario/defaults.h"
#include "ui/panels/scenario/outline.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QMenu;
class QScrollArea;

namespace workaday {

class Document;
class EntryDialogs;
class SectionFold;

class ScenarioPanel : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioPanel(Document& document);

    /// Fills a menu with an action to add to each list, and with those for each entry.
    void fillMenu(QMenu& menu);

signals:
    /// It has opened an entry that the user should see.
    void wantsAttention();

protected:
    bool event(QEvent* event) override;

private:
    struct Chapter {
        QWidget* heading;
        std::vector<SectionFold*> folds;
        /// Null if it stands by itself. Otherwise it has a box of its own, which shows while this is open.
        SectionFold* owner = nullptr;
    };

    void build();
    void addChapter(QBoxLayout& column, const Outline::Chapter& chapter);
    SectionFold* foldOf(const Key& table) const;
    void followOwners();
    SectionFold* makeFold(const Outline::Chapter& chapter, const Outline::Section& section);
    void applyFilter();
    void applyNewFilter();
    void reveal(const Key& table);
    void explain(const QWidget* focused);

    Document& document_;
    Defaults defaults_;
    ScriptDrafts drafts_;
    EntryDialogs* dialogs_;
    QLineEdit* search_;
    QCheckBox* changedOnly_;
    QCheckBox* warnedOnly_;
    QScrollArea* area_;
    QLabel* help_;
    QLabel* nothingFound_ = nullptr;
    std::vector<Chapter> chapters_;
};

} // namespace workaday
