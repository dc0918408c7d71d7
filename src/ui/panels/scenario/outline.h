// How the Scenario dock arranges a scenario's keys, and what it calls the lists.
#pragma once

#include "scenario/key.h"

#include <QCoreApplication>

namespace workaday {

class Outline {
    Q_DECLARE_TR_FUNCTIONS(Outline)
public:
    struct Section {
        /// The table that its keys lie in; for an entry, its list and name.
        Key table;
        QString title;
        std::vector<Key> keys;
        /// Its keys are one zone's weight for each kind of place, and are in the kinds' sections too.
        bool isZone = false;
    };

    /// Whole sentences, so that each list's can be translated by themselves.
    struct Words {
        QString title;
        QString add;
        /// What an empty list says.
        QString hint;
    };

    struct Chapter {
        /// Empty if its sections are no entries.
        std::string list;
        Words words;
        std::vector<Section> sections;
    };

    static std::vector<Chapter> chaptersOf(const Scenario& scenario);
    static Words wordsFor(std::string_view list);

    /// "Needs › hunger › Relieved by"; or "Needs › hunger", for the key of an entry.
    static QString pathOf(const Key& key);

private:
    static Chapter settingsChapter(const std::vector<Key>& keys);
    static Chapter zonesChapter(const Scenario& scenario);
};

} // namespace workaday
