// Asks how large a picture of the view should be.
#pragma once

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace workaday {

class PictureSizeDialog : public QDialog {
    Q_OBJECT
public:
    /// Both sizes are in pixels.
    PictureSizeDialog(QSize first, QSize onScreen, QWidget& window);

    QSize pixels() const;

protected:
    /// Above the buttons.
    void addRow(const QString& label, QWidget* field);

private:
    void setPixels(QSize pixels);
    void showPreset();

    QComboBox* preset_;
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace workaday
