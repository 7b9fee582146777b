// A sound chart, and the mistakes that the compiler has to explain. CMakeLists.txt compiles it once with each.
#include <greenroom/fsm/machine.hpp>

namespace {

using namespace gr::fsm;

struct Door {
    bool locked = false;
};
struct Shut {};
struct Open {};
struct Ajar {};
struct Push {};
struct Kick {};

constexpr auto door_chart = chart<Door>(state<Shut>(on<Push>().unless(&Door::locked).go<Open>()),
#if defined(UNREACHABLE)
                                        state<Ajar>(on<Push>().go<Ajar>()),
#elif defined(TWICE)
                                        state<Shut>(),
#elif defined(UNKNOWN_TARGET)
                                        on<Push>().go<Ajar>(),
#elif defined(CHANGING_GUARD)
                                        on<Push>().when([](Door& door) { return door.locked = true; }),
#elif defined(INACTIVE_DATA)
                                        on<Push>().then([](Open&) {}),
#endif
                                        state<Open>());

[[maybe_unused]] void use(Door& door) {
    Machine<door_chart> machine(door);
    machine.send(door, Push{});
#if defined(UNKNOWN_EVENT)
    machine.send(door, Kick{});
#endif
}

} // namespace
