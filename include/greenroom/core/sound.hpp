// What the game side says to a sound device. Nothing comes back.
#pragma once

#include <greenroom/core/geometry.hpp>
#include <greenroom/core/time.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

namespace gr {

/// Sounds that share a volume. Add your own with `inline constexpr gr::Bus speech{"speech"};`
struct Bus {
    consteval explicit Bus(const char* text) : name(text) {}
    bool operator==(const Bus&) const = default;

    std::string_view name;
};

namespace bus {
/// Every other bus goes through this one.
inline constexpr Bus master{"master"};
inline constexpr Bus music{"music"};
inline constexpr Bus effects{"effects"};
inline constexpr Bus ui{"interface"};
} // namespace bus

struct SoundOptions {
    /// 1 is as recorded.
    float volume = 1;
    /// 2 is an octave higher and twice as fast.
    float pitch = 1;
    /// From -1, left only, to 1, right only.
    float pan = 0;
    /// Where it is in the world. The listener hears it softer from afar, and to one side.
    std::optional<Vec2> position;
    bool loop = false;
    Bus bus = gr::bus::effects;
    Seconds fade_in{};
};

/// The part that repeats. What comes before it is played once.
struct LoopPoints {
    Seconds start{};
    /// By default, the end of the file.
    std::optional<Seconds> end;
};

struct Listener {
    Vec2 position;
    /// A sound is at full volume up to half this distance, and silent beyond it.
    float range = 1;

    bool operator==(const Listener&) const = default;
};

struct SampleFormat {
    int channels = 0;
    /// Frames a second. A frame is one sample for each channel.
    int rate = 0;
};

/// A place in a recording.
class SampleReader {
public:
    virtual ~SampleReader() = default;

    [[nodiscard]] virtual SampleFormat format() const = 0;
    /// Fills as many whole frames as it can, and returns how many: none at the end.
    virtual std::int64_t read(std::span<float> samples) = 0;
    /// False if the recording has no such frame.
    virtual bool seek(std::int64_t frame) = 0;
};

/// A recording, which any thread may open. It must outlive its readers.
class SoundSource {
public:
    virtual ~SoundSource() = default;

    /// False while it is loading.
    [[nodiscard]] virtual bool ready() const { return true; }
    /// Null if it cannot be played.
    [[nodiscard]] virtual std::unique_ptr<SampleReader> open() const = 0;
};

/// One playing of a sound. A command for a voice that has ended does nothing.
enum class VoiceId : std::uint64_t { none, music };
/// The voices of one scene, or of the game itself.
enum class GroupId : std::uint64_t {};

/// What a group's voices have in common.
struct VoiceGroup {
    GroupId id{};
    bool paused = false;
    Listener listener;
};

/// Starts once the source is ready. A voice that has this id already then fades out as the new one fades in, unless
/// it has the same source: in that case it just plays on, at the new volume.
struct StartVoice {
    VoiceId voice{};
    VoiceGroup group;
    std::shared_ptr<const SoundSource> source;
    SoundOptions options;
    LoopPoints loop_points;
};

struct StopVoice {
    VoiceId voice{};
    Seconds fade{};
};

struct FadeVoice {
    VoiceId voice{};
    float volume = 1;
    Seconds time{};
};

/// Changes what is given, and leaves the rest.
struct ChangeVoice {
    VoiceId voice{};
    std::optional<float> pitch;
    std::optional<float> pan;
    std::optional<Vec2> position;
};

struct ChangeGroup {
    VoiceGroup group;
};

struct StopGroup {
    GroupId group{};
    Seconds fade{};
};

struct SetBusVolume {
    Bus bus;
    float volume = 1;
};

using SoundCommand = std::variant<StartVoice, StopVoice, FadeVoice, ChangeVoice, ChangeGroup, StopGroup, SetBusVolume>;

} // namespace gr
