#include "base/english_only.h"

namespace workaday {
namespace {

int& depth() {
    thread_local int count = 0;
    return count;
}

} // namespace

EnglishOnly::EnglishOnly() {
    ++depth();
}

EnglishOnly::~EnglishOnly() {
    --depth();
}

bool EnglishOnly::isInForce() {
    return depth() > 0;
}

} // namespace workaday
