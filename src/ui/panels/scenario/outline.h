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
        /// The schedule or tower that its entries are parts of, and under which it stands; or empty.
        Key owner;
    };

    /// In the order of the dock, but with all of a list's sections before the chapters that they own.
    static std::vector<Chapter> chaptersOf(const Scenario& scenario);
    /// For a list of parts, such as "spans", the parameter that names each one's owner; or else null.
    static const Parameter* ownershipOf(std::string_view list);
    /// Empty if the entry is no part of another.
    static Key ownerOf(const Scenario& scenario, const Key& entry);
    static Words wordsFor(std::string_view list);

    /// "Needs › hunger › Relieved by"; or "Needs › hunger", for the key of an entry.
    static QString pathOf(const Key& key);

private:
    static Chapter settingsChapter(const std::vector<Key>& keys);
    static Chapter zonesChapter(const Scenario& scenario);
    static std::vector<Chapter> byOwner(const Scenario& scenario, const Chapter& parts);
};

} // namespace workaday
