#pragma once

#include <greenroom/assets/assets.hpp>

#include <atomic>
#include <semaphore>
#include <string>

namespace gr::test {

/// Lets a test decide when each load of a Gated ends, so that none depends on timing.
struct Gate {
    std::counting_semaphore<> begun{0};
    std::counting_semaphore<> may_end{0};
    std::atomic<int> loads = 0;
};

/// An asset with no file. It fails if its name starts with "missing".
struct Gated {
    static Result<Gated> load(Assets& assets, const Path& file) {
        Gate& gate = assets.shared<Gate>();
        ++gate.loads;
        gate.begun.release();
        gate.may_end.acquire();
        if (file.filename().string().starts_with("missing")) return fail("{}: it is missing", to_utf8(file.filename()));
        return Gated();
    }
};

} // namespace gr::test
