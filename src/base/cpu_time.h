// Processor time, for showing what work costs.
#pragma once

namespace workaday {

/// The seconds of processor time that the calling thread has used.
double threadCpuSeconds();

} // namespace workaday
