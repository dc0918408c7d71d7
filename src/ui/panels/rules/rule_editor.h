// An editor for rules, or for a question on one line: it highlights, completes, and underlines a fault.
#pragma once

#include "rules/fault.h"
#include "ui/panels/rules/glossary.h"

#include <QPlainTextEdit>

#include <optional>

class QSyntaxHighlighter;

namespace workaday {

class CompletionList;

class RuleEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    /// A page has line numbers.
    enum class Shape { Page, Line };

    explicit RuleEditor(Shape shape = Shape::Page);

    /// Unlike toPlainText, it keeps every character as it is.
    QString text() const;
    /// As one step of the editor's own undo, and without scrolling.
    void replaceText(const QString& text);
    /// For a question: Glossary(vocabularyOf(scenario), the text of its rules).
    void setGlossary(Glossary glossary);

    /// Underlines it, and tells it when it is pointed at. Its position must be in this text.
    void setFault(const std::optional<rules::Fault>& fault);
    /// What is underlined; null if nothing is.
    const QTextCursor& faultyPart() const { return faultyPart_; }
    void goToFault();
    /// Opens the list of what can come at the cursor.
    void complete();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Enter on a line; Ctrl+Enter on a page.
    void submitted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void breakLine();
    void markFault();
    void fitGutter();
    void paintGutter();
    QString tipAt(QPoint point) const;

    Shape shape_;
    Glossary glossary_;
    QSyntaxHighlighter* highlighter_;
    CompletionList* completions_;
    QWidget* gutter_;
    QTextCursor faultyPart_;
    QString faultTip_;
};

} // namespace workaday
