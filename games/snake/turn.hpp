// The band's turn, as a state machine. It rests in Wait; a step passes through the other states in one go.
#pragma once

#include "band.hpp"

#include <greenroom/fsm/machine.hpp>

namespace snake {
namespace turn {

using namespace gr::fsm;
using namespace gr::literals;

struct Init {};
struct Reset {};
struct Refresh {};
struct Wait {};
struct Advance {};
struct Eat {
    Block block;
};
struct ClearBlock {};
struct Amend {};
struct NewBlock {};
struct Failed {};
struct Exit {};

struct Steer {
    Cell way;
};

// clang-format off
inline constexpr auto definition = chart<Band>(
    state<Init>(on_entry(&Band::line_up), go<Reset>()),
    state<Reset>(on_entry(&Band::reset), go<Refresh>()),
    state<Refresh>(
        on_entry(&Band::refresh),
        when("field full", &Band::won).go<Exit>(),
        when("boxed in", &Band::boxed_in).go<Failed>(),
        go<Wait>()),
    state<Wait>(
        after(&Band::pace).go<Advance>(),
        on<Steer>().when("a turn", [](const Band& band, Steer steer) { return band.is_turn(steer.way); })
                   .then([](Band& band, Steer steer) { band.face(steer.way); })
                   .go<Advance>()),
    state<Advance>(on_entry(&Band::advance), when("on a block", &Band::on_block).go<Eat>(), go<Refresh>()),
    state<Eat>(
        state<ClearBlock>(on_entry([](Band& band, Eat& eat) { eat.block = band.take_block(); }), go<Amend>()),
        state<Amend>(on_entry([](Band& band, const Eat& eat) { band.amend(eat.block); }), go<NewBlock>()),
        state<NewBlock>(on_entry(&Band::add_block), go<Refresh>())),
    state<Failed>(after(900ms).go<Exit>()),
    state<Exit>());
// clang-format on

} // namespace turn

using Turn = gr::fsm::Machine<turn::definition>;

} // namespace snake
