#include "ui/panels/rules/rule_tokens.h"

#include "rules/vocabulary.h"

#include <QRegularExpression>

namespace workaday {
namespace {

RuleToken::Kind kindOf(const QString& token, bool isCalled) {
    using enum RuleToken::Kind;
    const QChar first = token.front();
    if (first == '#')
        return Comment;
    if (first == '"')
        return Text;
    if (first.isDigit())
        return Number;
    if (first == '_' || (first >= 'A' && first <= 'Z'))
        return Variable;
    if (!first.isLetter())
        return Sign;
    // Most keywords can also name a predicate or a function, as min does.
    return !isCalled && std::ranges::count(rules::keywords(), token.toStdString()) > 0 ? Keyword : Name;
}

} // namespace

QList<RuleToken> tokensOf(const QString& rules) {
    static const QRegularExpression pattern(
        QStringLiteral(R"re(#.*|"(?:\\.|[^"\n])*+"?|\d+(?:\.\d+)?(?:e[-+]?\d+)?|[\p{L}_][\p{L}\d_]*|\S)re"));
    QList<RuleToken> tokens;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(rules)) {
        const bool isCalled = QStringView(rules).mid(match.capturedEnd()).startsWith('(');
        tokens.append(
            {kindOf(match.captured(), isCalled), static_cast<int>(match.capturedStart()), match.captured()});
    }
    return tokens;
}

bool isPlainName(const QString& name) {
    const QList<RuleToken> tokens = tokensOf(name);
    return tokens.size() == 1 && tokens.front().kind == RuleToken::Kind::Name && tokens.front().text == name;
}

QString inQuotes(QString text) {
    return '"' + text.replace('\\', QStringLiteral("\\\\")).replace('"', QStringLiteral("\\\"")) + '"';
}

QString spelled(const QString& name) {
    return isPlainName(name) ? name : inQuotes(name);
}

QString withNameChanged(QString rules, const QString& former, const QString& name, bool isPredicate) {
    const QList<RuleToken> tokens = tokensOf(rules);
    const auto textAt = [&](qsizetype index) {
        return index >= 0 && index < tokens.size() ? tokens[index].text : QString();
    };
    for (qsizetype index = tokens.size() - 1; index >= 0; --index) {
        const bool isOfColumn = textAt(index - 1) == u":" || textAt(index + 1) == u":";
        if (tokens[index].text == spelled(former) && !isOfColumn &&
            (textAt(index + 1) == u"(") == isPredicate)
            rules.replace(tokens[index].start, tokens[index].text.size(), spelled(name));
    }
    return rules;
}

} // namespace workaday
