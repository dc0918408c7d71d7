// What the Help menu opens.
#pragma once

class QWidget;

namespace workaday {

void showControls(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace workaday
