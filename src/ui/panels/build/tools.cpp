#include "ui/panels/build/tools.h"

#include "scenario/scenario.h"

#include <QCoreApplication>

namespace workaday {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

} // namespace

QList<ToolCard> toolCards() {
    return {
        {Tool::Select, "selectTool", Glyph::Pointer, Qt::Key_V, Tools::tr("Select"), Tools::tr("&Select"),
         Tools::tr("Click a place to change it, or a street to see its flow.")},
        {Tool::Zone, "zoneTool", Glyph::Zone, Qt::Key_Z, Tools::tr("Zone"), Tools::tr("Paint a &zone"),
         Tools::tr("Drag over streets to line them with this kind.")},
        {Tool::Building, "buildingTool", Glyph::House, Qt::Key_G, Tools::tr("Building"),
         Tools::tr("Place a &building"), Tools::tr("Click beside a street, or drag for any size.")},
        {Tool::Resize, "resizeTool", Glyph::Resize, Qt::Key_E, Tools::tr("Resize"),
         Tools::tr("R&esize a place"), Tools::tr("Drag a side or a corner of a place.")},
        {Tool::Demolish, "demolishTool", Glyph::Hammer, Qt::Key_X, Tools::tr("Demolish"),
         Tools::tr("&Demolish"), Tools::tr("Click a place, or drag to clear an area.")},
        {Tool::Parking, "parkingTool", Glyph::Parking, Qt::Key_Q, Tools::tr("Parking"),
         Tools::tr("Add par&king"), Tools::tr("Click a place for its spaces, or free land for a car park.")},
        {Tool::Street, "streetTool", Glyph::Street, Qt::Key_R, Tools::tr("Street"),
         Tools::tr("Draw a s&treet"), Tools::tr("Drag from a street, or click at each end.")},
        {Tool::Footpath, "footpathTool", Glyph::Footpath, Qt::Key_J, Tools::tr("Footpath"),
         Tools::tr("Draw a &footpath"), Tools::tr("Drag from a pavement, or click at each end.")},
        {Tool::Crossing, "crossingTool", Glyph::Zebra, Qt::SHIFT | Qt::Key_Z, Tools::tr("Crossing"),
         Tools::tr("&Add a crossing"), Tools::tr("Click a street to lay a zebra crossing.")},
        {Tool::Remove, "removeTool", Glyph::Cross, Qt::SHIFT | Qt::Key_X, Tools::tr("Remove"),
         Tools::tr("&Remove a street, footpath or crossing"),
         Tools::tr("Click a street, a footpath or a crossing.")},
        {Tool::Close, "closeTool", Glyph::Barrier, Qt::Key_C, Tools::tr("Close"),
         Tools::tr("&Close or reopen"), Tools::tr("Click a street or a footpath; click again to reopen it.")},
        {Tool::OneWay, "oneWayTool", Glyph::Arrow, Qt::Key_Y, Tools::tr("One-way"), Tools::tr("&One-way"),
         Tools::tr("Click a street: one way, the other way, both ways.")},
        {Tool::Speed, "speedTool", Glyph::Dial, Qt::Key_M, Tools::tr("Speed"), Tools::tr("Speed &limit"),
         Tools::tr("Click a street to give it this limit.")},
        {Tool::Priority, "priorityTool", Glyph::GiveWay, Qt::SHIFT | Qt::Key_Y, Tools::tr("Priority"),
         Tools::tr("&Priority or give way"), Tools::tr("Click a street to set who goes first at its ends.")},
        {Tool::Signals, "signalsTool", Glyph::Signals, Qt::Key_I, Tools::tr("Signals"),
         Tools::tr("S&ignals on or off"), Tools::tr("Click a junction to add or remove its signals.")},
    };
}

QStringList buildableKinds(const Scenario& scenario) {
    QStringList names;
    for (const PlaceKind& kind : scenario.placeKinds)
        if (kind.role != PlaceRole::Gate)
            names.append(QString::fromStdString(kind.name));
    return names;
}

} // namespace workaday
