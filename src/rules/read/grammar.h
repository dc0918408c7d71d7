// The grammar of the rule language. It never reads a nested part twice, so it takes linear time.
#pragma once

#include <tao/pegtl.hpp>

namespace workaday::rules {

namespace grammar {

namespace peg = tao::pegtl;
using peg::at;
using peg::one;
using peg::opt;
using peg::seq;
using peg::sor;
using peg::star;

enum class Lack : std::uint8_t {
    Clause,
    Value,
    Goal,
    Name,
    Bracket,
    Brace,
    Quote,
    FullStop,
    Where,
    By,
    Variable,
    Meaning,
    PerTick,
    Csv
};

struct Stuck {
    Lack lack;
    std::size_t byte;
};

template <Lack Missing>
struct Refuse {
    using rule_t = Refuse;
    using subs_t = peg::empty_list;

    template <typename Input>
    static bool match(Input& input) {
        throw Stuck{Missing, input.byte()};
    }
};
template <typename Rule, Lack Missing>
struct Expect : sor<Rule, Refuse<Missing>> {};

// clang-format off
struct Gap : star<sor<peg::space, peg::utf8::one<0xa0, 0xfeff>, seq<one<'#'>, peg::until<peg::eolf>>>> {};
template <typename Rule> struct Token : seq<Rule, Gap> {};
template <char Letter> struct Sign : Token<one<Letter>> {};
struct ForeignLetter : peg::utf8::ranges<0xc0, 0xd6, 0xd8, 0xf6, 0xf8, 0x1fff, 0x3040, 0xd7ff> {};
struct Letter : sor<peg::identifier_other, ForeignLetter> {};
#define WORKADAY_WORD(text) seq<TAO_PEGTL_STRING(text), peg::not_at<Letter>>

struct ChangeWord : sor<WORKADAY_WORD("began"), WORKADAY_WORD("ended")> {};
struct If : Token<sor<WORKADAY_WORD("if"), TAO_PEGTL_STRING(":-")>> {};
struct NotWord : Token<WORKADAY_WORD("not")> {};
struct By : Token<WORKADAY_WORD("by")> {};
struct For : Token<WORKADAY_WORD("for")> {};
struct Where : Token<WORKADAY_WORD("where")> {};
struct Name : seq<peg::not_at<sor<If, NotWord, By, For, Where, ChangeWord>>, sor<peg::lower, ForeignLetter>, star<Letter>> {};
struct Variable : sor<seq<peg::upper, star<Letter>>, seq<one<'_'>, peg::plus<Letter>>> {};
struct Wildcard : one<'_'> {};
struct Digits : peg::plus<peg::digit> {};
struct Number : seq<Digits, opt<one<'.'>, Digits>, opt<one<'e'>, opt<one<'-', '+'>>, Digits>> {};
struct Text : seq<one<'"'>, star<sor<seq<one<'\\'>, one<'"', '\\'>>, peg::not_one<'"', '\n', '\r'>>>, Expect<one<'"'>, Lack::Quote>> {};

struct Sum;
struct Body;
struct Value : Expect<Sum, Lack::Value> {};
struct Close : Expect<Sign<')'>, Lack::Bracket> {};
struct Call : seq<Token<Name>, opt<Sign<'('>, sor<Sign<')'>, seq<peg::list<Value, Sign<','>>, Close>>>> {};
struct Inside : seq<Body, Expect<Sign<'}'>, Lack::Brace>> {};
struct Over : seq<Value, Expect<Where, Lack::Where>, Inside> {};
struct CountWord : WORKADAY_WORD("count") {};
struct FoldWord : sor<WORKADAY_WORD("sum"), WORKADAY_WORD("min"), WORKADAY_WORD("max")> {};
struct Fold : sor<seq<Token<CountWord>, Sign<'{'>, Inside>, seq<Token<FoldWord>, Sign<'{'>, Over>> {};
struct Primary : sor<Token<Number>, Token<Text>, Fold, Call, Token<Variable>, Token<Wildcard>, seq<Sign<'('>, Value, Close>> {};
struct Negative : seq<Sign<'-'>, Expect<Primary, Lack::Value>> {};
struct Factor : sor<Negative, Primary> {};
struct TimesSign : one<'*', '/'> {};
struct PlusSign : one<'+', '-'> {};
struct Product : seq<Factor, star<Token<TimesSign>, Expect<Factor, Lack::Value>>> {};
struct Sum : seq<Product, star<Token<PlusSign>, Expect<Product, Lack::Value>>> {};

struct CompareSign : sor<seq<one<'!', '<', '>', '='>, one<'='>>, one<'<', '>', '='>> {};
struct Comparison : seq<Sum, opt<Token<CompareSign>, Value>> {};
struct Change : seq<Token<ChangeWord>, Expect<Call, Lack::Name>> {};
struct Not : seq<NotWord, Expect<sor<seq<Sign<'{'>, Inside>, Change, Comparison>, Lack::Goal>> {};
struct Pick : Expect<Token<Variable>, Lack::Variable> {};
struct Best : seq<Token<WORKADAY_WORD("best")>, Sign<'{'>, peg::list<Pick, Sign<','>>, Expect<By, Lack::By>, Over> {};
struct Body : peg::list<Expect<sor<Best, Not, Change, Comparison>, Lack::Goal>, Sign<','>> {};

struct End : Expect<sor<one<'.'>, peg::eof>, Lack::FullStop> {};
struct KeyWord : WORKADAY_WORD("key") {};
struct Column : seq<Expect<Token<Name>, Lack::Name>, opt<Sign<':'>, Expect<Token<Name>, Lack::Name>>, opt<Token<KeyWord>>> {};
struct FromCsv : seq<Token<WORKADAY_WORD("from")>, Expect<Token<WORKADAY_WORD("csv")>, Lack::Csv>> {};
struct Pace : seq<Primary, Expect<seq<Token<WORKADAY_WORD("per")>, Token<WORKADAY_WORD("tick")>>, Lack::PerTick>> {};
struct DeclaringWord : sor<WORKADAY_WORD("table"), WORKADAY_WORD("event"), WORKADAY_WORD("timer"), WORKADAY_WORD("derived")> {};
struct QueueWord : WORKADAY_WORD("queue") {};
struct Columns : opt<Sign<'('>, sor<Sign<')'>, seq<peg::list<Column, Sign<','>>, Close>>> {};
struct Declaration : sor<seq<Token<DeclaringWord>, Token<Name>, Columns, opt<FromCsv>, End>,
                         seq<Token<QueueWord>, Token<Name>, Columns, Expect<Pace, Lack::PerTick>, End>> {};
struct Amount : Value {};
struct AfterFor : Value {};
struct Definition : seq<Token<WORKADAY_WORD("define")>, Call, Expect<sor<seq<Sign<'='>, Amount>, seq<If, Body>>, Lack::Meaning>, End> {};
struct VerbWord : sor<WORKADAY_WORD("add"), WORKADAY_WORD("set"), WORKADAY_WORD("remove"), WORKADAY_WORD("raise"),
                      WORKADAY_WORD("start"), WORKADAY_WORD("stop"), WORKADAY_WORD("tally")> {};
struct Rule : seq<opt<Token<VerbWord>, at<Name>>, Call, opt<For, AfterFor>, opt<By, Amount>, opt<If, Body>, End> {};

struct Rules : seq<Gap, peg::until<peg::eof, Expect<sor<Declaration, Definition, Rule>, Lack::Clause>, Gap>> {};
struct Question : seq<Gap, Body, opt<Sign<'.'>>, opt<Sign<'?'>>, Expect<peg::eof, Lack::FullStop>> {};
#undef WORKADAY_WORD
// clang-format on

} // namespace grammar

} // namespace workaday::rules
