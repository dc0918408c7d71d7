#include "ui/app/monkey/playground.h"

#include "citygen/map/suggestion.h"
#include "scenario/examples.h"
#include "scenario/writer.h"
#include "support/osm_text.h"
#include "ui/document/document.h"

#include <QDesktopServices>

namespace workaday {
namespace {

constexpr std::array kSchemes{"http", "https", "mailto", "file"};

void shrink(Scenario& scenario, int mostPeople) {
    const auto bound = [](int& value, int most) { value = std::min(value, most); };
    bound(scenario.people.count, mostPeople);
    bound(scenario.city.blocks, 8);
    bound(scenario.city.chunks, 2);
    bound(scenario.experiment.days, 2);
    bound(scenario.experiment.warmUp, 1);
    bound(scenario.experiment.repeats, 3);
    bound(scenario.experiment.samples, 32);
    bound(scenario.fit.rounds, 2);
    scenario.openingLead = std::min(scenario.openingLead, 3.0);
}

} // namespace

Playground::Playground() {
    const auto add = [this](const std::string& name, Scenario scenario) {
        shrink(scenario, 40);
        scenario.city.blocks = std::min(scenario.city.blocks, 5);
        const std::string path = folder_.pathOf(name + ".toml");
        scenarios_.append(
            QString::fromStdString(folder_.write(name + ".toml", writeScenario(scenario, {}, path))));
    };
    for (const std::span<const Example> bundled : {examples(), exampleExperiments().first(1)})
        for (const Example& example : bundled)
            add(std::string(example.name), loadScenario(std::string(example.name)));
    OsmText map;
    map.addTown(2);
    add("map", startOnMap(folder_.write("map.osm", map.text())).scenario);
    folder_.write("target.csv", target().toStdString());
    folder_.write("broken.toml", "[people]\ncuont = ");
    folder_.write("broken.workaday", "not a run");
    for (const char* name : {"out", "out/a", "out/b"})
        std::filesystem::create_directory(folder_.pathOf(name));

    QDir::setCurrent(pathOf({}));
    qputenv("PATH", folder_.pathOf("no programs").c_str());
    for (const char* scheme : kSchemes)
        QDesktopServices::setUrlHandler(scheme, &nowhere_, "baseUrlChanged");
}

Playground::~Playground() {
    for (const char* scheme : kSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
    qputenv("PATH", formerPrograms_);
    QDir::setCurrent(formerFolder_);
}

QString Playground::pathOf(const QString& name) const {
    return QString::fromStdString(folder_.pathOf(name.toStdString()));
}

QString Playground::anyFile(Chance& chance, const QString& filter) const {
    const QStringList patterns = filter.section('(', 1).section(')', 0, 0).split(' ');
    QStringList names = QDir(pathOf({})).entryList(patterns, QDir::Files);
    if (names.isEmpty() || chance.oneIn(10))
        names = QDir(pathOf({})).entryList(QDir::Files);
    return pathOf(chance.among(names));
}

QString Playground::anyNameToSave(Chance& chance) const {
    return pathOf(chance.of<QString>({"saved", "saved", "again v1.2", "Straße 食堂 & %1"}));
}

QString Playground::anyFolder(Chance& chance) const {
    return pathOf(chance.of<QString>({"out/a", "out/b"}));
}

void Playground::keepCheap(Document& document) {
    constexpr int kMostPeople = 400;
    const Document::Change change = [](Scenario& scenario) { shrink(scenario, kMostPeople); };
    Scenario small = document.scenario();
    change(small);
    if (small != document.scenario() && document.objectionTo(change).isEmpty())
        document.revise("keeping it small", change);
    else if (small.people.count != document.scenario().people.count)
        document.undoStack().undo();

    Playback& playback = document.playback();
    const Time end = startOfDay(4);
    if (playback.awaitedTime() > std::max(end, document.record().end() + kHour))
        playback.seek(document.record().end());
    if (document.record().end() > end && playback.speed() > kNormalSpeed)
        playback.setSpeed(kNormalSpeed);
}

QString Playground::target() {
    return "time,sleep\n11:00,0.6\n12:00,0.6\n";
}

} // namespace workaday
