// Cuts rules into words and signs, however unfinished they are, for highlighting and completion.
#pragma once

#include <QList>
#include <QString>

namespace workaday {

struct RuleToken {
    enum class Kind { Comment, Text, Number, Variable, Keyword, Name, Sign };

    Kind kind;
    int start;
    QString text;

    int end() const { return start + static_cast<int>(text.size()); }
    bool isWord() const { return kind == Kind::Variable || kind == Kind::Keyword || kind == Kind::Name; }
};

/// None spans lines.
QList<RuleToken> tokensOf(const QString& rules);

/// Whether rules can write it as it is, as the name of an option or a table must be.
bool isPlainName(const QString& name);
QString inQuotes(QString text);
/// As rules write a value of that name.
QString spelled(const QString& name);

/// With another name for a predicate, or else for a value, wherever it is not in a comment or a text.
QString withNameChanged(QString rules, const QString& former, const QString& name, bool isPredicate);

} // namespace workaday
