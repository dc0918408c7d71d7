// A section of the Scenario dock: a heading that opens it, and its rows, which are made when first shown.
#pragma once

#include "ui/panels/scenario/outline.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace workaday {

class Defaults;
class Document;
class ParameterRow;
struct ScriptDrafts;

class SectionFold : public QWidget {
    Q_OBJECT
public:
    /// Each part that is set must hold.
    struct Filter {
        QStringList words;
        bool isChangedOnly = false;
        bool isWarnedOnly = false;
        bool operator==(const Filter&) const = default;
    };

    SectionFold(Document& document, const Defaults& defaults, ScriptDrafts& drafts, Outline::Section section,
                QString chapterTitle);

    const Key& table() const { return section_.table; }
    bool isOpen() const;
    void setOpen(bool isOpen);
    /// Puts a button at the end of the heading.
    void addButton(QToolButton* button);

    /// Under a filter it shows the rows that fit, open or not, and hides itself if none does.
    void setFilter(Filter filter);

signals:
    void toggled();
    // From a schedule's strip.
    void wantsForm(const workaday::Key& entry);
    void wantsSpan(int minute);

private:
    struct Line {
        Key key;
        /// What a search looks in.
        QString text;
        /// Null until it is first shown. The first of several rows that take one line each has a caption.
        ParameterRow* row = nullptr;
        QWidget* caption = nullptr;
    };

    void refresh();
    bool fits(const Line& line) const;
    bool isWarnedOf(const Key& key) const;
    void makeRows();
    void makeStrip();
    void extendTabOrder(const QWidget& part);
    QString mixOfZone() const;

    Document& document_;
    const Defaults& defaults_;
    ScriptDrafts& drafts_;
    Outline::Section section_;
    Filter filter_;
    std::vector<Line> lines_;
    QToolButton* heading_;
    QLabel* badge_;
    QLabel* mix_ = nullptr;
    QWidget* strip_ = nullptr;
    QWidget* lastInTabOrder_;
};

} // namespace workaday
