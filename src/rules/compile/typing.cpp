#include "rules/compile/typing.h"

#include "base/phrase.h"
#include "base/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace workaday::rules {

Slot Typing::slot(TypeId type) {
    return slots_.add({{}, type});
}

Slot Typing::rootOf(Slot slot) const {
    while (slots_[slot].parent)
        slot = slots_[slot].parent;
    return slot;
}

void Typing::require(Slot found, Slot needed, Position where) {
    const TypeId has = typeOf(found);
    const TypeId wants = typeOf(needed);
    if (has && wants && has != wants) {
        const auto& types = program_.vocabulary.types;
        fail(where, say("this is of type {}, where type {} is needed", types[has].name, types[wants].name),
             wants == kNumber && has != kText
                 ? say("number(…) gives the number that it goes by")
                 : say("check the order of the arguments, and that no variable has two meanings"));
    }
    // The older is kept as the root, so that a column's many uses make no chain.
    const Slot root = std::min(rootOf(found), rootOf(needed));
    if (const Slot other = std::max(rootOf(found), rootOf(needed)); other != root)
        slots_[other].parent = root;
    slots_[root].type = has ? has : wants;
}

std::size_t Typing::addLiteral(const Node& node, Slot slot) {
    literals_.push_back({node, slot});
    return literals_.size() - 1;
}

void Typing::settle() {
    const auto presume = [&](Slot slot, TypeId type) {
        if (!typeOf(slot))
            slots_[rootOf(slot)].type = type;
    };
    for (const Literal& literal : literals_)
        if (const std::vector<TypeId> types = typesWith(literal.node.word);
            literal.node.kind == Node::Kind::Call && types.size() == 1)
            presume(literal.slot, types.front());
    for (const Literal& literal : literals_)
        if (literal.node.kind != Node::Kind::Call)
            presume(literal.slot, literal.node.kind == Node::Kind::Number ? kNumber : kText);
    for (Literal& literal : literals_)
        literal.value = read(literal.node, typeOf(literal.slot));
    for (const Slot slot : slots_.ids())
        presume(slot, kNumber);
}

Cell Typing::intern(const std::string& text) {
    if (program_.textIndexes.try_emplace(cellOfText(text), program_.texts.size()).second)
        program_.texts.push_back(text);
    return cellOfText(text);
}

std::optional<Cell> Typing::valueOfWord(const std::string& word, TypeId type) {
    const std::vector<std::string>& words = program_.vocabulary.types[type].words;
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        return std::nullopt;
    return type == kText ? intern(word) : static_cast<Cell>(found - words.begin());
}

std::vector<std::string> Typing::words() const {
    std::vector<std::string> all;
    for (const Type& type : program_.vocabulary.types)
        all.insert(all.end(), type.words.begin(), type.words.end());
    return all;
}

std::string Typing::hintOnAmount(const std::string& word) const {
    for (const TypeId type : typesWith(word)) {
        for (const Vocabulary::Function& function : program_.vocabulary.functions) {
            std::vector<std::string> arguments;
            for (const Column& parameter : function.parameters)
                arguments.push_back(parameter.type == type ? word : parameter.name);
            if (function.name == program_.vocabulary.types[type].name)
                return say("for how great it is, write {}({})", function.name,
                           fmt::format("{}", fmt::join(arguments, ", ")));
        }
    }
    return {};
}

std::vector<TypeId> Typing::typesWith(const std::string& word) const {
    std::vector<TypeId> found;
    for (const TypeId type : program_.vocabulary.types.ids())
        if (std::ranges::count(program_.vocabulary.types[type].words, word) > 0)
            found.push_back(type);
    return found;
}

Cell Typing::read(const Node& node, TypeId type) {
    const auto& types = program_.vocabulary.types;
    if (!type) {
        std::vector<std::string> names;
        for (const TypeId meant : typesWith(node.word))
            names.push_back(types[meant].name);
        if (!names.empty())
            fail(node.where, say("{} could be of type {}", node.word, listAlternatives(names)),
                 say("declare the predicate that holds it, as in: derived liked(what: {}).", names.front()));
        const std::string nearest = nearestWord(node.word, words());
        fail(node.where, say("nothing is called {}", node.word),
             nearest.empty() ? say("a variable begins with a capital, and a text is in quotes")
                             : say("did you mean {}?", nearest));
    }
    const Type& wanted = types[type];
    const bool isIndex = node.number >= 0 && node.number == std::floor(node.number);
    if (node.kind == Node::Kind::Number && (type == kNumber || (wanted.isNumbered && isIndex)))
        return node.number;
    if (node.kind == Node::Kind::Text && type == kText)
        return intern(node.word);
    if (const std::optional<Cell> value =
            node.kind == Node::Kind::Number ? std::nullopt : valueOfWord(node.word, type))
        return *value;
    if (const auto builtin = std::ranges::find(builtins(), node.word, &Builtin::name);
        node.kind == Node::Kind::Call && builtin != builtins().end())
        fail(node.where, say("{} is given the wrong number of arguments", node.word),
             say("write it as {}({})", node.word, builtin->parameters));
    fail(node.where,
         say("{} is no value of type {}",
             node.kind == Node::Kind::Number ? fmt::format("{}", node.number) : node.word, wanted.name),
         !wanted.words.empty() ? suggestInstead(node.word, wanted.words)
         : type == kText       ? say("put a text in quotes")
         : wanted.isNumbered
             ? say("use a variable, which begins with a capital, or the number that it goes by")
             : say("use a number, or a variable, which begins with a capital"));
}

} // namespace workaday::rules
