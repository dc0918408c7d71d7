// Infers types: whatever must be of one type is joined in one slot, and literals are read last.
#pragma once

#include "rules/program.h"
#include "rules/read/syntax.h"

namespace workaday::rules {

using Slot = Id<struct SlotTag>;

class Typing {
public:
    /// It adds the texts that it meets to the program.
    explicit Typing(Program& program) : program_(program) {}

    Slot slot(TypeId type = {});
    /// Throws RuleError if they are known to differ.
    void require(Slot found, Slot needed, Position where);
    /// None while it is unknown.
    TypeId typeOf(Slot slot) const { return slots_[rootOf(slot)].type; }

    /// For a number, a text or a bare word. Returns its index.
    std::size_t addLiteral(const Node& node, Slot slot);
    /// Gives every slot a type and every literal a value. Throws RuleError.
    void settle();
    Cell valueOf(std::size_t literal) const { return literals_[literal].value; }

    Cell intern(const std::string& text);
    /// What a word stands for as a value of the type, if anything.
    std::optional<Cell> valueOfWord(const std::string& word, TypeId type);
    /// Every bare word that is a value of some type.
    std::vector<std::string> words() const;
    /// A hint for one who takes a word for its amount, if a function is named after its type. Else empty.
    std::string hintOnAmount(const std::string& word) const;

private:
    struct Entry {
        Slot parent;
        TypeId type;
    };
    struct Literal {
        Node node;
        Slot slot;
        Cell value = 0;
    };

    Slot rootOf(Slot slot) const;
    std::vector<TypeId> typesWith(const std::string& word) const;
    Cell read(const Node& node, TypeId type);

    Program& program_;
    IdVector<Slot, Entry> slots_;
    std::vector<Literal> literals_;
};

} // namespace workaday::rules
