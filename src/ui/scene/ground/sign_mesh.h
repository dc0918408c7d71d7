// What tells of edits: barriers, road signs and their paint, and the marks over places that are cut off.
#pragma once

#include "ui/scene/chunks.h"
#include "ui/scene/mesh.h"

namespace workaday {

/// `paint` is a mesh of the ground, and `props` one of props.
void addSigns(Mesh& paint, Mesh& props, const City& city, const Chunk& chunk);
/// For those that edits have cut off, and not for those that no walk reached on the site.
void addCutOffMarks(Mesh& props, const City& city, const City& site, const Chunk& chunk);

} // namespace workaday
