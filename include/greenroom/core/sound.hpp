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
    /// Only from a constant, so the name lasts as long as the program.
    consteval explicit Bus(const char* text) : name(text) {}
    bool operator==(const Bus&) const = default;

    std::string_view name; ///< Two buses with one name are the same bus.
};

namespace bus {
/// Every other bus goes through this one.
inline constexpr Bus master{"master"};
inline constexpr Bus music{"music"};     ///< Where `Audio::music` plays.
inline constexpr Bus effects{"effects"}; ///< Where a sound plays unless its options say otherwise.
inline constexpr Bus ui{"interface"};    ///< For the sounds of menus.
} // namespace bus

/// How a sound is played. Its numbers must be finite.
struct SoundOptions {
    /// 1 is as recorded.
    float volume = 1;
    /// 2 is an octave higher and twice as fast.
    float pitch = 1;
    /// From -1, left only, to 1, right only.
    float pan = 0;
    /// Where it is in the world. The listener hears it softer from afar, and to one side.
    std::optional<Vec2> position;
    bool loop = false;          ///< Repeats until it is stopped.
    Bus bus = gr::bus::effects; ///< Whose volume it follows.
    Seconds fade_in{};          ///< How long it takes to rise from silence.
};

/// The part that repeats. What comes before it is played once.
struct LoopPoints {
    Seconds start{}; ///< From the start of the file. One past the file's end counts as 0.
    /// By default, the end of the file.
    std::optional<Seconds> end;
};

/// Where sounds that have a position are heard from.
struct Listener {
    Vec2 position; ///< In the same coordinates as the sounds.
    /// A sound is at full volume up to half this distance, and silent beyond it.
    float range = 1;

    bool operator==(const Listener&) const = default;
};

/// The layout of a run of samples, which are floats with the channels interleaved.
struct SampleFormat {
    int channels = 0; ///< 1 is mono, and 2 is left then right.
    /// Frames a second. A frame is one sample for each channel.
    int rate = 0;
};

/// A place in a recording.
class SampleReader {
public:
    virtual ~SampleReader() = default;

    /// Of what `read` gives. It must not change.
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
    GroupId id{};        ///< Music is in group 0, which no scene has.
    bool paused = false; ///< Its voices are silent, and keep their place.
    Listener listener;   ///< For those of its voices that have a position.
};

/// Starts once the source is ready. A voice that has this id already then fades out as the new one fades in, unless
/// it has the same source: in that case it just plays on, at the new volume.
struct StartVoice {
    VoiceId voice{};                           ///< What later commands call it.
    VoiceGroup group;                          ///< As it is now. A ChangeGroup brings what happens to it later.
    std::shared_ptr<const SoundSource> source; ///< Never null. The voice keeps it alive.
    SoundOptions options;                      ///< Its `fade_in` is also the time of a cross-fade.
    LoopPoints loop_points;                    ///< Ignored unless the options say to loop.
};

/// Fades a voice out, and ends it.
struct StopVoice {
    VoiceId voice{}; ///< It may be fading out already: the sooner end wins.
    Seconds fade{};  ///< Even 0 takes a few milliseconds, so that it does not click.
};

/// Takes a voice's volume in a straight line to another. It plays on, even at 0.
struct FadeVoice {
    VoiceId voice{};  ///< One that is being stopped takes no notice.
    float volume = 1; ///< Held between 0 and 16.
    Seconds time{};   ///< By the device's clock, not the scene's.
};

/// Changes what is given, and leaves the rest.
struct ChangeVoice {
    VoiceId voice{}; ///< It may be fading out already.
    /// As in SoundOptions.
    ///@{
    std::optional<float> pitch;
    std::optional<float> pan;
    std::optional<Vec2> position;
    ///@}
};

/// Pauses or resumes a group's voices, or moves their listener.
struct ChangeGroup {
    VoiceGroup group; ///< The whole new state of the group that has this id.
};

/// A StopVoice for each voice that a group has now.
struct StopGroup {
    GroupId group{}; ///< It can start new voices afterwards.
    Seconds fade{};  ///< As in StopVoice.
};

/// For the voices that are playing on a bus, and those to come.
struct SetBusVolume {
    Bus bus;          ///< It need not have been used before.
    float volume = 1; ///< Multiplies the volume of each voice. Held between 0 and 16.
};

/// What the game side says to a sound device. Nothing comes back.
using SoundCommand = std::variant<StartVoice, StopVoice, FadeVoice, ChangeVoice, ChangeGroup, StopGroup, SetBusVolume>;

} // namespace gr
