// A drop-down list of the document's runs.
#pragma once

class QComboBox;

namespace workaday {

class RunList;

enum class RunRole { Shown, Other };

/// It chooses the run that has that role.
QComboBox* makeRunBox(RunList& runs, RunRole role);

} // namespace workaday
