#include "ui/panels/controls/parameter_editor.h"

#include "ui/document/document.h"
#include "ui/panels/controls/value_controls.h"
#include "ui/panels/labels.h"

#include <QWidget>

namespace workaday {
namespace {

ValueListener listenerFor(Document& document, const Key& key) {
    return [&document, key](const Value& value, bool continuesDrag) {
        document.edit({key, value}, continuesDrag ? Document::Gesture::Continues : Document::Gesture::Begins);
    };
}

QWidget* attach(const ValueControl& control, Document& document, const Key& key) {
    const Parameter& parameter = parameterOf(key);
    control.widget->setObjectName(QString::fromStdString(formatKey(key)));
    control.widget->setToolTip(Document::tr("<p>%1</p><p>In a file, <code>%2</code> can be %3.</p>")
                                   .arg(localised(parameter.help).toHtmlEscaped(),
                                        control.widget->objectName().toHtmlEscaped(),
                                        QString::fromStdString(parameter.expectation()).toHtmlEscaped()));

    const auto follow = [&document, key, display = control.display] {
        display(valueAt(document.scenario(), key));
    };
    QObject::connect(&document, &Document::scenarioChanged, control.widget, follow);
    follow();
    return control.widget;
}

} // namespace

QWidget* makeParameterEditor(Document& document, const Key& key) {
    return attach(makeValueControl(parameterOf(key), document.scenario(), listenerFor(document, key)),
                  document, key);
}

QWidget* makeParameterSlider(Document& document, const Key& key) {
    return attach(makeSliderControl(parameterOf(key), listenerFor(document, key)), document, key);
}

} // namespace workaday
