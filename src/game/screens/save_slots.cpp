#include <greenroom/core/number.hpp>
#include <greenroom/draw/image_file.hpp>
#include <greenroom/game/screens/save_slots.hpp>

#include <algorithm>
#include <ctime>

namespace gr {
namespace {

constexpr ImageLimits thumbnail_limits{.most_pixels_a_side = 1024};

/// On the player's own clock.
std::string local_time(std::chrono::sys_seconds time) {
    const auto seconds = static_cast<std::time_t>(time.time_since_epoch().count());
    std::tm parts{};
#ifdef _WIN32
    if (localtime_s(&parts, &seconds) != 0) return {};
#else
    if (localtime_r(&seconds, &parts) == nullptr) return {};
#endif
    return format("{}-{:02}-{:02} {:02}:{:02}", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour,
                  parts.tm_min);
}

/// Empty if the bytes are no picture.
Image image_of(std::string_view bytes) {
    Result<Bitmap> bitmap = decode_image(bytes, thumbnail_limits);
    if (!bitmap) return {};
    const Recti whole = Recti::at({}, bitmap->size);
    return {std::make_shared<const Texture>(std::move(*bitmap)), whole};
}

class SlotButton : public ui::Button {
public:
    /// `save` is null for an empty slot.
    SlotButton(const std::string& name, bool numbered, const Slot* save, ui::Handler<> on_press)
        : Button(Text::verbatim(name), std::move(on_press)), label_(name) {
        if (numbered) {
            text = {"Slot {number}", {{"number", name}}};
            label_ = "Slot " + name;
        } else if (name == autosave_slot) {
            text = label_ = "Autosave";
        }
        if (save == nullptr) return;

        detail_ = Text::verbatim(save->summary);
        if (save->state == SlotState::damaged) detail_ = "Damaged";
        if (save->state == SlotState::newer) detail_ = "From a newer version of the game";
        if (save->state == SlotState::recovered) detail_ = {"Backup: {summary}", {{"summary", save->summary}}};
        troubled_ = save->state != SlotState::fine;
        if (save->time) time_ = Text::verbatim(local_time(*save->time));
        thumbnail_bytes_ = save->thumbnail;
    }

    [[nodiscard]] std::string_view label() const override { return label_; }

    [[nodiscard]] Vec2 measure(const ui::Look& look, float room) const override {
        return {room, std::ceil(3.2F * look.theme.em() + 2 * look.theme.gap)};
    }

    void draw(Canvas& canvas, const ui::Look& look) const override {
        const ui::Theme& theme = look.theme;
        const Color ink = look.row_plate(canvas, area(), look.state_of(*this));
        const Rect inside = area().grown(-theme.gap);
        const float shape = std::clamp(canvas.size().x / canvas.size().y, 0.5F, 2.0F);
        const Rect frame{inside.x, inside.y, snap(inside.height * shape), inside.height};
        draw_thumbnail(canvas, frame, theme);

        const float left = frame.right() + 1.5F * theme.gap;
        Rect line{left, inside.y, inside.right() - theme.gap / 2 - left, inside.height / 2};
        TextStyle small = theme.text_style(theme.faint_text.faded(enabled ? 1 : 0.6F), anchor::right);
        small.size *= 0.85F;
        const float time_width = std::min(look.measure(time_, small).x, line.width / 2);
        look.write(canvas, time_, {line.right() - time_width, line.y, time_width, line.height}, small);

        TextStyle title = theme.text_style(ink, anchor::left);
        title.bold = true;
        look.write(canvas, text, {line.x, line.y, line.width - time_width - theme.gap, line.height}, title);
        const Color detail = troubled_ ? theme.warning : small.color;
        look.write(canvas, detail_, line.moved({0, line.height}), theme.text_style(detail, anchor::left));
    }

private:
    void draw_thumbnail(Canvas& canvas, const Rect& frame, const ui::Theme& theme) const {
        canvas.fill(frame, theme.backdrop.faded(enabled ? 1 : ui::disabled_opacity));
        if (!thumbnail_) thumbnail_ = image_of(thumbnail_bytes_);
        if (thumbnail_->empty()) return;
        const Vec2 most = frame.size() / thumbnail_->size();
        const float scale = std::min(most.x, most.y);
        canvas.sprite(*thumbnail_, frame.centre(), {.origin = anchor::centre, .scale = {scale, scale}});
    }

    std::string label_;
    Text detail_ = "Empty";
    Text time_;
    bool troubled_ = false;
    std::string thumbnail_bytes_;
    /// Decoded when it first shows, so that a long list opens at once.
    mutable std::optional<Image> thumbnail_;
};

} // namespace

SaveSlotsScene::SaveSlotsScene(Context& game, SlotUse use, const std::vector<Slot>& saves, int count)
    : MenuScene(game, use == SlotUse::save ? "Save game" : "Load game"), use_(use) {
    form().panel().widest = 30;
    auto& list = add<ui::List>(5);
    const auto latest = std::ranges::find_if(saves, &Slot::readable);
    const auto add_slot = [&](const std::string& name, bool numbered, const Slot* save) {
        const auto state = save != nullptr ? std::optional(save->state) : std::nullopt;
        auto& row = list.add<SlotButton>(name, numbered, save, bind([this, name, state] { return pick(name, state); }));
        row.enabled = save != nullptr || use == SlotUse::save;
        if (latest != saves.end() && save == &*latest) form().focus(row);
    };

    std::vector<const Slot*> numbered(static_cast<std::size_t>(std::max(count, 0)));
    for (const Slot& save : saves) {
        const int number = to_number<int>(save.name).value_or(0);
        if (number >= 1 && number <= count && save.name == std::to_string(number)) {
            numbered[number - 1] = &save;
        } else if (use == SlotUse::load) {
            add_slot(save.name, false, &save);
        }
    }
    for (int number = 1; number <= count; ++number) add_slot(std::to_string(number), true, numbered[number - 1]);
    button("Back", [this] { back(); });
}

Task SaveSlotsScene::pick(std::string name, std::optional<SlotState> state) {
    if (state == SlotState::newer) {
        push<Message>("From a newer version of the game", "Update the game to use this slot.");
    } else if (use_ == SlotUse::load && state == SlotState::damaged) {
        push<Message>("Damaged", "This save cannot be read, and there is no backup of it.");
    } else if (use_ == SlotUse::load || !state) {
        close_with(std::move(name));
    } else {
        const std::optional<Answer> answer = co_await open<Confirm>("Overwrite this save?");
        if (answer == Answer::yes) close_with(std::move(name));
    }
}

} // namespace gr
