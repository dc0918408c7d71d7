#include "ui/panels/scenario/outline.h"

#include "ui/panels/labels.h"

namespace workaday {

std::vector<Outline::Chapter> Outline::chaptersOf(const Scenario& scenario) {
    const std::vector<Key> keys = keysOf(scenario);
    std::vector<Chapter> chapters{settingsChapter(keys)};
    for (const Collection& collection : collections()) {
        Chapter chapter{std::string(collection.key), wordsFor(collection.key), {}};
        for (const std::string& name : collection.names(scenario)) {
            Section& section =
                chapter.sections.emplace_back(Key{chapter.list, name}, QString::fromStdString(name));
            std::ranges::copy_if(keys, std::back_inserter(section.keys),
                                 [&](const Key& key) { return isWithin(key, section.table); });
        }
        chapters.push_back(std::move(chapter));
        if (collection.key == "places")
            chapters.push_back(zonesChapter(scenario));
    }
    return chapters;
}

Outline::Words Outline::wordsFor(std::string_view list) {
    const std::pair<std::string_view, Words> known[] = {
        {"needs", {tr("Needs"), tr("Add a &need…"), tr("A need grows until someone acts on it.")}},
        {"activities",
         {tr("Activities"), tr("Add an &activity…"), tr("An activity relieves or worsens needs.")}},
        {"places", {tr("Kinds of place"), tr("Add a kind of &place…"), tr("A place offers activities.")}},
        {"groups",
         {tr("Groups"), tr("Add a &group…"),
          tr("A group, such as students, has its own head, rates and weights.")}},
        {"traits",
         {tr("Traits"), tr("Add a &trait…"), tr("A trait, such as sporty, varies each person's weights.")}},
        {"considerations",
         {tr("Considerations"), tr("Add a &consideration…"), tr("Each takes one input through a curve.")}},
        {"timetable",
         {tr("Timetable"), tr("Add a &line to the timetable…"),
          tr("People with the timetable head follow it.")}},
    };
    const auto* found = std::ranges::find(known, list, &std::pair<std::string_view, Words>::first);
    return found == std::end(known) ? Words{QString::fromUtf8(list), tr("Add…"), {}} : found->second;
}

QString Outline::pathOf(const Key& key) {
    QStringList steps{wordsFor(key[0]).title, QString::fromStdString(key[1])};
    if (key.size() > 2)
        steps.append(localised(parameterOf(key).label));
    return steps.join(QStringLiteral(" › "));
}

/// Keys that no other section takes are general.
Outline::Chapter Outline::settingsChapter(const std::vector<Key>& keys) {
    Chapter chapter{{},
                    {tr("Settings"), {}, {}},
                    {{{}, tr("General")},
                     {{"city"}, tr("City")},
                     {{"people"}, tr("People")},
                     {{"heads", "needs"}, tr("Scoring and choosing")},
                     {{"heads", "random"}, tr("The random head")}}};
    for (const Key& key : keys) {
        const auto section = std::ranges::find(chapter.sections, tableOf(key), &Section::table);
        if (!collectionOf(key))
            (section == chapter.sections.end() ? chapter.sections.front() : *section).keys.push_back(key);
    }
    return chapter;
}

Outline::Chapter Outline::zonesChapter(const Scenario& scenario) {
    Chapter chapter{{}, {tr("The mix in each zone"), {}, {}}, {}};
    const std::pair<std::string, QString> zones[] = {{"centre", tr("Centre")},
                                                     {"ring", tr("Ring")},
                                                     {"outskirts", tr("Outskirts")},
                                                     {"riverside", tr("Riverside")}};
    for (const auto& [zone, title] : zones) {
        Section section{{"zones", zone}, title, {}, true};
        for (const PlaceKind& kind : scenario.placeKinds)
            section.keys.push_back({"places", kind.name, zone});
        chapter.sections.push_back(std::move(section));
    }
    return chapter;
}

} // namespace workaday
