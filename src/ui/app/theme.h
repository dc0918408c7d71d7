// The window's light and dark looks.
#pragma once

namespace workaday {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

} // namespace workaday
