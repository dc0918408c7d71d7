// The words that rules can use, with what each means: the language's, the city's, and the rules' own.
#pragma once

#include <QCoreApplication>
#include <QList>

namespace workaday {

namespace rules {
struct Vocabulary;
}

class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)
public:
    /// Whose word it is.
    enum class Origin { Own, City, Scenario, Language };

    struct Entry {
        QString word;
        /// "at(person, place)"
        QString form;
        QString help;
        Origin origin = Origin::Own;
    };

    Glossary() = default;
    /// `rules` are those that the text to be edited can use besides its own, as a question can.
    explicit Glossary(const rules::Vocabulary& vocabulary, const QString& rules = {});

    /// What can finish the word that ends at the position, the nearest to hand first. There is nothing in a
    /// comment or a text.
    QList<Entry> completionsAt(const QString& text, int position) const;
    /// A word can mean several things, as `need` is both a table and a function.
    QList<Entry> meaningsOf(const QString& word, const QString& text) const;
    /// Own, unless the city, the scenario or the language has it.
    Origin originOf(const QString& word) const;

private:
    void addCity(const rules::Vocabulary& vocabulary);
    void addScenario(const rules::Vocabulary& vocabulary);
    static QList<Entry> definedIn(const QString& text);

    QList<Entry> entries_;
};

} // namespace workaday
