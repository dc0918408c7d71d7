// Answers the modal dialogs that a test is about to open.
#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTimer>

#include <deque>

namespace workaday {

/// Each answer goes to the next dialog of its type, in the order in which they were given.
class Dialogs {
public:
    Dialogs() {
        QObject::connect(&timer_, &QTimer::timeout, [this] {
            if (!answers_.empty() && answers_.front()())
                answers_.pop_front();
        });
        timer_.start(10);
    }

    template <typename Dialog>
    void expect(const std::function<void(Dialog&)>& answer) {
        answers_.emplace_back([answer] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (dialog)
                answer(*dialog);
            return dialog != nullptr;
        });
    }
    void expectMessage(QMessageBox::StandardButton button) {
        expect<QMessageBox>([this, button](QMessageBox& box) {
            messages_.append(box.text());
            box.button(button)->click();
        });
    }

    bool areAnswered() const { return answers_.empty(); }
    const QStringList& messages() const { return messages_; }

private:
    std::deque<std::function<bool()>> answers_;
    QStringList messages_;
    QTimer timer_;
};

} // namespace workaday
