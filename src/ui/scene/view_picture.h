// The 3-D view drawn anew at any size, off the screen.
#pragma once

#include <QImage>

namespace workaday {

class CityView;
class Document;

/// Exactly that many pixels, from where the view's camera is, with smooth edges. The legend, the labels and
/// the dots grow with the picture, as on a finer screen. Throws std::runtime_error.
QImage pictureOfView(CityView& view, Document& document, QSize pixels);

} // namespace workaday
