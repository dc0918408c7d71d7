#include "ui/panels/build/builder.h"

#include "ui/document/document.h"
#include "ui/document/sentence.h"
#include "ui/panels/build/edit_sketch.h"
#include "ui/panels/build/edit_wording.h"
#include "ui/panels/labels.h"

namespace workaday {
namespace {

constexpr double kDragPixels = 5;
constexpr qsizetype kMostListed = 8;

Intent intentOf(Tool tool, const ToolOptions& options, const Gesture& gesture, const Worksite& site) {
    const bool isForPlaces = tool < Tool::Street;
    Intent intent = (isForPlaces ? intentOnPlaces : intentOnStreets)(tool, options, gesture, site);
    if (intent.what.isEmpty())
        intent.what = isForPlaces ? Builder::tr("point at a place") : Builder::tr("point at a street");
    return intent;
}

QString listed(const QString& heading, const QStringList& items) {
    if (items.isEmpty())
        return {};
    QStringList lines = QStringList{heading.arg(items.size())} + items.mid(0, kMostListed);
    if (items.size() > kMostListed)
        lines.append(Builder::tr("and %L1 more").arg(items.size() - kMostListed));
    return lines.join(QStringLiteral("\n    ")) + "\n\n";
}

} // namespace

Builder::Builder(Document& document, Ask ask, QObject* parent)
    : QObject(parent), document_(document), ask_(std::move(ask)),
      orders_(document,
              {std::bind_front(&Builder::recall, this), std::bind_front(&Builder::askConsent, this),
               [this] {
                   forget();
                   preview();
               },
               [this](const QString& reason) { emit refused(reason); }},
              this) {
    connect(&previewer_, &Errand::failed, &document, &Document::warned);
    connect(&previewer_, &Errand::freed, this, &Builder::judgePreview);
    for (const auto moved : {&Playback::advanced, &Playback::jumped})
        connect(&document.playback(), moved, this, &Builder::followCity);
}

Builder::~Builder() {
    document_.easel().setTool(nullptr);
    document_.easel().show(Easel::Layer::Preview, nullptr);
}

void Builder::setTool(Tool tool) {
    if (std::exchange(tool_, tool) == tool)
        return;
    anchor_.reset();
    isDragging_ = false;
    if (tool == Tool::Select)
        pointer_.reset();
    forget();
    preview();
    document_.easel().setTool(tool == Tool::Select ? nullptr : this);
    emit toolChanged();
}

void Builder::setOptions(const ToolOptions& options) {
    options_ = options;
    if (pointer_)
        preview();
}

void Builder::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (anchor_ && (pointer.ground - anchor_->ground).length() > kDragPixels * pointer.metresPerPixel)
        isDragging_ = true;
    preview();
}

void Builder::press(const Pointer& pointer) {
    // A line that was begun with a click keeps its start.
    if (!anchor_ || (tool_ != Tool::Street && tool_ != Tool::Footpath)) {
        anchor_ = pointer;
        isDragging_ = false;
    }
    move(pointer);
}

void Builder::release(const Pointer& pointer) {
    if (!anchor_)
        return;
    move(pointer);
    if (!isDragging_ && (tool_ == Tool::Street || tool_ == Tool::Footpath)) {
        isDragging_ = true;
        return preview();
    }
    const Gesture made = gesture().value_or(Gesture());
    anchor_.reset();
    isDragging_ = false;
    submit([tool = tool_, options = options_,
            made](const Worksite& then) { return intentOf(tool, options, made, then); },
           [this](const QString& reason) { emit refused(reason); });
}

void Builder::leave() {
    pointer_.reset();
    preview();
}

std::optional<Gesture> Builder::gesture() const {
    if (!pointer_ || tool_ == Tool::Select)
        return std::nullopt;
    return Gesture{*pointer_, isDragging_ ? anchor_ : std::nullopt};
}

void Builder::forget() {
    judged_ = {};
    prognosis_ = {};
}

void Builder::followCity() {
    if (!pointer_ || previewedWorld_.lock() == document_.moment().sharedWorld())
        return;
    forget();
    preview();
}

void Builder::preview() {
    if (isAsking_)
        return;
    const std::optional<Gesture> made = gesture();
    intent_ = made ? intentOf(tool_, options_, *made, site()) : Intent();
    previewedWorld_ = document_.moment().sharedWorld();
    // While something slides, the last prognosis stays until the next, so that it does not flicker.
    if (intent_.isEmpty() || (!isDragging_ && intent_.what != judged_.what))
        forget();
    show(intent_, prognosis_);
    judgePreview();
}

void Builder::judgePreview() {
    if (intent_.isEmpty() || intent_.doesSameAs(judged_) || previewer_.postpone())
        return;
    previewer_.start([intent = intent_, then = site()](const Progress&) { return judge(intent, then); },
                     [this, intent = intent_, world = previewedWorld_](Prognosis prognosis) {
                         if (isAsking_ || intent_.isEmpty() || world.lock() != previewedWorld_.lock() ||
                             (!isDragging_ && intent.what != intent_.what))
                             return;
                         judged_ = intent;
                         prognosis_ = std::move(prognosis);
                         show(intent_, prognosis_);
                     });
}

void Builder::show(const Intent& intent, const Prognosis& prognosis) {
    const QString objection = intent.objection.isEmpty() ? prognosis.objection : intent.objection;
    Sketch sketch{.boxes = intent.marks,
                  .note = asSentence(objection.isEmpty() ? intent.what : objection),
                  .isNoteAnObjection = !objection.isEmpty()};
    const World& world = document_.moment().world();
    if (intent.edit)
        addToSketch(sketch, *intent.edit, world, objection.isEmpty() ? inkOf(*intent.edit) : kRefusedInk);
    else if (intent.withdrawn)
        addToSketch(sketch, *intent.withdrawn, world, kGainInk);
    std::ranges::copy(prognosis.marks.boxes, std::back_inserter(sketch.boxes));
    std::ranges::copy(prognosis.marks.strokes, std::back_inserter(sketch.strokes));
    if (objection.isEmpty() && intent.edit && EditPeriod::of(*intent.edit) != EditPeriod())
        sketch.note += '\n' + describeState(*intent.edit, site());
    if (objection.isEmpty() && !prognosis.cutOff.isEmpty())
        sketch.note += tr("\nPlaces that it would cut off: %L1").arg(prognosis.cutOff.size());
    document_.easel().show(Easel::Layer::Preview, sketch.note.isEmpty()
                                                      ? nullptr
                                                      : std::make_shared<const Sketch>(std::move(sketch)));
}

void Builder::pointOut(const std::optional<CityEdit>& edit) {
    if (isAsking_)
        return;
    if (!edit)
        return preview();
    Sketch sketch;
    addToSketch(sketch, *edit, document_.moment().world(), site().misfitOf(*edit) ? kRefusedInk : kGainInk);
    document_.easel().show(Easel::Layer::Preview, std::make_shared<const Sketch>(std::move(sketch)));
}

void Builder::submit(OrderQueue::Intend intend, OrderQueue::Refusal refuse) {
    orders_.add(std::move(intend), std::move(refuse));
}

std::optional<Prognosis> Builder::recall(const Intent& intent, const Worksite& site) const {
    const bool isJudged = intent.doesSameAs(judged_) && previewedWorld_.lock() == site.world &&
                          site.edits == site.world->scenario().cityEdits;
    return isJudged ? std::optional(prognosis_) : std::nullopt;
}

bool Builder::askConsent(const Intent& intent, const Prognosis& prognosis) {
    show(intent, prognosis);
    isAsking_ = true;
    const bool isAgreed =
        ask_(tr("%1?").arg(asSentence(intent.what)),
             (listed(tr("Places that nobody could then reach, pink in the view: %L1"), prognosis.cutOff) +
              listed(tr("Later edits that would no longer fit: %L1"), prognosis.spoiled))
                 .trimmed());
    isAsking_ = false;
    return isAgreed;
}

} // namespace workaday
