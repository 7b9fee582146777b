#pragma once

#include <greenroom/core/draw_list.hpp>
#include <greenroom/core/error.hpp>

#include <span>

namespace gr::detail {

/// A batch with the parts of its list that it draws.
struct BatchParts {
    const Batch& batch;
    /// The pixels that it may change. Never empty.
    Recti clip;
    /// The batch's own, which for triangles and instances are not drawn as they are.
    std::span<const Quad> quads;
    /// Not empty if it draws triangles.
    std::span<const Vertex> vertices;
    std::span<const SpriteInstance> instances;

    /// How many `for_each_quad` visits.
    [[nodiscard]] std::size_t quad_count() const {
        return batch.content.index() == 0 ? quads.size() : instances.size();
    }

    void for_each_quad(const auto& visit) const {
        if (const auto* const found = std::get_if<Instances>(&batch.content)) {
            const Instances placing = *found; // a copy, which nothing that `visit` writes can alias
            for (const SpriteInstance& sprite : instances) visit(placing.quad_of(sprite, quads));
        } else if (vertices.empty()) {
            for (const Quad& quad : quads) visit(quad);
        }
    }
};

/// Visits the batches of a list that can draw anything, in order.
void for_each_batch(const DrawList& list, const auto& visit) {
    const auto part = [](const auto& whole, std::size_t first, std::size_t count) {
        require(first <= whole.size() && count <= whole.size() - first, "a batch reaches outside its list");
        return std::span(whole).subspan(first, count);
    };
    const auto visit_batch = [&](const Batch& batch, std::size_t next) {
        const std::size_t end = next < list.batches.size() ? list.batches[next].first_quad : list.quads.size();
        const Recti all = Recti::at({}, list.size);
        BatchParts parts{batch, batch.paint.clip.value_or(all).clipped(all),
                         part(list.quads, batch.first_quad, end - batch.first_quad)};
        if (const auto* const triangles = std::get_if<Triangles>(&batch.content))
            parts.vertices = part(list.vertices, triangles->first_vertex, triangles->vertex_count / 3 * 3);
        if (const auto* const sprites = std::get_if<Instances>(&batch.content)) {
            parts.instances = sprites->borrowed != nullptr ? std::span(sprites->borrowed, sprites->count)
                                                           : part(list.instances, sprites->first, sprites->count);
        }
        if (!parts.clip.empty() && !parts.quads.empty() && parts.quad_count() + parts.vertices.size() > 0) visit(parts);
    };
    visit_batch(Batch{}, 0);
    for (std::size_t index = 0; index < list.batches.size(); ++index) visit_batch(list.batches[index], index + 1);
}

} // namespace gr::detail
