#pragma once

#include <optional>

/// What the hero carries from one level to the next.
struct Progress {
    int score = 0;
    /// Full, unless it says otherwise.
    std::optional<int> health;
};
