// Colours rules, in shades for the light and the dark theme that colour-blind eyes tell apart.
#pragma once

#include <QSyntaxHighlighter>

namespace workaday {

class Glossary;

class RuleHighlighter : public QSyntaxHighlighter {
public:
    /// It follows the widget's palette and the glossary only when it is told to highlight again.
    RuleHighlighter(QTextDocument* text, const QWidget& widget, const Glossary& glossary)
        : QSyntaxHighlighter(text), widget_(widget), glossary_(glossary) {}

protected:
    void highlightBlock(const QString& line) override;

private:
    const QWidget& widget_;
    const Glossary& glossary_;
};

} // namespace workaday
