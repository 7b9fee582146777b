#pragma once

#include "harness.hpp"

namespace bench {

// Each is defined in its topic's file.
Suite flow_suite();
Suite fsm_suite();
Suite loop_suite();
Suite lua_suite();
Suite map_suite();
Suite net_suite();
Suite program_suite();
Suite replay_suite();
Suite save_suite();
Suite frame_suite();
Suite physics_suite();
Suite sprites_suite();
Suite text_suite();
Suite ui_suite();
Suite world_suite();

/// In the order of the table.
inline std::vector<Suite> all_suites() {
    std::vector<Suite> suites;
    suites.push_back(sprites_suite());
    suites.push_back(frame_suite());
    suites.push_back(program_suite());
    suites.push_back(loop_suite());
    suites.push_back(text_suite());
    suites.push_back(flow_suite());
    suites.push_back(fsm_suite());
    suites.push_back(map_suite());
    suites.push_back(replay_suite());
    suites.push_back(save_suite());
    suites.push_back(physics_suite());
    suites.push_back(world_suite());
    suites.push_back(ui_suite());
#ifdef WITH_LUA
    suites.push_back(lua_suite());
#endif
#ifdef WITH_NET
    suites.push_back(net_suite());
#endif
    return suites;
}

} // namespace bench
