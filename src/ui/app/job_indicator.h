// A background job in the status bar: what it is, how far it has come, and a button that cancels it.
#pragma once

#include <QWidget>

namespace workaday {

class BackgroundJob;

/// It shows itself only if the job lasts, and goes when the job does.
class JobIndicator : public QWidget {
    Q_OBJECT
public:
    explicit JobIndicator(BackgroundJob& job);
};

} // namespace workaday
