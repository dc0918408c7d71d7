// Pictures of the window, and `workaday --screenshot`, which makes one without showing it.
#pragma once

#include "base/progress.h"
#include "ui/app/launch_options.h"

#include <QImage>

namespace workaday {

class Document;

/// A widget with the view that is inside it, where QWidget::grab leaves a hole. Null if it cannot be drawn.
QImage pictureOfWindow(QWidget& top);

/// Throws std::runtime_error, leaving any file at that path as it was.
void savePng(const QImage& image, const QString& path, const Progress& progress);

/// Waits for the document to reach the time that it is seeking. Throws std::runtime_error, leaving any file
/// at that path as it was.
void saveScreenshot(Document& document, const LaunchOptions& options);

} // namespace workaday
