// Marks a loop over whole numbers that is worth compiling for wider vectors too.
#pragma once

// The program picks the copy that the processor can run as it loads, which is before a sanitizer is ready.
#if defined(__x86_64__) && defined(__GNUC__) && defined(__linux__) && !defined(__SANITIZE_THREAD__)
#define WORKADAY_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define WORKADAY_VECTORISED
#endif
