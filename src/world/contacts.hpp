#pragma once

#include "body_index.hpp"

#include <greenroom/world/physics.hpp>

namespace gr::detail {

/// Finds what each body senses in a step, and how that differs from the step before.
class Contacts {
public:
    /// The index has every body, with a margin of at least `skin`.
    void update(BodyIndex& index);

    [[nodiscard]] std::span<const Contact> all() const { return contacts_; }

private:
    /// A sensor and what it senses, as one number that sorts by both.
    using Pair = std::uint64_t;

    void consider(const Placed& sensor, const Placed& other);
    [[nodiscard]] bool met_on_the_way(Placed sensor, Placed other) const;
    void compare_pairs();

    std::vector<Pair> pairs_;
    std::vector<Pair> earlier_pairs_;
    std::vector<Pair> spare_;
    std::vector<std::uint32_t> digit_starts_;
    std::vector<Contact> contacts_;
};

} // namespace gr::detail
