#include "ui/panels/controls/parameter_editor.h"

#include "ui/document/document.h"
#include "ui/panels/controls/options_form.h"
#include "ui/panels/controls/table_control.h"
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

/// An option whose choice is no longer among its choices takes the first.
ValueListener listenerForChoices(Document& document, const Key& key) {
    return [&document, key](const Value& value, bool /*continuesDrag*/) {
        const Key choice{key[0], key[1], "choice"};
        std::vector<Edit> edits{{key, value}};
        if (std::ranges::count(std::get<std::vector<std::string>>(value),
                               std::get<std::string>(valueAt(document.scenario(), choice))) == 0)
            edits.emplace_back(choice, std::string());
        document.editTogether(edits, Document::Gesture::Begins);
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
    const Parameter& parameter = parameterOf(key);
    if (parameter.key == "options.*.choice")
        return makeOptionChoice(document, key);
    if (parameter.key == "tables.*.rows")
        return new TableControl(document, key);
    const ValueListener listener =
        parameter.key == "options.*.choices" ? listenerForChoices(document, key) : listenerFor(document, key);
    return attach(makeValueControl(parameter, document.scenario(), listener), document, key);
}

QWidget* makeParameterSlider(Document& document, const Key& key) {
    return attach(makeSliderControl(parameterOf(key), listenerFor(document, key)), document, key);
}

} // namespace workaday
