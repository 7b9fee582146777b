#include <greenroom/core/draw_list.hpp>

#include <utility>

namespace gr {

void Frame::own_sprites() {
    for (DrawList& list : lists) {
        for (Batch& batch : list.batches) {
            auto* const sprites = std::get_if<Instances>(&batch.content);
            if (sprites == nullptr || sprites->borrowed == nullptr) continue;
            sprites->first = static_cast<std::uint32_t>(list.instances.size());
            const SpriteInstance* const from = std::exchange(sprites->borrowed, nullptr);
            list.instances.insert(list.instances.end(), from, from + sprites->count);
        }
    }
}

} // namespace gr
