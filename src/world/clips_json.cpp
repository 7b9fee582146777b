#include <greenroom/assets/assets.hpp>
#include <greenroom/core/number.hpp>
#include <greenroom/save/detail/parse_json.hpp>
#include <greenroom/world/sprite.hpp>

#include <nlohmann/json.hpp>

namespace gr {
namespace {

// Aseprite lists frames in an object, whose order matters.
using Json = nlohmann::ordered_json;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int largest_number = 1'000'000;
constexpr std::size_t most_cels = 100'000;

/// Thrown inside this file only, as the JSON library's errors are.
using Refusal = std::runtime_error;

Json parse(std::string_view text) {
    Result<Json> json = detail::parse_json<Json>(text);
    if (!json) throw Refusal(json.error().message);
    return std::move(*json);
}

/// Runs a reader, which keeps `place` up to date, and turns what it throws into one message.
template <class Read>
Result<Clips> guarded(Read read) {
    std::string place;
    try {
        return Clips(read(place));
    } catch (const Json::exception& error) {
        return fail("{}{}", place, detail::reason(error));
    } catch (const Refusal& error) {
        return fail("{}{}", place, error.what());
    }
}

const Json& member(const Json& object, const char* name) {
    if (!object.contains(name)) throw Refusal(format("'{}' is missing", name));
    return object[name];
}

int whole(const Json& value, std::string_view name, int least = 0, int most = largest_number) {
    const double number = value.is_number() ? value.get<double>() : least - 1;
    if (number < least || number > most || number != std::floor(number))
        throw Refusal(format("{} is {}, not a whole number from {} to {}", name, value.dump(), least, most));
    return static_cast<int>(number);
}

int whole_member(const Json& object, const char* name, int least = 0, int most = largest_number) {
    return whole(member(object, name), name, least, most);
}

Animation read_row(const Json& clip, const Image& sheet, Vec2i cell) {
    const Json& frames = member(clip, "frames");
    if (!frames.is_array() || frames.empty()) throw Refusal("'frames' is not a list of columns");
    const Vec2i last = (Vec2i(sheet.size()) - Vec2i{1, 1}) / cell;
    const int row = whole(clip.value("row", Json(0)), "the row", 0, last.y);
    const Json duration = clip.value("duration", Json(100));
    if (!duration.is_number() || duration <= 0) throw Refusal("the duration is not a number above 0");

    std::vector<Image> images;
    for (const Json& column : frames)
        images.push_back(sheet.part(Recti::at(Vec2i{whole(column, "a frame", 0, last.x), row} * cell, cell)));
    return {images, Milliseconds(duration.get<double>())};
}

Animation::Cel read_cel(const Json& frame, const Image& sheet) {
    if (frame.value("trimmed", false) || frame.value("rotated", false))
        throw Refusal("it is trimmed or rotated; export the sheet without 'Trim Cels'");
    const Json& box = member(frame, "frame");
    const Recti area{whole_member(box, "x"), whole_member(box, "y"), whole_member(box, "w", 1),
                     whole_member(box, "h", 1)};
    if (area.clipped(Recti::at({}, Vec2i(sheet.size()))) != area) throw Refusal("it lies outside the image");
    return {sheet.part(area), Milliseconds(whole_member(frame, "duration"))};
}

Animation read_tag(const Json& tag, std::span<const Animation::Cel> all) {
    const int last = static_cast<int>(all.size()) - 1;
    const int from = whole_member(tag, "from", 0, last);
    const auto range = all.subspan(from, whole_member(tag, "to", from, last) - from + 1);
    std::vector pass(range.begin(), range.end());
    const std::string direction = tag.value("direction", "forward");
    if (direction.ends_with("reverse")) std::ranges::reverse(pass);
    const bool bounces = direction.starts_with("pingpong") && pass.size() > 1;

    // Aseprite counts each way of a ping-pong as a pass, and gives the count as text.
    const std::string count = tag.value("repeat", "0");
    const std::optional<int> number = to_number<int>(count);
    const int repeat =
        whole(number ? Json(*number) : Json(count), "'repeat'", 0, static_cast<int>(most_cels / pass.size()));
    const int endless_passes = bounces ? 2 : 1;
    std::vector<Animation::Cel> cels;
    for (int i = 0; i < (repeat > 0 ? repeat : endless_passes); ++i) {
        cels.insert(cels.end(), pass.begin() + (bounces && i > 0 ? 1 : 0), pass.end());
        if (bounces) std::ranges::reverse(pass);
    }
    if (bounces && repeat == 0) cels.pop_back();
    return Animation(cels, repeat > 0 ? Playback::once : Playback::loop);
}

} // namespace

Result<Clips> Clips::from_rows(const Image& sheet, Vec2i cell_size, std::string_view json) {
    require(cell_size.x > 0 && cell_size.y > 0, "a sheet's cells need a size");
    return guarded([&](std::string& place) {
        const Json root = parse(json);
        if (!root.is_object()) throw Refusal("it is not an object of clips by name");
        ByName clips;
        for (const auto& [name, clip] : root.items()) {
            place = format("clip '{}': ", name);
            clips.emplace(name, read_row(clip, sheet, cell_size));
        }
        return clips;
    });
}

Result<Clips> Clips::load(Assets& assets, const Path& file) {
    const Result<std::string> text = read_file(file);
    if (!text) return fail(text.error());
    const auto read = [&](std::string& place) {
        const Json root = parse(*text);
        const Json& meta = member(root, "meta");
        const auto sheet = assets.load<Image>(file.parent_path() / to_path(member(meta, "image").get<std::string>()));
        if (!sheet) throw Refusal(sheet.error().message);

        std::vector<Animation::Cel> cels;
        for (const Json& frame : member(root, "frames")) {
            place = format("frame {}: ", cels.size());
            cels.push_back(read_cel(frame, **sheet));
        }
        ByName clips;
        for (const Json& tag : meta.value("frameTags", Json::array())) {
            const std::string name = tag.value("name", "");
            place = format("tag '{}': ", name);
            clips.emplace(name, read_tag(tag, cels));
        }
        if (clips.empty()) clips.emplace("", Animation(cels));
        return clips;
    };
    return guarded(read).transform_error(
        [&](const Error& error) { return Error{format("{}: {}", to_utf8(file), error.message)}; });
}

} // namespace gr
