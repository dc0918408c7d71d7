// Turns the text of some rules into clauses.
#include "base/phrase.h"
#include "rules/read/grammar.h"
#include "rules/read/slips.h"
#include "rules/read/syntax.h"
#include "rules/read/text_map.h"

#include <tao/pegtl/contrib/parse_tree.hpp>

#include <charconv>

namespace workaday::rules {
namespace {

namespace tree = tao::pegtl::parse_tree;
using grammar::Lack;
using Kind = Node::Kind;

/// A chain of signs is as deep as it is long, so those of the chains round it count too.
constexpr std::size_t kLongestChain = 100;

template <typename Rule>
using Selector = tree::selector<
    Rule,
    tree::store_content::on<
        grammar::Name, grammar::Variable, grammar::Wildcard, grammar::Number, grammar::Text, grammar::Call,
        grammar::Fold, grammar::CountWord, grammar::FoldWord, grammar::Negative, grammar::TimesSign,
        grammar::PlusSign, grammar::CompareSign, grammar::ChangeWord, grammar::Change, grammar::Not,
        grammar::Best, grammar::Body, grammar::KeyWord, grammar::Column, grammar::FromCsv, grammar::Pace,
        grammar::DeclaringWord, grammar::QueueWord, grammar::Declaration, grammar::Amount, grammar::AfterFor,
        grammar::Definition, grammar::VerbWord, grammar::Rule>,
    tree::fold_one::on<grammar::Product, grammar::Sum, grammar::Comparison>>;

std::pair<std::string, std::string> wordingOf(Lack lack) {
    switch (lack) {
    case Lack::Clause:
        return {say("a rule cannot begin like this"),
                say("begin with a name in lower case, as in: tired(P) if person(P).")};
    case Lack::Value:
        return {say("a value is missing here"),
                say("write a number, a name, a Variable or a text in straight double quotes")};
    case Lack::Goal:
        return {say("a condition is missing here"),
                say("write one such as person(P) or N > 3, or take away the comma before")};
    case Lack::Name: return {say("a name is missing here"), say("names begin with a small letter")};
    case Lack::Bracket: return {say("a comma or a closing bracket is missing here"), say("add , or )")};
    case Lack::Brace: return {say("a comma or a closing brace is missing here"), say("add , or }}")};
    case Lack::Quote: return {say("this text has no closing quote"), say("end it with \" on the same line")};
    case Lack::FullStop:
        return {say("a comma or a full stop is missing here"),
                say("put commas between conditions, and a full stop at the end of each rule")};
    case Lack::Where:
        return {say("\"where\" is missing here"), say("write it as: sum{{Price where cost(_, Price)}}")};
    case Lack::By:
    case Lack::Variable:
        return {say("best takes variables, and then \"by\" and a score"),
                say("write it as: best{{S by -Price where cost(S, Price)}}")};
    case Lack::Meaning:
        return {say("this definition has no meaning"),
                say("go on with = and a value, or with if and conditions")};
    case Lack::PerTick:
        return {say("a queue must say how many pass in a tick"),
                say("write it as: queue turn(who: person) 10 per tick.")};
    case Lack::Csv: break;
    }
    return {say("a table can come only from the scenario's own table of that name"), say("write: from csv")};
}

std::string unquoted(std::string_view quoted) {
    std::string text;
    for (std::size_t byte = 1; byte + 1 < quoted.size(); ++byte) {
        byte += quoted[byte] == '\\' && (quoted[byte + 1] == '"' || quoted[byte + 1] == '\\') ? 1 : 0;
        text += quoted[byte];
    }
    return text;
}

class Reader {
public:
    Reader(std::string_view text, Source source) : text_(text), map_(text, source) {}

    template <typename Whole>
    std::unique_ptr<tree::node> parse() const {
        try {
            return tree::parse<Whole, Selector>(tao::pegtl::memory_input(text_.data(), text_.size(), ""));
        } catch (const grammar::Stuck& stuck) {
            refuse(stuck);
        }
    }

    Clause clauseOf(const tree::node& read) const {
        Clause clause{.kind = read.is_type<grammar::Declaration>()  ? Clause::Kind::Declaration
                              : read.is_type<grammar::Definition>() ? Clause::Kind::Definition
                                                                    : Clause::Kind::Rule,
                      .text = read.string()};
        for (const auto& part : read.children) {
            if (part->is_type<grammar::Name>() || part->is_type<grammar::Call>())
                clause.head = nodeOf(*part);
            else if (part->is_type<grammar::Body>())
                clause.body = nodeOf(*part);
            else if (part->is_type<grammar::Amount>() || part->is_type<grammar::Pace>())
                clause.value = nodeOf(*part->children.front());
            else if (part->is_type<grammar::AfterFor>())
                clause.afterFor = nodeOf(*part->children.front());
            else if (part->is_type<grammar::Column>())
                clause.columns.push_back(columnOf(*part));
            else if (part->is_type<grammar::FromCsv>())
                clause.isFromCsv = true;
            else
                clause.word = part->string();
        }
        return clause;
    }

    /// `signs` are those of the chains that it is in.
    Node nodeOf(const tree::node& read, std::size_t signs = 0) const {
        if (read.is_type<grammar::Sum>() || read.is_type<grammar::Product>())
            return chainOf(read, Kind::Operator, signs);
        if (read.is_type<grammar::Comparison>())
            return chainOf(read, Kind::Comparison, signs);
        if (read.children.empty())
            return leafOf(read);

        const bool isNamed =
            read.is_type<grammar::Call>() || read.is_type<grammar::Fold>() || read.is_type<grammar::Change>();
        Node node = isNamed ? leafOf(*read.children.front())
                            : Node{.word = "-", .where = map_.tokenAt(read.begin().byte)};
        node.kind = read.is_type<grammar::Call>()       ? Kind::Call
                    : read.is_type<grammar::Fold>()     ? Kind::Fold
                    : read.is_type<grammar::Change>()   ? Kind::Change
                    : read.is_type<grammar::Negative>() ? Kind::Operator
                    : read.is_type<grammar::Not>()      ? Kind::Not
                    : read.is_type<grammar::Best>()     ? Kind::Best
                                                        : Kind::Body;
        for (std::size_t part = isNamed ? 1 : 0; part < read.children.size(); ++part)
            node.parts.push_back(nodeOf(*read.children[part], signs));
        if (node.kind == Kind::Operator && node.parts.front().kind == Kind::Number)
            return {.kind = Kind::Number, .number = 0 - node.parts.front().number, .where = node.where};
        return node;
    }

private:
    [[noreturn]] void refuse(const grammar::Stuck& stuck) const {
        const std::size_t byte = stuck.byte;
        const auto [clause, lastEnd] = map_.clauseBefore(byte);
        if (const std::optional<Slip> slip =
                stuck.lack == Lack::Quote ? std::nullopt
                                          : findSlip(text_.substr(clause, byte - clause), text_.substr(byte)))
            fail(map_.positionOf(byte - slip->before, byte + slip->after), slip->problem, slip->hint);
        // What is missing at the end of one line is noticed on the next.
        const bool isAfterLine = stuck.lack != Lack::Clause && text_.find('\n', lastEnd) < byte;
        const auto [problem, hint] = wordingOf(stuck.lack);
        fail(map_.tokenAt(isAfterLine ? lastEnd : byte), problem, hint);
    }

    DeclaredColumn columnOf(const tree::node& read) const {
        const bool isKey = read.children.back()->is_type<grammar::KeyWord>();
        return {leafOf(*read.children.front()),
                leafOf(*read.children[read.children.size() - (isKey ? 2 : 1)]), isKey};
    }

    Node leafOf(const tree::node& read) const {
        Node node{.kind = read.is_type<grammar::Number>()     ? Kind::Number
                          : read.is_type<grammar::Text>()     ? Kind::Text
                          : read.is_type<grammar::Variable>() ? Kind::Variable
                          : read.is_type<grammar::Wildcard>() ? Kind::Wildcard
                                                              : Kind::Call,
                  .word = read.is_type<grammar::Text>() ? unquoted(read.string_view()) : read.string(),
                  .where = map_.positionOf(read.string_view())};
        if (node.kind == Kind::Number &&
            std::from_chars(node.word.data(), node.word.data() + node.word.size(), node.number).ec !=
                std::errc())
            fail(node.where, say("this number is out of range"), say("keep it between 1e-300 and 1e300"));
        return node;
    }

    Node chainOf(const tree::node& read, Kind kind, std::size_t signs) const {
        signs += kind == Kind::Comparison ? 0 : read.children.size() / 2; // comparisons form no chain
        if (signs > kLongestChain)
            fail(leafOf(*read.children[1]).where, say("more than {} signs follow each other", kLongestChain),
                 say("give a part of it a variable or a rule of its own"));
        Node left = nodeOf(*read.children.front(), signs);
        for (std::size_t part = 1; part < read.children.size(); part += 2) {
            Node sign = leafOf(*read.children[part]);
            sign.kind = kind;
            sign.parts.push_back(std::move(left));
            sign.parts.push_back(nodeOf(*read.children[part + 1], signs));
            left = std::move(sign);
        }
        return left;
    }

    std::string_view text_;
    TextMap map_;
};

struct HasRule : tao::pegtl::until<
                     tao::pegtl::sor<grammar::If, TAO_PEGTL_STRING("define ")>,
                     tao::pegtl::sor<tao::pegtl::plus<grammar::Letter>,
                                     tao::pegtl::seq<grammar::one<'"'>, tao::pegtl::until<grammar::one<'"'>>>,
                                     tao::pegtl::any>> {};

} // namespace

std::vector<Clause> parseRules(std::string_view text, Source source) {
    const Reader reader(text, source);
    const std::unique_ptr<tree::node> root = reader.parse<grammar::Rules>();
    std::vector<Clause> clauses;
    for (const auto& read : root->children)
        clauses.push_back(reader.clauseOf(*read));
    return clauses;
}

std::vector<Clause> parseQuestion(std::string_view text) {
    if (tao::pegtl::parse<HasRule>(tao::pegtl::memory_input(text.data(), text.size(), "")))
        return parseRules(text, Source::Question);
    const Reader reader(text, Source::Question);
    Clause clause{.body = reader.nodeOf(*reader.parse<grammar::Question>()->children.front()),
                  .text = std::string(text)};
    clause.head = {.kind = Kind::Call, .where = clause.body.where};
    return {clause};
}

} // namespace workaday::rules
