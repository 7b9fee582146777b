#pragma once

namespace gr {

/// Joins lambdas into one visitor: `std::visit(Overloaded{[](A) {...}, [](B) {...}}, value)`.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace gr
