// The 3-D view drawn anew at any size, off the screen.
#pragma once

#include <QImage>

#include <memory>

namespace workaday {

class CityView;
class Document;

/// Its pictures have exactly that many pixels, and are from where the view's camera was, with smooth edges.
/// The legend, the labels and the dots grow with them, as on a finer screen. It throws std::runtime_error.
class ViewPicturer {
public:
    ViewPicturer(CityView& view, Document& document, QSize pixels);
    ~ViewPicturer();

    /// Of the document's moment.
    QImage draw();

private:
    struct Parts;

    QSize pixels_;
    std::unique_ptr<Parts> parts_;
};

} // namespace workaday
