#include "ui/panels/parameter_row.h"

#include "scenario/reader.h"
#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/icons.h"
#include "ui/panels/labels.h"
#include "ui/panels/parameter_editor.h"

#include <QBoxLayout>
#include <QToolButton>

namespace workaday {
namespace {

/// Past this a slider could not tell one value from the next in any useful way.
constexpr double kWidestSlider = 1e6;

QString labelOf(const Key& key, const Parameter& parameter) {
    const QString name = QString::fromUtf8(key.back()).replace('_', ' ');
    return parameter.unit.empty() ? name
                                  : ParameterRow::tr("%1, %2").arg(name, QString::fromUtf8(parameter.unit));
}

} // namespace

ParameterRow::ParameterRow(Document& document, const Key& key)
    : document_(document), key_(key), default_(defaultAt(key)), name_(makePlainLabel()),
      reset_(new QToolButton), refusal_(makeHeading()) {
    const Parameter& parameter = parameterOf(key);
    QWidget* editor = makeParameterEditor(document, key);
    setObjectName("row:" + editor->objectName());
    name_->setText(labelOf(key, parameter));
    name_->setToolTip(editor->toolTip());

    reset_->setIcon(iconOf(Glyph::Restart));
    reset_->setIconSize({12, 12});
    reset_->setAutoRaise(true);
    reset_->setFixedSize(fontMetrics().height() + 3, fontMetrics().height() + 3);
    reset_->setAccessibleName(tr("Reset %1").arg(editor->objectName()));
    reset_->setToolTip(
        tr("<p>Reset to %1</p>").arg(QString::fromUtf8(formatValue(default_)).toHtmlEscaped()));
    QSizePolicy keepsItsRoom = reset_->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsItsRoom);

    auto* title = new QHBoxLayout;
    title->addWidget(name_, 1);
    if (parameter.applies == Applies::Restart) {
        QLabel* note = makeHint(tr("restarts"));
        note->setFont(smallFont(font()));
        note->setToolTip(tr("Changing it starts a new run from day 1"));
        title->addWidget(note);
    }
    title->addWidget(reset_);
    auto* controls = new QHBoxLayout;
    if ((parameter.type == ValueType::Number || parameter.type == ValueType::Whole) &&
        parameter.range.most <= kWidestSlider)
        controls->addWidget(makeParameterSlider(document, key), 1);
    controls->addWidget(editor, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 1, 4, 4);
    layout->setSpacing(2);
    layout->addLayout(title);
    layout->addLayout(controls);
    layout->addWidget(refusal_);
    for (QWidget* control : findChildren<QWidget*>())
        if (control->focusPolicy() != Qt::NoFocus && control != reset_)
            control->setAccessibleName(editor->objectName());

    connect(reset_, &QToolButton::clicked, this, [this] { document_.edit({key_, default_}); });
    connect(&document, &Document::scenarioChanged, this, &ParameterRow::reflectValue);
    connect(&document, &Document::refused, this, [this](const Key& refused, const QString& reason) {
        refusal_->setText(tr("⚠ Not changed: %1").arg(reason));
        refusal_->setVisible(refused == key_);
    });
    reflectValue();
}

bool ParameterRow::matches(const QStringList& words) const {
    const QString text = QString::fromUtf8(formatKey(key_)) + ' ' + name_->text() + ' ' +
                         QString::fromUtf8(parameterOf(key_).help);
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool ParameterRow::differsFromDefault() const {
    return valueAt(document_.scenario(), key_) != default_;
}

void ParameterRow::reflectValue() {
    const bool differs = differsFromDefault();
    QFont marked;
    marked.setBold(differs);
    name_->setFont(marked);
    const bool hasDefault =
        parameterOf(key_).type != ValueType::ActivityName || default_ != Value(std::string());
    reset_->setVisible(differs && hasDefault);
    refusal_->hide();
}

} // namespace workaday
