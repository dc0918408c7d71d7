#include "ui/panels/scenario/outline.h"

#include "scenario/edit.h"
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
        if (ownershipOf(collection.key))
            std::ranges::move(byOwner(scenario, chapter), std::back_inserter(chapters));
        else
            chapters.push_back(std::move(chapter));
        if (collection.key == "places")
            chapters.push_back(zonesChapter(scenario));
    }
    return chapters;
}

const Parameter* Outline::ownershipOf(std::string_view list) {
    const auto found = std::ranges::find_if(parameters(), [&](const Parameter& parameter) {
        return parameter.parts.front() == list && parameter.bindsEntry &&
               (parameter.refersTo == "schedules" || parameter.refersTo == "towers");
    });
    return found == parameters().end() ? nullptr : &*found;
}

Key Outline::ownerOf(const Scenario& scenario, const Key& entry) {
    const Parameter* ownership = entry.size() < 2 ? nullptr : ownershipOf(entry[0]);
    if (!ownership)
        return {};
    const auto name = std::get<std::string>(valueAt(scenario, {entry[0], entry[1], ownership->parts.back()}));
    return name.empty() ? Key() : Key{std::string(ownership->refersTo), name};
}

/// A chapter for each owner, and one for the parts that have none, if there are any.
std::vector<Outline::Chapter> Outline::byOwner(const Scenario& scenario, const Chapter& parts) {
    const Collection& owners = *findCollection(ownershipOf(parts.list)->refersTo);
    std::vector<Chapter> chapters;
    for (const std::string& name : owners.names(scenario)) {
        chapters.push_back({parts.list, parts.words, {}, {std::string(owners.key), name}});
        chapters.back().words.title = tr("%1 of %2").arg(parts.words.title, QString::fromStdString(name));
    }
    chapters.push_back({parts.list, parts.words});
    chapters.back().words.title = tr("%1 not in use").arg(parts.words.title);
    for (const Section& section : parts.sections)
        std::ranges::find(chapters, ownerOf(scenario, section.table), &Chapter::owner)
            ->sections.push_back(section);
    if (chapters.back().sections.empty())
        chapters.pop_back();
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
        {"scripts",
         {tr("Scripts"), tr("Add a sc&ript…"), tr("A script, such as getting lunch, is a list of steps.")}},
        {"schedules",
         {tr("Schedules"), tr("Add a &schedule…"), tr("People with the routine head follow one.")}},
        {"spans", {tr("Spans"), tr("Add a s&pan…"), tr("A span fills some hours of the day.")}},
        {"one_offs", {tr("One-offs"), tr("Add a &one-off…"), tr("A one-off may interrupt a span.")}},
        {"towers",
         {tr("Towers"), tr("Add a &tower…"), tr("A tower has floors of places, stairs and lifts.")}},
        {"floors",
         {tr("Floors"), tr("Add a set of &floors…"),
          tr("It is built once some floors hold a kind of place.")}},
        {"connectors",
         {tr("Connectors"), tr("Add a &connector…"), tr("Stairs, escalators and lifts join the floors.")}},
        {"options",
         {tr("Options"), tr("Add an &option…"), tr("Rules read an option by its name, and a knob sets it.")}},
        {"tables", {tr("Tables"), tr("Add a &table…"), tr("A table gives rules the rows of a CSV file.")}},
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

/// Keys that no other section takes are general. The experiment and the fit have docks of their own.
Outline::Chapter Outline::settingsChapter(const std::vector<Key>& keys) {
    Chapter chapter{{},
                    {tr("Settings"), {}, {}},
                    {{{}, tr("General")},
                     {{"city"}, tr("City")},
                     {{"people"}, tr("People")},
                     {{"traffic"}, tr("Traffic")},
                     {{"flow"}, tr("The flow estimate")},
                     {{"heads", "needs"}, tr("Scoring and choosing")},
                     {{"heads", "random"}, tr("The random head")},
                     {{"heads", "routine"}, tr("The routine head")},
                     {{"rules"}, tr("Rules")},
                     {{"upkeep"}, tr("Upkeep")},
                     {{"happiness"}, tr("Happiness")}}};
    for (const Key& key : keys) {
        const auto section = std::ranges::find(chapter.sections, tableOf(key), &Section::table);
        if (!collectionOf(key) && key.front() != "experiment" && key.front() != "fit")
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
