#include "ui/panels/rules/rule_editor.h"

#include "ui/document/look.h"
#include "ui/panels/labels.h"
#include "ui/panels/rules/completion_list.h"
#include "ui/panels/rules/rule_highlighter.h"
#include "ui/panels/rules/rule_tokens.h"

#include <QAbstractItemView>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

#include <ranges>

namespace workaday {
namespace {

constexpr int kGutterMargin = 5;

/// A fault counts characters, and Qt counts an emoji as two.
int unitsOfFirst(int characters, const QString& text) {
    int units = 0;
    for (; characters > 0 && units < text.size(); --characters)
        units += text[units].isHighSurrogate() ? 2 : 1;
    return units;
}

} // namespace

RuleEditor::RuleEditor(Shape shape)
    : shape_(shape), highlighter_(new RuleHighlighter(document(), *this, glossary_)),
      completions_(new CompletionList(*this)), gutter_(new QWidget(this)) {
    setFont(codeFont(font()));
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    gutter_->setVisible(shape == Shape::Page);
    if (shape == Shape::Line) {
        setLineWrapMode(NoWrap);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        return;
    }
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &RuleEditor::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    fitGutter();
}

QString RuleEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void RuleEditor::replaceText(const QString& text) {
    const int scrolled = verticalScrollBar()->value();
    const int position = textCursor().position();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.endEditBlock();
    cursor.setPosition(std::min(position, cursor.position()));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void RuleEditor::setGlossary(Glossary glossary) {
    glossary_ = std::move(glossary);
    const QSignalBlocker blocker(this); // or highlighting would count as a change of the text
    highlighter_->rehighlight();
}

void RuleEditor::setFault(const std::optional<rules::Fault>& fault) {
    faultyPart_ = {};
    if (fault && fault->where.line > 0 && fault->where.source != rules::Source::Prelude) {
        const QTextBlock line = document()->findBlockByNumber(std::min(fault->where.line, blockCount()) - 1);
        int from = line.position() + unitsOfFirst(fault->where.column - 1, line.text());
        const int to = line.position() +
                       unitsOfFirst(fault->where.column - 1 + std::max(1, fault->where.length), line.text());
        // What is missing at the end of a line is marked on the last thing that is there.
        while (from > 0 && (from == to || document()->characterAt(from) == QChar::ParagraphSeparator))
            --from;
        faultyPart_ = QTextCursor(document());
        faultyPart_.setPosition(to);
        faultyPart_.setPosition(from, QTextCursor::KeepAnchor);
        faultTip_ = QString::fromStdString(fault->problem + "; " + fault->hint);
    }
    markFault();
}

void RuleEditor::markFault() {
    QTextCharFormat format;
    QColor tint = warningText(palette());
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(tint);
    tint.setAlpha(50);
    format.setBackground(tint);
    setExtraSelections(faultyPart_.isNull() ? QList<QTextEdit::ExtraSelection>()
                                            : QList{QTextEdit::ExtraSelection{faultyPart_, format}});
    gutter_->update();
}

void RuleEditor::goToFault() {
    if (faultyPart_.isNull())
        return;
    QTextCursor cursor = faultyPart_;
    cursor.clearSelection();
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void RuleEditor::complete() {
    completions_->offer(glossary_.completionsAt(text(), textCursor().position()), true);
}

QSize RuleEditor::sizeHint() const {
    return shape_ == Shape::Line ? minimumSizeHint() : QPlainTextEdit::sizeHint();
}

QSize RuleEditor::minimumSizeHint() const {
    const int edges = 2 * (frameWidth() + qRound(document()->documentMargin())) + 1;
    return {QPlainTextEdit::minimumSizeHint().width(),
            (shape_ == Shape::Line ? 1 : 4) * fontMetrics().lineSpacing() + edges};
}

void RuleEditor::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool hasControl = event->modifiers().testFlag(Qt::ControlModifier);
    if (completions_->isOpen() && !hasControl && (isEnter || event->key() == Qt::Key_Tab))
        return completions_->choose();
    if (event->key() == Qt::Key_Space && hasControl)
        return complete();
    if (isEnter || event->key() == Qt::Key_Escape)
        completions_->popup()->hide();
    if (isEnter && (shape_ == Shape::Line || hasControl)) {
        emit submitted();
        return;
    }
    if (isEnter)
        return breakLine();

    const int length = document()->characterCount();
    const int position = textCursor().position();
    QPlainTextEdit::keyPressEvent(event);
    const bool hasTyped = document()->characterCount() == length + 1 && !hasControl;
    if (hasTyped || (completions_->isOpen() && event->key() == Qt::Key_Backspace))
        completions_->offer(glossary_.completionsAt(text(), textCursor().position()), false);
    else if (textCursor().position() != position)
        completions_->popup()->hide();
}

/// Tab chooses from the list while that is open.
bool RuleEditor::focusNextPrevChild(bool isNext) {
    return !completions_->isOpen() && QPlainTextEdit::focusNextPrevChild(isNext);
}

/// The further lines of a rule are indented.
void RuleEditor::breakLine() {
    const QList<RuleToken> tokens =
        tokensOf(textCursor().block().text().left(textCursor().positionInBlock()));
    const auto last = std::find_if(tokens.rbegin(), tokens.rend(), [](const RuleToken& token) {
        return token.kind != RuleToken::Kind::Comment;
    });
    const bool goesOn = last != tokens.rend() && last->text != u".";
    insertPlainText('\n' + QString(goesOn ? std::max(4, tokens.front().start) : 0, ' '));
    ensureCursorVisible();
}

void RuleEditor::insertFromMimeData(const QMimeData* source) {
    if (shape_ == Shape::Page)
        return QPlainTextEdit::insertFromMimeData(source);
    // On one line, a comment would swallow all that follows it.
    QString line = source->text();
    const QList<RuleToken> tokens = tokensOf(line);
    for (const RuleToken& token : std::views::reverse(tokens))
        if (token.kind == RuleToken::Kind::Comment)
            line.remove(token.start, token.text.size());
    insertPlainText(line.remove('\r').replace('\n', ' '));
}

QString RuleEditor::tipAt(QPoint point) const {
    const QTextCursor cursor = cursorForPosition(point);
    if (!faultyPart_.isNull() && faultyPart_.selectionStart() <= cursor.position() &&
        cursor.position() <= faultyPart_.selectionEnd())
        return "<p>" + faultTip_.toHtmlEscaped() + "</p>";
    QString tip;
    for (const RuleToken& token : tokensOf(cursor.block().text()))
        if (token.kind == RuleToken::Kind::Name && token.start <= cursor.positionInBlock() &&
            cursor.positionInBlock() <= token.end())
            for (const Glossary::Entry& entry : glossary_.meaningsOf(token.text, text()))
                tip +=
                    "<p><b>" + entry.form.toHtmlEscaped() + "</b><br>" + entry.help.toHtmlEscaped() + "</p>";
    return tip;
}

bool RuleEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), tipAt(help.pos()), viewport());
    return true;
}

bool RuleEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != gutter_ || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void RuleEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    if (shape_ == Shape::Page)
        fitGutter();
}

void RuleEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        setGlossary(glossary_);
        markFault();
    }
}

void RuleEditor::fitGutter() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) + 2 * kGutterMargin;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void RuleEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().alternateBase());
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF row(0, blockBoundingGeometry(line).translated(contentOffset()).top(), gutter_->width(),
                         fontMetrics().height());
        if (row.top() > gutter_->height())
            break;
        const bool isFaulty = !faultyPart_.isNull() && faultyPart_.block() == line;
        if (isFaulty)
            painter.fillRect(row, warningText(palette()));
        painter.setPen(isFaulty ? palette().color(QPalette::Base) : mutedText(palette()));
        painter.drawText(row.adjusted(0, 0, -kGutterMargin, 0), Qt::AlignRight,
                         QString::number(line.blockNumber() + 1));
    }
}

} // namespace workaday
