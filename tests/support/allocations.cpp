#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

long& count() {
    thread_local long made = 0;
    return made;
}

} // namespace

long gr::test::allocations() { return count(); }

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the standard library's names are reserved
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++count();
    return std::malloc(size + 1);
}
void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
