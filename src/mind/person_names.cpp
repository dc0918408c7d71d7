#include "mind/person_names.h"

#include "base/dice.h"

#include <array>

namespace workaday {
namespace {

constexpr auto kGivenNames = std::to_array<std::string_view>({
    "Ada",   "Aiko",  "Amara", "Anders", "Anika", "Arjun", "Asha",  "Ben",   "Bianca", "Bo",
    "Carla", "Chen",  "Chloe", "Dara",   "Diego", "Ebo",   "Edith", "Elena", "Emeka",  "Emil",
    "Esra",  "Farah", "Felix", "Finn",   "Freya", "Gita",  "Grace", "Hana",  "Hugo",   "Idris",
    "Ines",  "Iris",  "Ivan",  "Jamal",  "Jin",   "Jonas", "Juno",  "Kai",   "Kemal",  "Kofi",
    "Lars",  "Leila", "Leo",   "Lin",    "Lucia", "Malik", "Marta", "Mateo", "Mei",    "Milo",
    "Mina",  "Nadia", "Nia",   "Noah",   "Noor",  "Olga",  "Omar",  "Oscar", "Pablo",  "Petra",
    "Priya", "Rafa",  "Ravi",  "Ren",    "Rosa",  "Sam",   "Sana",  "Sofia", "Tariq",  "Theo",
    "Tomas", "Uma",   "Vera",  "Wei",    "Yara",  "Yusuf", "Zara",  "Zoe",   "Zuri",
});
constexpr auto kFamilyNames = std::to_array<std::string_view>({
    "Abara",  "Adler",  "Ali",     "Alvarez", "Amin",   "Bauer",  "Bell",   "Berg",   "Bose",   "Brandt",
    "Castro", "Chan",   "Cohen",   "Costa",   "Cruz",   "Dahl",   "Das",    "Demir",  "Diallo", "Diaz",
    "Dubois", "Eze",    "Farrell", "Fischer", "Flores", "Gomez",  "Gupta",  "Haddad", "Hale",   "Hansen",
    "Hassan", "Holm",   "Huang",   "Ito",     "Iyer",   "Jansen", "Kaya",   "Khan",   "Kim",    "Klein",
    "Kovac",  "Lee",    "Lima",    "Lind",    "Lopez",  "Marin",  "Mensah", "Meyer",  "Mori",   "Moreau",
    "Murphy", "Nair",   "Ndlovu",  "Nguyen",  "Novak",  "Okafor", "Olsen",  "Ortiz",  "Osei",   "Park",
    "Patel",  "Petrov", "Quinn",   "Rahman",  "Reyes",  "Rossi",  "Sato",   "Shah",   "Silva",  "Singh",
    "Sousa",  "Tan",    "Torres",  "Tran",    "Varga",  "Vega",   "Wang",   "Weber",  "Wong",   "Wu",
    "Yang",   "Young",  "Zhou",
});
constexpr auto kJobs = std::to_array<std::string_view>({
    "Accountant", "Actuary",      "Analyst",      "Architect",  "Archivist",  "Auditor",
    "Buyer",      "Cartographer", "Clerk",        "Copywriter", "Designer",   "Editor",
    "Engineer",   "Illustrator",  "Lawyer",       "Planner",    "Programmer", "Receptionist",
    "Recruiter",  "Researcher",   "Statistician", "Surveyor",   "Translator", "Underwriter",
});
/// A prime that divides neither list's length, so that striding by it visits every pair of names once.
constexpr std::size_t kStride = 2741;
/// In a city of up to this many, the first newcomers have names that nobody has had.
constexpr std::size_t kGenerationGap = 3001;

} // namespace

std::string personName(std::int64_t seed, PersonId person, std::uint32_t generation) {
    static_assert(kNames == kGivenNames.size() * kFamilyNames.size());
    const std::size_t pair = (Dice(seed, Purpose("names")).below(kNames) +
                              (person.index() + generation * kGenerationGap) * kStride) %
                             kNames;
    const std::size_t given = pair % kGivenNames.size();
    const std::size_t family = (pair / kGivenNames.size() + scatter(given) % kNames) % kFamilyNames.size();
    return std::string(kGivenNames[given]).append(" ").append(kFamilyNames[family]);
}

std::string_view jobTitle(std::int64_t seed, PersonId person) {
    return Dice(seed, Purpose("job"), person.index()).oneOf(kJobs);
}

} // namespace workaday
