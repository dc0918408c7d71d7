// Every parameter, in sections that fold, with a search. It is generated from the declaration.
#pragma once

#include "ui/panels/scenario/defaults.h"
#include "ui/panels/scenario/outline.h"

#include <QWidget>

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

private:
    struct Chapter {
        QWidget* heading;
        std::vector<SectionFold*> folds;
    };

    void build();
    QWidget* makeChapterHeading(const Outline::Chapter& chapter);
    SectionFold* makeFold(const Outline::Chapter& chapter, const Outline::Section& section);
    void addEntryActions(QMenu& menu, const Key& entry);
    void applyFilter();
    void applyNewFilter();
    void reveal(const Key& table);
    void explain(const QWidget* focused);

    Document& document_;
    Defaults defaults_;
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
