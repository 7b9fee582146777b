// Where the direction keys lead. It follows from how widgets are nested and not from where they are, so it is the same
// in every language, at every size, and however far a list has scrolled.
#pragma once

#include <greenroom/ui/widget.hpp>

namespace gr::ui::detail {

/// The next widget that way which takes the focus, or null at the edge.
[[nodiscard]] Widget* neighbour(const Widget& from, Vec2i step);
/// Where the focus comes in again after passing that edge, or null.
[[nodiscard]] Widget* wrapped(const Widget& from, Vec2i step);

} // namespace gr::ui::detail
