#include "ui/app/exports/picture_size_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace workaday {
namespace {

constexpr QSize kSmallest(320, 200);
constexpr QSize kLargest(4096, 4096);

QSpinBox* makeSideBox(const char* name, int least, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    box->setSuffix(PictureSizeDialog::tr(" pixels"));
    box->setToolTip(PictureSizeDialog::tr("From %1 to %2 pixels").arg(least).arg(most));
    return box;
}

} // namespace

PictureSizeDialog::PictureSizeDialog(QSize first, QSize onScreen, QWidget& window)
    : QDialog(&window), preset_(new QComboBox),
      width_(makeSideBox("width", kSmallest.width(), kLargest.width())),
      height_(makeSideBox("height", kSmallest.height(), kLargest.height())) {
    setWindowTitle(tr("Picture of the view"));
    const std::pair<QString, QSize> presets[] = {
        {tr("As on the screen, %1 × %2"), onScreen.boundedTo(kLargest).expandedTo(kSmallest)},
        {tr("HD, %1 × %2"), {1280, 720}},
        {tr("Full HD, %1 × %2"), {1920, 1080}},
        {tr("Quad HD, %1 × %2"), {2560, 1440}},
        {tr("4K, %1 × %2"), {3840, 2160}}};
    for (const auto& [text, size] : presets)
        preset_->addItem(text.arg(size.width()).arg(size.height()), size);
    preset_->addItem(tr("Another size"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Save &as…"));
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Size"), preset_);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(buttons);

    connect(preset_, &QComboBox::activated, this, [this] {
        if (const QVariant size = preset_->currentData(); size.isValid())
            setPixels(size.toSize());
    });
    for (const QSpinBox* box : {width_, height_})
        connect(box, &QSpinBox::valueChanged, this, &PictureSizeDialog::showPreset);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setPixels(first);
    showPreset();
}

QSize PictureSizeDialog::pixels() const {
    return {width_->value(), height_->value()};
}

void PictureSizeDialog::addRow(const QString& label, QWidget* field) {
    auto* form = static_cast<QFormLayout*>(layout());
    QWidget* above = form->itemAt(form->rowCount() - 2, QFormLayout::FieldRole)->widget();
    form->insertRow(form->rowCount() - 1, label, field);
    setTabOrder(above, field);
}

void PictureSizeDialog::setPixels(QSize pixels) {
    const QSignalBlocker widthBlocker(width_);
    const QSignalBlocker heightBlocker(height_);
    width_->setValue(pixels.width());
    height_->setValue(pixels.height());
}

void PictureSizeDialog::showPreset() {
    const int found = preset_->findData(pixels());
    preset_->setCurrentIndex(found >= 0 ? found : preset_->count() - 1);
}

} // namespace workaday
