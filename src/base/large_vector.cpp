#include "base/large_vector.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace workaday {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

} // namespace

void* allocateLarge(std::size_t bytes) {
    if (bytes < kHugePage)
        return ::operator new(bytes);
    void* block = ::operator new(bytes, std::align_val_t{kHugePage});
#ifdef __linux__
    // Only its whole pages, so that it takes no more than it asked for. A refusal does no harm.
    madvise(block, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
    return block;
}

void freeLarge(void* block, std::size_t bytes) {
    if (bytes < kHugePage)
        ::operator delete(block);
    else
        ::operator delete(block, std::align_val_t{kHugePage});
}

} // namespace workaday
