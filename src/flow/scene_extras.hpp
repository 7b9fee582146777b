#pragma once

#include <greenroom/flow/stack.hpp>

namespace gr::flow {

struct Scene::SceneExtras {
    std::vector<std::string> holds;
    std::vector<std::unique_ptr<Stack>> nested;
    std::optional<Rng> random;
    /// Set if a task awaits this scene.
    std::shared_ptr<Ticket> ticket;
};

} // namespace gr::flow
