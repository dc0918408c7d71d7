#include "ui/panels/rules/glossary.h"

#include "rules/vocabulary.h"
#include "ui/panels/labels.h"
#include "ui/panels/rules/rule_tokens.h"

namespace workaday {
namespace {

using Kind = RuleToken::Kind;
using Clause = QList<RuleToken>;

QString fromUtf8(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

QString formOf(const std::string& name, const std::vector<rules::Column>& columns, bool hasMessage = false) {
    QStringList names;
    for (const rules::Column& column : columns)
        names.append(fromUtf8(column.name));
    if (hasMessage)
        names.append(QStringLiteral("\"…\""));
    return fromUtf8(name) + (names.isEmpty() ? QString() : '(' + names.join(QStringLiteral(", ")) + ')');
}

/// Without comments. The last has no full stop, and may be empty.
QList<Clause> clausesOf(const QList<RuleToken>& tokens) {
    QList<Clause> clauses(1);
    for (const RuleToken& token : tokens) {
        if (token.kind != Kind::Comment)
            clauses.back().append(token);
        if (token.text == u".")
            clauses.emplace_back();
    }
    return clauses;
}

/// Where the name at that index ends, with its brackets.
int endOfCall(const Clause& clause, qsizetype name) {
    int depth = 0;
    for (qsizetype index = name + 1; index < clause.size(); ++index) {
        depth += (clause[index].text == u"(" ? 1 : 0) - (clause[index].text == u")" ? 1 : 0);
        if (depth <= 0)
            return clause[index == name + 1 ? name : index].end();
    }
    return clause[name].end();
}

} // namespace

Glossary::Glossary(const rules::Vocabulary& vocabulary, const QString& rules) {
    addCity(vocabulary);
    for (const Entry& entry : definedIn(rules))
        if (originOf(entry.word) == Origin::Own)
            entries_.prepend(entry);
    addScenario(vocabulary);
    for (const rules::Builtin& builtin : rules::builtins())
        entries_.append({fromUtf8(builtin.name),
                         fromUtf8(builtin.name) + '(' + fromUtf8(builtin.parameters) + ')',
                         localised(builtin.help), Origin::Language});
    for (const std::string_view keyword : rules::keywords())
        entries_.append({fromUtf8(keyword), fromUtf8(keyword), tr("A keyword."), Origin::Language});
    for (const rules::Type& type : vocabulary.types)
        if (originOf(fromUtf8(type.name)) == Origin::Own)
            entries_.append({fromUtf8(type.name), fromUtf8(type.name), tr("A type."), Origin::Language});
}

void Glossary::addCity(const rules::Vocabulary& vocabulary) {
    for (const rules::Vocabulary::Table& table : vocabulary.tables)
        entries_.append({fromUtf8(table.name), formOf(table.name, table.columns, table.endsInMessage),
                         localised(table.help), Origin::City});
    for (const rules::Vocabulary::Function& function : vocabulary.functions)
        entries_.append({fromUtf8(function.name), formOf(function.name, function.parameters),
                         localised(function.help), Origin::City});
    for (Entry entry : definedIn(fromUtf8(vocabulary.prelude))) {
        entry.origin = Origin::City;
        entries_.append(std::move(entry));
    }
}

void Glossary::addScenario(const rules::Vocabulary& vocabulary) {
    const auto add = [this](const std::string& word, const QString& help) {
        entries_.append({fromUtf8(word), fromUtf8(word), help, Origin::Scenario});
    };
    for (const rules::Vocabulary::Constant& option : vocabulary.constants)
        add(option.name,
            tr("An option, now %1.")
                .arg(option.text.empty() ? QString::number(option.number) : fromUtf8(option.text)));
    for (const rules::TypeId type : vocabulary.types.ids())
        for (const std::string& word : vocabulary.types[type].words)
            add(word, type == rules::kText
                          ? tr("A choice of an option.")
                          : tr("A value of type %1.").arg(fromUtf8(vocabulary.types[type].name)));
    for (const rules::Vocabulary::Csv& csv : vocabulary.csvs)
        add(csv.name, tr("A table of the scenario, to declare with “from csv”."));
}

/// Each has the clause that first gives it as its help. The text need not compile.
QList<Glossary::Entry> Glossary::definedIn(const QString& text) {
    constexpr qsizetype kMostHelpLetters = 120;
    static const QStringList declaring{"table", "event", "timer", "queue", "derived", "define"};
    QList<Entry> entries;
    for (const Clause& clause : clausesOf(tokensOf(text))) {
        const qsizetype name = !clause.isEmpty() && declaring.contains(clause.front().text) ? 1 : 0;
        if (name >= clause.size() || clause[name].kind != Kind::Name)
            continue;
        const auto between = [&](int from, int to) { return text.mid(from, to - from).simplified(); };
        const Entry entry{clause[name].text, between(clause[name].start, endOfCall(clause, name)),
                          between(clause.front().start, clause.back().end()).left(kMostHelpLetters)};
        const auto known = std::ranges::find(entries, entry.word, &Entry::word);
        if (known == entries.end())
            entries.append(entry);
        else if (name == 1)
            *known = entry;
    }
    return entries;
}

QList<Glossary::Entry> Glossary::completionsAt(const QString& text, int position) const {
    const QList<RuleToken> tokens = tokensOf(text);
    const auto typed = std::ranges::find_if(
        tokens, [&](const RuleToken& token) { return token.start < position && position <= token.end(); });
    if (typed != tokens.end() && !typed->isWord() && typed->kind != Kind::Sign)
        return {};
    const bool isInWord = typed != tokens.end() && typed->isWord();
    const int start = isInWord ? typed->start : position;
    const QString begun = text.mid(start, position - start);

    QList<Entry> found;
    const QList<Clause> clauses = clausesOf(tokens);
    const auto clause = std::find_if(clauses.begin(), clauses.end() - 1,
                                     [&](const Clause& one) { return one.back().end() > start; });
    for (const RuleToken& token : *clause)
        if (token.kind == Kind::Variable && token.start != start && token.text != u"_" &&
            std::ranges::count(found, token.text, &Entry::word) == 0)
            found.append({token.text, token.text, tr("A variable of this rule.")});
    // A word that is being typed at the head of a clause does not define itself.
    for (const Entry& entry : definedIn(text.left(start) + text.mid(isInWord ? typed->end() : start)))
        if (originOf(entry.word) != Origin::City)
            found.append(entry);
    found.append(entries_);
    found.removeIf([&](const Entry& entry) { return !entry.word.startsWith(begun); });
    return found;
}

QList<Glossary::Entry> Glossary::meaningsOf(const QString& word, const QString& text) const {
    QList<Entry> found = originOf(word) == Origin::City ? entries_ : definedIn(text) + entries_;
    found.removeIf([&](const Entry& entry) { return entry.word != word; });
    return found;
}

Glossary::Origin Glossary::originOf(const QString& word) const {
    const auto found = std::ranges::find(entries_, word, &Entry::word);
    return found == entries_.end() ? Origin::Own : found->origin;
}

} // namespace workaday
