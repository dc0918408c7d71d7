#include "base/large_vector.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace workaday {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::size_t kLeastLarge = kHugePage / 16;

} // namespace

void* allocateLarge(std::size_t bytes) {
    if (bytes < kLeastLarge)
        return ::operator new(bytes);
    const std::size_t whole = (bytes + kHugePage - 1) / kHugePage * kHugePage;
    void* block = ::operator new(whole, std::align_val_t{kHugePage});
#ifdef __linux__
    madvise(block, whole, MADV_HUGEPAGE); // only advice, so a refusal does no harm
#endif
    return block;
}

void freeLarge(void* block, std::size_t bytes) {
    if (bytes < kLeastLarge)
        ::operator delete(block);
    else
        ::operator delete(block, std::align_val_t{kHugePage});
}

} // namespace workaday
