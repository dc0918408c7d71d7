#include "ui/scene/people/crowd_layer.h"

#include "ui/document/document.h"
#include "ui/scene/ground/prop_mesh.h"
#include "ui/scene/people/sidestep.h"
#include "ui/scene/picking.h"
#include "ui/scene/texture.h"

namespace workaday {
namespace {

/// Beyond the nearest of this many, people are only dots.
constexpr std::size_t kMostLayerFigures = 2000;

/// In stretches of path, which keeps it the same on every machine. A thousand take about 0.7 ms.
std::size_t budgetAt(CrowdLayer::Pace pace) {
    switch (pace) {
    case CrowdLayer::Pace::Playing: return 2'000;
    case CrowdLayer::Pace::Paused: return 30'000;
    case CrowdLayer::Pace::Settling: break;
    }
    return std::numeric_limits<std::size_t>::max();
}

} // namespace

CrowdLayer::CrowdLayer(QObject* parent)
    : QObject(parent), figure_(makeGeometry(figureMesh(), this)), dot_(makeGeometry(dotMesh(), this)),
      densityMap_(makeTexture(QQuick3DTextureData::RGBA8, this)) {}

void CrowdLayer::setRun(const World* world) {
    crowd_.reset();
    if (world)
        crowd_.emplace(*world);
    figures_.clear();
    selected_.reset();
    isWaiting_ = false;
    figureTable_->clear();
    dotTable_->clear();
    density_ = {};
    mapped_ = {};
    nextMap_.reset();
    emit changed();
}

std::optional<Figure> CrowdLayer::follow(Document& document) {
    document.playback().ledger().charge(FramePart::Crowd, [&] {
        crowd_->follow(document.record(), document.moment());
        const PersonId person = document.selection().person;
        selected_ = person ? std::optional(crowd_->figureOf(person, document.moment())) : std::nullopt;
    });
    return selected_;
}

void CrowdLayer::show(Document& document, const Look& look) {
    const CountedMoment& shown = document.playback().shown();
    FrameLedger& ledger = document.playback().ledger();
    Sight sight;
    ledger.charge(FramePart::Crowd, [&] {
        sight = crowd_->sightOf(look.middle, (look.eye - lift(look.middle, 0)).length(), shown);
        crowd_->arrange(shown, sight, figures_);
    });
    ledger.charge(FramePart::Paths, [&] {
        ledger.pathsFound += crowd_->addWaiting(shown.moment, sight, budgetAt(look.pace), figures_);
        ledger.pathsWaiting = crowd_->walkers().queueLength();
        isWaiting_ = ledger.pathsWaiting > 0;
    });
    ledger.charge(FramePart::Crowd, [&] {
        if (selected_ && selected_->presence < Presence::InVehicle &&
            std::ranges::count(figures_, selected_->person, &Figure::person) == 0)
            figures_.push_back(*selected_);
        figureTable_->show(moveNearestAside(look.middle, document.scenario().people.avoidance),
                           shown.moment.world(), look.eye);
        dotTable_->show(figures_, shown.moment.world(), look.eye);
        showDensity(shown, sight.near, look.pace);
    });
    ledger.peopleDrawn = figures_.size();
    emit changed();
}

/// Nearness is measured from a point ahead of the camera, so that few figures are spent behind it.
std::vector<Figure> CrowdLayer::moveNearestAside(Vec2 middle, double avoidance) {
    struct Ranked {
        float distance;
        std::uint32_t index;
    };
    std::vector<Ranked> ranked(figures_.size());
    for (std::uint32_t index = 0; index < figures_.size(); ++index) {
        const Vec2 offset = figures_[index].position - middle;
        ranked[index] = {static_cast<float>(offset.dot(offset)), index};
    }
    if (ranked.size() > kMostLayerFigures) {
        std::ranges::nth_element(ranked, ranked.begin() + kMostLayerFigures, {}, &Ranked::distance);
        // One who is only a dot faces no way. By that dot.vert knows to show them however near they are.
        for (const Ranked& entry : std::span(ranked).subspan(kMostLayerFigures))
            figures_[entry.index].heading = {};
        ranked.resize(kMostLayerFigures);
    }
    // A steady order, or the throng would flicker.
    std::ranges::sort(ranked, {}, [&](const Ranked& entry) { return figures_[entry.index].person; });

    std::vector<Figure> nearest(ranked.size());
    std::ranges::transform(ranked, nearest.begin(),
                           [&](const Ranked& entry) { return figures_[entry.index]; });
    stepAside(nearest, avoidance);
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        figures_[ranked[rank].index] = nearest[rank];
        if (selected_ && selected_->person == nearest[rank].person)
            selected_ = nearest[rank];
    }
    return nearest;
}

void CrowdLayer::showDensity(const CountedMoment& shown, const Disc& near, Pace pace) {
    const World& world = shown.moment.world();
    if (world.population().size() <= Crowd::kAlwaysDrawn)
        return;
    const Rect area = world.city().bounds.grown(30); // so that the rim of the map is clear
    const double reach = std::max(area.high.x, area.high.y);
    const QVector3D centre = lift(near.centre, 0);
    density_ = {centre.x(), centre.z(), static_cast<float>(near.radius), static_cast<float>(reach)};

    const std::pair wanted(shown.moment.time(), &world);
    const bool isSliced = pace == Pace::Playing && mapped_.second;
    if (!isSliced && std::exchange(mapped_, wanted) == wanted && pace != Pace::Settling)
        return;
    if (!isSliced || !nextMap_)
        nextMap_.emplace(reach);
    nextMap_->count(shown, crowd_->walkers(), isSliced ? 1 : DensityMap::kSlices);
    if (nextMap_->isComplete()) {
        fillTexture(*densityMap_, nextMap_->picture(world.population().size()));
        nextMap_.reset();
    }
}

QVector3D CrowdLayer::dotStyle() const {
    const double crowding = smoothStep(2.7, 4.5, std::log10(static_cast<double>(figures_.size() + 1)));
    return {static_cast<float>(std::lerp(3.4, 1.5, crowding)), kDotsFrom, kDotsShowThrough};
}

} // namespace workaday
