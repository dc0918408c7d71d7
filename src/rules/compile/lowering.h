// Writes one rule out: its definitions inlined, its folds and sums made goals, and its variables numbered.
#pragma once

#include "rules/compile/compilation.h"

namespace workaday::rules {

class Lowering {
public:
    struct Typed {
        Expression expression;
        Slot slot;
    };

    /// What the variables of a body, a fold or a definition stand for.
    struct Scope {
        const Scope* outer = nullptr;
        std::map<std::string, Typed> names;
        /// Where its goals go.
        std::vector<Goal>& goals;

        const Typed* find(const std::string& name) const;
    };

    Lowering(Compilation& compilation, Draft& draft)
        : compilation_(compilation), typing_(compilation.typing), draft_(draft) {}

    /// Brings in the variables that are written in it outside all braces.
    void declare(const Node& node, Scope& scope);
    void addGoal(const Node& node, const Scope& scope);
    Typed valueOf(const Node& node, const Scope& scope);
    Expression numberOf(const Node& node, const Scope& scope);
    /// The arguments of a call as a row of the predicate. In a body, each is a variable or a constant.
    std::vector<Expression> rowOf(const Node& call, PredicateId predicate, const Scope& scope, bool isHead);
    void addPresent(PredicateId table, std::vector<Expression> terms, const Node& call, const Scope& scope);

private:
    void addNegation(const Node& denied, const Scope& scope);
    void addComparison(const Node& node, const Scope& scope);
    void addBest(const Node& node, const Scope& scope);
    void add(Goal goal, const Scope& scope);
    PredicateId tableOf(const Node& node);
    Typed foldOf(Fold fold, const Node* value, const Node& body, const Scope& scope);
    Typed callOf(const Node& call, const Scope& scope);
    Typed builtinOf(const Node& call, const Scope& scope);
    Typed hostCallOf(const Node& call, std::size_t index, const Scope& scope);
    /// It gives nothing for a definition by conditions.
    Typed inlined(const Node& call, const Clause& definition, const Scope& scope);
    void addMessage(const Node& text, const Scope& scope, bool isHead, std::vector<Expression>& row);
    Expression required(const Node& node, Slot needed, const Scope& scope);
    Expression plain(Typed value, const Node& node, const Scope& scope);
    Typed newVariable(const std::string& name, const Node& node, Slot slot = {});
    void spend(std::size_t terms, const Node& node);
    /// Within the prelude, it is where that was called on.
    Position where(const Node& node) const {
        return node.where.source == Source::Prelude ? site_ : node.where;
    }

    Compilation& compilation_;
    Typing& typing_;
    Draft& draft_;
    std::vector<const Clause*> inlining_;
    Position site_;
    std::size_t depth_ = 0;
    std::size_t terms_ = 0;
    std::size_t goals_ = 0;
};

/// The pieces of a text between its holes, which are variables in braces, and those variables.
std::pair<std::vector<std::string>, std::vector<Node>> holesOf(const Node& text);
/// In the order in which they are first written outside all braces.
void listVariables(const Node& node, std::vector<Node>& variables);

} // namespace workaday::rules
