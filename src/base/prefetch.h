// Asks the processor to start loading what will soon be read.
#pragma once

namespace workaday {

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    // Without an effect, GCC takes a function that only prefetches for one that does nothing, and drops its
    // calls.
    asm volatile("");
#endif
}

} // namespace workaday
