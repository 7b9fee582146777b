// The hero in Boost.MSM, tuned: one flat table, no exception handling and no event queue, on both of its back ends.
#include "fsm_workload.hpp"

#include <boost/mpl/vector.hpp>
#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/backmp11/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>

namespace bench::hero {
namespace {

namespace msm = boost::msm;
using msm::front::none;
using msm::front::Row;

template <Pose Shown>
struct Posed : msm::front::state<> {
    void on_entry(const auto&, auto& machine) { machine.body.template show<Shown>(); }
};

struct Idle : Posed<Pose::idle> {};
struct Walk : Posed<Pose::walk> {
    void on_exit(const auto&, auto& machine) { machine.body.count_stride(); }
};
struct Jump : Posed<Pose::jump> {};
struct Fall : Posed<Pose::fall> {};
struct Climb : Posed<Pose::climb> {};
struct Hurt : Posed<Pose::hurt> {};
struct Dead : Posed<Pose::dead> {};

template <auto Member>
struct Call {
    auto operator()(const auto&, auto& machine, auto&, auto&) const { return (machine.body.*Member)(); }
};

template <class... Rows>
using Rules = boost::mp11::mp_list<Rows...>;

// MSM tries the rows from the last to the first.
template <class From>
using Hits = Rules<Row<From, Hit, Hurt, Call<&Body::wound>>, Row<From, Hit, Dead, none, Call<&Body::frail>>>;
template <class From>
using Leaps = Row<From, Leap, Jump, Call<&Body::take_off>, Call<&Body::rested>>;

using Table = boost::mp11::mp_append<
    Rules<Row<Idle, Move, Walk>, Row<Walk, Stop, Idle>, Leaps<Idle>, Leaps<Walk>, Leaps<Climb>, Row<Idle, Drop, Fall>,
          Row<Walk, Drop, Fall>, Row<Jump, Drop, Fall>, Row<Climb, Drop, Fall>, Row<Idle, Grab, Climb>,
          Row<Walk, Grab, Climb>, Row<Jump, Grab, Climb>, Row<Fall, Grab, Climb>,
          Row<Jump, Land, Idle, Call<&Body::rest>>, Row<Fall, Land, Idle, Call<&Body::rest>>, Row<Hurt, Recover, Idle>,
          Row<Dead, Recover, Idle, Call<&Body::revive>>>,
    Hits<Idle>, Hits<Walk>, Hits<Jump>, Hits<Fall>, Hits<Climb>>;

struct Front : msm::front::state_machine_def<Front> {
    using no_exception_thrown = int;
    using no_message_queue = int;
    using initial_state = Idle;
    using transition_table = Table;

    void no_transition(const auto&, auto&, int) {}

    Body body;
};

struct NoEventPool : msm::backmp11::state_machine_config {
    template <class T>
    using event_container = msm::backmp11::no_event_container<T>;
};

template <class Machine>
class Hero {
public:
    Hero() { machine_.start(); }

    void send(const auto& event) { machine_.process_event(event); }
    void send(const Event& event) {
        std::visit([this](const auto& held) { this->send(held); }, event);
    }
    [[nodiscard]] const Body& body() const { return machine_.body; }

private:
    Machine machine_;
};

} // namespace

std::unique_ptr<Crowd> msm_back_crowd(std::size_t size) {
    return std::make_unique<CrowdOf<Hero<msm::back::state_machine<Front>>>>(size);
}

std::unique_ptr<Crowd> msm_backmp11_crowd(std::size_t size) {
    return std::make_unique<CrowdOf<Hero<msm::backmp11::state_machine<Front, NoEventPool>>>>(size);
}

} // namespace bench::hero
