#include "ui/scene/speech/bubbles.h"

#include "ui/document/document.h"
#include "ui/document/event_wording.h"
#include "ui/scene/ground/prop_mesh.h"
#include "ui/scene/people/still_figure.h"
#include "ui/scene/stage.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QStandardItemModel>
#include <QVector2D>

#include <unordered_map>

namespace workaday {
namespace {

enum BubbleRole { HeadingRole = Qt::UserRole, SpeechRole, CornerRole, ExtentRole, TipRole, IsShownRole };

/// Speakers count as near within this many metres, and this many times as far as the camera looks.
constexpr float kEarshot = 100;
constexpr float kEarshotPerFocus = 2.5F;
/// A second message would otherwise wipe out the first before it could be read.
constexpr qsizetype kMessagesPerBubble = 2;
constexpr qsizetype kMostTextsKept = 200;
constexpr int kMargin = 4;

QVector3D headOf(const Figure& figure, QVector3D eye) {
    const double scale = figureScale((lift(figure.position, figure.height) - eye).length());
    return lift(figure.position, figure.height + (kFigureHeight + 0.35) * scale);
}

/// Those in a building are drawn at its door, or on their floor of a tower's front. Some may be left empty.
std::unordered_map<std::size_t, std::optional<QVector3D>>
headsOfSpeakers(const std::deque<Event>& messages, const Moment& moment, const Stage& stage) {
    std::unordered_map<std::size_t, std::optional<QVector3D>> heads;
    for (const Event& said : messages)
        if (moment.people().commons()->standingOf(said.person).movedIn <= said.time)
            heads.try_emplace(said.person.index());
    for (const Figure& figure : stage.crowd().figures())
        if (const auto head = heads.find(figure.person.index()); head != heads.end())
            head->second = headOf(figure, stage.eye());
    for (const VehicleFigure& vehicle : stage.vehicles().figures())
        if (const auto head = heads.find(ownerOf(vehicle.id).index());
            head != heads.end() && moment.situationOf(ownerOf(vehicle.id)).leg == Leg::Driving)
            head->second = lift(vehicle.body.centre, vehicle.ground + vehicle.height());
    for (auto& [number, head] : heads) {
        if (head || moment.situationOf(PersonId(number)).isWalking())
            continue;
        if (const Figure figure = stillFigureOf(moment.person(PersonId(number)));
            figure.presence < Presence::InVehicle ||
            moment.situationOf(figure.person).isAtPlace()) // also at a gate
            head = headOf(figure, stage.eye());
    }
    return heads;
}

/// A number changes hands at most once in a bubble's time, or as good as.
Cast castAt(const Moment& moment, const Event& said) {
    return castOf(said, [&](PersonId person) {
        const Standing& standing = moment.people().commons()->standingOf(person);
        return standing.generation - (standing.generation > 0 && standing.movedIn > said.time ? 1 : 0);
    });
}

} // namespace

Bubbles::Bubbles(QObject* parent) : QObject(parent), items_(new QStandardItemModel(this)) {
    items_->setItemRoleNames({{HeadingRole, "heading"},
                              {SpeechRole, "words"},
                              {CornerRole, "corner"},
                              {ExtentRole, "extent"},
                              {TipRole, "tip"},
                              {IsShownRole, "isShown"}});
}

void Bubbles::show(Document& document, const Stage& stage, std::optional<QPointF> nameFoot) {
    bubbles_.clear();
    try {
        if (isWanted_ && document.moment().people().commons()) {
            speech_.follow(document.record(), document.moment(),
                           RecentSpeech::spanAt(document.playback().speed()));
            room_ = QRect(QPoint(), stage.viewpoint().size().toSize());
            choose(document, stage);
        }
    } catch (const std::runtime_error& error) { // a saved run's file can no longer be read
        document.playback().stopAfterFailure(QString::fromUtf8(error.what()));
    }
    nameBox_ = {};
    if (nameFoot && !bubbles_.empty()) {
        const int line = QFontMetrics(QGuiApplication::font()).height();
        nameBox_ = QRect(nameFoot->toPoint() - QPoint(4 * line, line + 12), QSize(8 * line, line + 12));
    }
    arrange();
}

void Bubbles::forget() {
    speech_ = {};
    bubbles_.clear();
    arrange();
}

void Bubbles::setWanted(bool isWanted) {
    if (std::exchange(isWanted_, isWanted) != isWanted)
        emit wantedChanged(isWanted);
}

void Bubbles::choose(const Document& document, const Stage& stage) {
    if (speech_.messages().empty())
        return;
    struct Speaker {
        float rank;
        PersonId person;
        QPoint tip;
    };
    std::vector<Speaker> near;
    for (const auto& [number, head] : headsOfSpeakers(speech_.messages(), document.moment(), stage)) {
        const std::optional<QPointF> pixel = head ? stage.viewpoint().project(*head) : std::nullopt;
        if (!head || !pixel || !QRectF(room_).contains(*pixel))
            continue;
        const PersonId person(number);
        if (const float distance = head->distanceToPoint(stage.eye());
            distance < kEarshot + kEarshotPerFocus * stage.focus())
            near.push_back({person == document.selection().person ? 0 : distance, person, pixel->toPoint()});
    }
    const auto shown = static_cast<std::ptrdiff_t>(std::min(near.size(), kMostShown));
    std::ranges::partial_sort(near, near.begin() + shown, {},
                              [](const Speaker& speaker) { return std::pair(speaker.rank, speaker.person); });
    near.erase(near.begin() + shown, near.end());
    for (const Speaker& speaker : near)
        bubbles_.push_back({speaker.person, textOf(speaker.person, document), speaker.tip, {}});
}

/// Their latest messages to one audience.
BubbleText Bubbles::textOf(PersonId speaker, const Document& document) {
    const Moment& moment = document.moment();
    const Wording& wording = *document.wording();
    QString heading = wording.nameAt(moment, speaker);
    QStringList messages;
    PersonId listener;
    for (auto said = speech_.messages().rbegin();
         said != speech_.messages().rend() && messages.size() < kMessagesPerBubble; ++said) {
        if (said->person != speaker)
            continue;
        const Cast cast = castAt(moment, *said);
        if (messages.isEmpty()) {
            listener = otherIn(*said);
            if (listener)
                heading = tr("%1 to %2").arg(heading, wording.nameOf(listener, cast.other));
        }
        if (otherIn(*said) == listener && cast.person == generationAt(moment, speaker))
            messages.prepend(wordsSaid(*said, cast, wording, *document.record().worldAt(said->time)));
    }
    if (texts_.size() > kMostTextsKept)
        texts_.clear();
    BubbleText& text = texts_[QStringList(heading) + messages];
    if (!text.size.isValid())
        text = BubbleText::of(heading, messages);
    return text;
}

/// Items are used again, since making one anew costs QML much more than changing it.
void Bubbles::arrange() {
    std::vector<QRect> taken{legendBox_, nameBox_};
    std::erase_if(taken, std::mem_fn(&QRect::isEmpty));
    int row = 0;
    for (Bubble& bubble : bubbles_) {
        const std::optional<QRect> box = spotForBubble(
            bubble.text.size, bubble.tip, room_.adjusted(kMargin, kMargin, -kMargin, -kMargin), taken);
        bubble.box = box && !legendBox_.contains(bubble.tip) ? *box : QRect();
        if (bubble.box.isNull())
            continue;
        taken.push_back(bubble.box);
        const bool isNew = row == items_->rowCount();
        QStandardItem* item = isNew ? new QStandardItem : items_->item(row);
        item->setData(bubble.text.heading, HeadingRole);
        item->setData(bubble.text.words, SpeechRole);
        item->setData(QVector2D(bubble.box.topLeft()), CornerRole);
        item->setData(QVector2D(QPoint(bubble.box.width(), bubble.box.height())), ExtentRole);
        item->setData(QVector2D(bubble.tip), TipRole);
        item->setData(true, IsShownRole);
        if (isNew)
            items_->appendRow(item);
        ++row;
    }
    for (; row < items_->rowCount(); ++row)
        items_->item(row)->setData(false, IsShownRole);
}

PersonId Bubbles::speakerAt(QPointF pixel) const {
    const auto bubble =
        std::ranges::find_if(bubbles_, [&](const Bubble& one) { return one.box.contains(pixel.toPoint()); });
    return bubble == bubbles_.end() ? PersonId() : bubble->speaker;
}

QObject* Bubbles::items() const {
    return items_;
}

void Bubbles::keepClearOf(int x, int y, int width, int height) {
    const QRect box(x, y, width, height);
    if (std::exchange(legendBox_, box) == box)
        return;
    arrange();
}

} // namespace workaday
