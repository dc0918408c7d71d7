#include "ui/panels/scenario/section_fold.h"

#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/controls/day_strip.h"
#include "ui/panels/controls/schedule_editor.h"
#include "ui/panels/labels.h"
#include "ui/panels/scenario/defaults.h"
#include "ui/panels/scenario/parameter_row.h"

#include <QBoxLayout>
#include <QLocale>
#include <QToolButton>

namespace workaday {
namespace {

QWidget* makeCaption(const QString& text, const Parameter& parameter) {
    auto* caption = new QWidget;
    auto* row = new QHBoxLayout(caption);
    row->setContentsMargins(12, 4, 24, 2);
    row->addWidget(makePlainLabel(text), 1);
    if (QLabel* note = ParameterRow::makeRestartNote(parameter))
        row->addWidget(note);
    return caption;
}

} // namespace

SectionFold::SectionFold(Document& document, const Defaults& defaults, ScriptDrafts& drafts,
                         Outline::Section section, QString chapterTitle)
    : document_(document), defaults_(defaults), drafts_(drafts), section_(std::move(section)),
      heading_(new QToolButton), badge_(makeWarningLabel()), lastInTabOrder_(heading_) {
    chapterTitle += ' ' + section_.title;
    for (const Key& key : section_.keys) {
        const Parameter& parameter = parameterOf(key);
        const QStringList texts{QString::fromStdString(formatKey(key)), ParameterRow::labelOf(parameter),
                                localised(parameter.help)};
        lines_.push_back({key, chapterTitle + ' ' + (section_.isZone ? QString() : texts.join(' '))});
    }
    heading_->setObjectName(QString::fromStdString("section:" + formatKey(section_.table)));
    heading_->setText(withoutMnemonic(section_.title));
    heading_->setCheckable(true);
    heading_->setAutoRaise(true);
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setIconSize({10, 10});
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* title = new QHBoxLayout;
    title->setSpacing(2);
    title->addWidget(heading_, 1);
    title->addWidget(badge_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(title);

    connect(heading_, &QToolButton::toggled, this, &SectionFold::refresh);
    connect(heading_, &QToolButton::toggled, this, &SectionFold::toggled);
}

bool SectionFold::isOpen() const {
    return heading_->isChecked();
}

void SectionFold::setOpen(bool isOpen) {
    heading_->setChecked(isOpen);
}

void SectionFold::addButton(QToolButton* button) {
    layout()->itemAt(0)->layout()->addWidget(button);
    lastInTabOrder_ = button;
}

void SectionFold::setFilter(Filter filter) {
    filter_ = std::move(filter);
    refresh();
}

void SectionFold::refresh() {
    const bool isFiltered = filter_ != Filter{};
    const bool isFound = std::ranges::any_of(lines_, [&](const Line& line) { return fits(line); });
    const bool showsRows = isFound && (isFiltered || isOpen());
    if (showsRows && !lines_.front().row)
        makeRows();

    QWidget* caption = nullptr;
    QList<QWidget*> wantedCaptions;
    for (const Line& line : lines_) {
        if (!line.row)
            break;
        const bool isShown = showsRows && fits(line);
        line.row->setVisible(isShown);
        caption = line.caption                                            ? line.caption
                  : parameterOf(line.key).hasColumns() || section_.isZone ? caption
                                                                          : nullptr;
        wantedCaptions.append(isShown ? caption : nullptr);
    }
    for (const Line& line : lines_)
        if (line.caption)
            line.caption->setVisible(wantedCaptions.contains(line.caption));
    if (strip_)
        strip_->setVisible(showsRows);
    if (mix_) {
        mix_->setText(mixOfZone());
        mix_->setVisible(showsRows);
    }

    const auto warnings = static_cast<int>(
        std::ranges::count_if(section_.keys, [&](const Key& key) { return isWarnedOf(key); }));
    badge_->setText(warnings > 0 && !section_.isZone ? QStringLiteral("⚠") : QString());
    badge_->setToolTip(tr("Open it to read the warning"));
    heading_->setArrowType(showsRows ? Qt::DownArrow : Qt::RightArrow);
    setVisible(isFound);
}

/// A row that has no effect is shown only to a search.
bool SectionFold::fits(const Line& line) const {
    const Scenario& scenario = document_.scenario();
    const auto isInText = [&](const QString& word) { return line.text.contains(word, Qt::CaseInsensitive); };
    if (!std::ranges::all_of(filter_.words, isInText) ||
        (filter_.words.isEmpty() && !ParameterRow::hasEffect(scenario, line.key)))
        return false;
    if (line.row && line.row->isAncestorOf(window()->focusWidget()))
        return true; // a drag may pass through the default
    if (!filter_.isChangedOnly && !filter_.isWarnedOnly)
        return true;
    return !section_.isZone &&
           (!filter_.isChangedOnly || valueAt(scenario, line.key) != defaults_.at(scenario, line.key)) &&
           (!filter_.isWarnedOnly || isWarnedOf(line.key));
}

bool SectionFold::isWarnedOf(const Key& key) const {
    return std::ranges::any_of(document_.warnings(), [&](const Problem& warning) {
        return std::ranges::count(warning.keys, key) > 0;
    });
}

void SectionFold::makeRows() {
    const Parameter* captioned = nullptr;
    if (isWithin(section_.table, {"schedules"}))
        makeStrip();
    for (Line& line : lines_) {
        const Parameter& parameter = parameterOf(line.key);
        const std::string shortName = section_.isZone          ? line.key[1]
                                      : parameter.hasColumns() ? line.key.back()
                                                               : "";
        if (!shortName.empty() && std::exchange(captioned, &parameter) != &parameter) {
            line.caption =
                makeCaption(section_.isZone ? tr("Weights") : ParameterRow::labelOf(parameter), parameter);
            layout()->addWidget(line.caption);
        }
        line.row = new ParameterRow(document_, line.key, defaults_.at(document_.scenario(), line.key),
                                    drafts_, QString::fromStdString(shortName));
        layout()->addWidget(line.row);
        extendTabOrder(*line.row);
    }
    if (section_.isZone) {
        mix_ = makeHint();
        mix_->setContentsMargins(12, 2, 4, 6);
        layout()->addWidget(mix_);
    }
}

void SectionFold::makeStrip() {
    auto* editor = new ScheduleEditor(document_, section_.table[1]);
    connect(&editor->strip(), &DayStrip::wantsForm, this, &SectionFold::wantsForm);
    connect(&editor->strip(), &DayStrip::wantsSpan, this, &SectionFold::wantsSpan);
    strip_ = editor;
    layout()->addWidget(editor);
    extendTabOrder(*editor);
}

void SectionFold::extendTabOrder(const QWidget& part) {
    for (QWidget* control : part.findChildren<QWidget*>())
        if (control->focusPolicy() != Qt::NoFocus && !control->focusProxy() && control->window() == window())
            setTabOrder(std::exchange(lastInTabOrder_, control), control);
}

QString SectionFold::mixOfZone() const {
    if (document_.scenario().city.kind == CityKind::Land)
        return tr("Empty land has no zones until you paint them in the Edit workspace.");
    const auto weightAt = [&](const Key& key) {
        return std::get<double>(valueAt(document_.scenario(), key));
    };
    double total = 0;
    for (const Key& key : section_.keys)
        total += weightAt(key);
    QStringList shares;
    for (const Key& key : section_.keys)
        if (weightAt(key) > 0)
            shares.append(tr("%1 %2 %").arg(QString::fromStdString(key[1]),
                                            locale().toString(100 * weightAt(key) / total, 'f', 0)));
    return shares.isEmpty() ? tr("Its blocks stay meadows.") : shares.join(QStringLiteral(" · "));
}

} // namespace workaday
