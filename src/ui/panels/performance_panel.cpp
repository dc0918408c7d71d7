#include "ui/panels/performance_panel.h"

#include "base/machine_memory.h"
#include "base/threads.h"
#include "routing/router.h"
#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/text_table.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QStyledItemDelegate>

namespace workaday {
namespace {

constexpr int kShareRole = Qt::UserRole;

/// Draws a row's share of the whole as a bar under its name.
class ShareDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QRectF bar = option.rect.adjusted(0, 1, 0, -1);
        bar.setWidth(bar.width() * index.data(kShareRole).toDouble());
        painter->fillRect(bar, selectionTint(option.palette));
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

PerformancePanel::PerformancePanel(Document& document)
    : Panel(document), frame_(new TextTable("frameParts", tr("Where a frame's time goes"))),
      work_(new TextTable("work", tr("Work done"))), memory_(new TextTable("memory", tr("Memory"))) {
    frame_->setItemDelegateForColumn(0, new ShareDelegate(this));
    frame_->setAlternatingRowColors(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (TextTable* table : {frame_, work_, memory_})
        layout->addWidget(table);
    timer_.setInterval(std::chrono::seconds(1));
    connect(&timer_, &QTimer::timeout, this, &PerformancePanel::showSinceLast);
}

void PerformancePanel::showEvent(QShowEvent* /*event*/) {
    last_ = read();
    showSinceLast();
    timer_.start();
}

void PerformancePanel::hideEvent(QHideEvent* /*event*/) {
    timer_.stop();
}

PerformancePanel::Reading PerformancePanel::read() const {
    Playback& playback = document().playback();
    return {std::chrono::steady_clock::now(), threadCpuSeconds(), playback.ledger(), playback.engineTally()};
}

void PerformancePanel::showSinceLast() {
    const Reading now = read();
    showFrame(now);
    showWork(now);
    showMemory(now);
    last_ = now;
}

/// While the clock rests, the figures of the last second of play stay.
void PerformancePanel::showFrame(const Reading& now) {
    const auto frames = static_cast<double>(now.ledger.frames - last_.ledger.frames);
    if (frames == 0 && frame_->rowCount() > 0)
        return;
    const auto spentOn = [&](FramePart part) {
        return now.ledger.secondsOf(part) - last_.ledger.secondsOf(part);
    };
    const double engine = now.engine.cpuSeconds - last_.engine.cpuSeconds;
    const double whole = engine + now.guiSeconds - last_.guiSeconds;
    std::vector<std::pair<QString, double>> parts{{tr("Simulating"), engine},
                                                  {tr("Replaying"), spentOn(FramePart::Record)},
                                                  {tr("Placing people"), spentOn(FramePart::Crowd)},
                                                  {tr("Finding paths"), spentOn(FramePart::Paths)},
                                                  {tr("City and light"), spentOn(FramePart::City)},
                                                  {tr("Filling docks"), spentOn(FramePart::Panels)}};
    double rest = whole;
    for (const auto& [name, seconds] : parts)
        rest -= seconds;
    parts.insert(parts.begin() + 1, {tr("Drawing"), std::max(0.0, rest)});

    const auto perFrame = [&](double seconds) {
        return frames == 0 ? tr("–") : tr("%L1 ms").arg(1000 * seconds / frames, 0, 'f', 1);
    };
    QList<QStringList> rows;
    for (const auto& [name, seconds] : parts)
        rows.append({name, perFrame(seconds)});
    frame_->fill({tr("CPU in a frame"), perFrame(whole)}, rows);
    for (int row = 0; frames > 0 && row < rows.size(); ++row)
        frame_->item(row, 0)->setData(kShareRole, parts[static_cast<std::size_t>(row)].second / whole);
}

void PerformancePanel::showWork(const Reading& now) {
    const double seconds = std::chrono::duration<double>(now.at - last_.at).count() + 1e-9;
    const auto rate = [&](std::uint64_t total, std::uint64_t before) {
        return locale().toString(static_cast<double>(total - before) / seconds, 'f', 0);
    };
    const auto count = [&](std::size_t number) { return locale().toString(qulonglong{number}); };
    work_->fill({tr("Work"), {}},
                {{tr("Decisions/s"), rate(now.engine.decisions, last_.engine.decisions)},
                 {tr("Routes/s"), rate(now.engine.trips, last_.engine.trips)},
                 {tr("Paths drawn/s"), rate(now.ledger.pathsFound, last_.ledger.pathsFound)},
                 {tr("Frames/s"), rate(now.ledger.frames, last_.ledger.frames)},
                 {tr("Paths waiting"), count(now.ledger.pathsWaiting)},
                 {tr("People drawn"), count(now.ledger.peopleDrawn)},
                 {tr("Engine threads"), locale().toString(coreCount())}});
}

void PerformancePanel::showMemory(const Reading& now) {
    const auto size = [&](std::uint64_t bytes) {
        return locale().formattedDataSize(static_cast<qint64>(bytes), 1);
    };
    const std::optional<std::uint64_t> whole = residentMemoryBytes();
    const Moment& moment = document().moment();
    // The engine holds the people once, and so does the moment on show.
    const std::pair<QString, std::uint64_t> parts[] = {
        {tr("The record"), document().record().bytes()},
        {tr("People's state"), 2 * moment.people().bytes()},
        {tr("Routing labels"), moment.world().router().labelBytes()},
        {tr("City meshes"), now.ledger.meshBytes}};
    QList<QStringList> rows;
    std::uint64_t rest = whole.value_or(0);
    for (const auto& [name, bytes] : parts) {
        rows.append({name, size(bytes)});
        rest -= std::min(rest, bytes);
    }
    rows.append({tr("Indexes, Qt and the driver"), whole ? size(rest) : tr("unknown")});
    rows.append({tr("Also on disk"), size(document().record().spilledBytes())});
    memory_->fill({tr("Memory in all"), whole ? size(*whole) : tr("unknown")}, rows);
}

} // namespace workaday
