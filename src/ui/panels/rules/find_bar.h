// A bar under an editor that finds text in it.
#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace workaday {

/// Enter finds the next and Shift+Enter the one before, going round the ends. Esc closes it.
class FindBar : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(QPlainTextEdit& editor);

    /// With what is selected in the editor, if that is within a line.
    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// +1 finds the next, −1 the one before, and 0 the first from where the selection starts.
    void findOn(int direction);
    void dismiss();

    QPlainTextEdit& editor_;
    QLineEdit* field_;
    QLabel* count_;
};

} // namespace workaday
