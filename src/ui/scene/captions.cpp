#include "ui/scene/captions.h"

#include "city/atlas.h"
#include "ui/document/document.h"
#include "ui/scene/people/crowd.h"

namespace workaday {
namespace {

QString labelOf(VehicleId passer, const Scenario& scenario) {
    switch (buildOf(scenario.seed, passer).kind) {
    case VehicleKind::Car: return Captions::tr("Car, passing through");
    case VehicleKind::Van: return Captions::tr("Van, passing through");
    case VehicleKind::Lorry: break;
    }
    return Captions::tr("Lorry, passing through");
}

} // namespace

void Captions::show(Document& document) {
    const Wording& wording = *document.wording();
    const Playback& playback = document.playback();
    const Selection& selection = document.selection();
    legend_->show(playback.shown(), wording);
    isPast_ = !playback.isLive();
    label_ = selection.person   ? wording.nameAt(document.moment(), selection.person)
             : selection.place  ? wording.titleOf(selection.place)
             : selection.passer ? labelOf(selection.passer, document.moment().world().scenario())
                                : QString();

    const double perDot =
        static_cast<double>(document.moment().world().population().size()) / Crowd::kAlwaysDrawn;
    sampleNote_ = perDot <= 1 ? QString()
                              : tr("Far off, a dot stands for %L1 people. The glow shows everyone.")
                                    .arg(perDot, 0, 'f', perDot < 3 ? 1 : 0);
    hint_.clear();
    if (selection.isFollowing)
        hint_ = playback.isPlaying() && playback.speed() > 0.1 * kNormalSpeed
                    ? tr("Esc returns. To walk at their pace, slow the clock with [")
                    : tr("Esc or a click elsewhere returns");
    emit changed();
}

void Captions::showCreditOf(const City* city) {
    const QString credit = city && city->atlas ? QString::fromStdString(std::string(kMapCredit)) : QString();
    if (std::exchange(credit_, credit) != credit)
        emit creditChanged();
}

void Captions::move(Time time, std::optional<QPointF> labelPosition) {
    clock_ = Wording::dayAndClock(time);
    isLabelInView_ = labelPosition.has_value();
    labelPosition_ = QVector2D(labelPosition.value_or(QPointF()));
    emit moved();
}

} // namespace workaday
