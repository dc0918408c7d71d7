// The sizes that the engine gives new places and streets. Its headers use `signals` as a name, which is a
// macro in Qt.
#pragma once

#pragma push_macro("signals")
#undef signals
#include "citygen/works/place_works.h"
#include "citygen/works/street_drawing.h"
#pragma pop_macro("signals")
