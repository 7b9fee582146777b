#include <greenroom/audio/sound.hpp>

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <system_error>
#include <vector>

namespace gr {
namespace {

constexpr int most_channels = 8;
constexpr int lowest_rate = 1000;
constexpr int highest_rate = 384'000;
/// Files of floats may go past full scale, but not so far that sums of them overflow.
constexpr float loudest_sample = 16;

std::filebuf& file_of(void* user) { return *static_cast<std::filebuf*>(user); }

sf_count_t seek_file(sf_count_t offset, int whence, void* user) {
    const auto from = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
    return file_of(user).pubseekoff(offset, from);
}

/// libsndfile opens no Unicode path on Windows, and guesses formats from names. A stream avoids both.
constexpr SF_VIRTUAL_IO through_filebuf{
    .get_filelen =
        [](void* user) {
            const sf_count_t place = seek_file(0, SEEK_CUR, user);
            const sf_count_t size = seek_file(0, SEEK_END, user);
            seek_file(place, SEEK_SET, user);
            return size;
        },
    .seek = seek_file,
    .read = [](void* bytes, sf_count_t count, void* user) -> sf_count_t {
        std::istream stream(&file_of(user)); // which keeps an exception from passing through C
        return stream.read(static_cast<char*>(bytes), count).gcount();
    },
    .write = nullptr,
    .tell = [](void* user) { return seek_file(0, SEEK_CUR, user); },
};

class Decoder final : public SampleReader {
public:
    static Result<std::unique_ptr<Decoder>> open(const Path& file) {
        auto decoder = std::make_unique<Decoder>();
        if (decoder->file_.open(file, std::ios::in | std::ios::binary) == nullptr)
            return fail("{}: cannot open it: {}", to_utf8(file), std::generic_category().message(errno));
        SF_VIRTUAL_IO io = through_filebuf;
        decoder->handle_.reset(sf_open_virtual(&io, SFM_READ, &decoder->info_, &decoder->file_));
        if (!decoder->handle_)
            return fail("{}: cannot read it as WAV, Ogg, MP3 or FLAC: {}", to_utf8(file), sf_strerror(nullptr));

        const auto [channels, rate] = decoder->format();
        if (channels > most_channels)
            return fail("{}: it has {} channels, and the limit is {}", to_utf8(file), channels, most_channels);
        if (rate < lowest_rate || rate > highest_rate)
            return fail("{}: its rate of {} Hz is outside {} to {}", to_utf8(file), rate, lowest_rate, highest_rate);
        return decoder;
    }

    [[nodiscard]] SampleFormat format() const override { return {info_.channels, info_.samplerate}; }

    std::int64_t read(std::span<float> samples) override {
        const sf_count_t frames = sf_readf_float(handle_.get(), samples.data(), std::ssize(samples) / info_.channels);
        for (float& sample : samples.first(frames * info_.channels))
            sample = std::isnan(sample) ? 0 : std::clamp(sample, -loudest_sample, loudest_sample);
        return frames;
    }

    bool seek(std::int64_t frame) override {
        if (frame >= info_.frames) return false;
        std::int64_t place = std::max<std::int64_t>(safe_landing(frame), 0);
        // By way of the start, since libsndfile can miss when it hops from one place in an Ogg file to another.
        if (sf_seek(handle_.get(), 0, SEEK_SET) != 0 || sf_seek(handle_.get(), place, SEEK_SET) != place) return false;
        for (std::array<float, 1024> unheard{}; place < frame;) {
            const std::int64_t samples = std::min<std::int64_t>((frame - place) * info_.channels, unheard.size());
            const std::int64_t frames = read(std::span(unheard).first(samples));
            if (frames == 0) return false;
            place += frames;
        }
        return true;
    }

    /// How many frames the file says it has. An MP3 only guesses, and a file that was never finished does not say.
    [[nodiscard]] std::optional<std::int64_t> promised_frames() const {
        return info_.frames != SF_COUNT_MAX && !is_mp3() ? std::optional(info_.frames) : std::nullopt;
    }

private:
    struct Close {
        void operator()(SNDFILE* handle) const { sf_close(handle); }
    };

    [[nodiscard]] bool is_mp3() const { return (info_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG; }

    /// Where to decode from, to arrive at a frame exactly.
    [[nodiscard]] std::int64_t safe_landing(std::int64_t frame) const {
        // An MP3 keeps part of each block in the ones before it, so it is silent for a while after a seek.
        constexpr std::int64_t mp3_run_up = 20'000;
        if (is_mp3()) return frame - mp3_run_up;
        // libsndfile lands late in an Ogg file's last page, by the padding at its end.
        constexpr std::int64_t ogg_page = 262'144;
        return (info_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG ? std::min(frame, info_.frames - ogg_page) : frame;
    }

    std::filebuf file_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, Close> handle_;
};

class MemoryReader final : public SampleReader {
public:
    MemoryReader(SampleFormat format, std::span<const float> samples)
        : format_(format), whole_(samples), rest_(samples) {}

    [[nodiscard]] SampleFormat format() const override { return format_; }

    std::int64_t read(std::span<float> samples) override {
        const std::int64_t frames = std::min(std::ssize(samples), std::ssize(rest_)) / format_.channels;
        std::ranges::copy(rest_.first(frames * format_.channels), samples.begin());
        rest_ = rest_.subspan(frames * format_.channels);
        return frames;
    }

    bool seek(std::int64_t frame) override {
        if (frame >= std::ssize(whole_) / format_.channels) return false;
        rest_ = whole_.subspan(frame * format_.channels);
        return true;
    }

private:
    SampleFormat format_;
    std::span<const float> whole_;
    std::span<const float> rest_;
};

struct Decoded final : SoundSource {
    [[nodiscard]] std::unique_ptr<SampleReader> open() const override {
        return std::make_unique<MemoryReader>(format, samples);
    }

    SampleFormat format;
    std::vector<float> samples;
};

struct Streamed final : SoundSource {
    explicit Streamed(Path path) : file(std::move(path)) {}

    [[nodiscard]] std::unique_ptr<SampleReader> open() const override { return Decoder::open(file).value_or(nullptr); }

    Path file;
};

std::unexpected<Error> no_sound_in(const Path& file) { return fail("{}: it holds no sound", to_utf8(file)); }

} // namespace

Result<Sound> Sound::load(Assets& assets, const Path& file) {
    const auto opened = Decoder::open(file);
    if (!opened) return fail(opened.error());
    Decoder& decoder = **opened;
    const auto [channels, rate] = decoder.format();

    const std::size_t most_bytes = assets.shared<SoundLimits>().most_bytes;
    const auto most_frames = static_cast<std::int64_t>(most_bytes / sizeof(float) / channels);
    const auto too_long = [&] {
        return fail("{}: decoded, it is over the limit of {} bytes; stream it as music", to_utf8(file), most_bytes);
    };
    const std::int64_t promised = decoder.promised_frames().value_or(0);
    if (promised > most_frames) return too_long();

    auto decoded = std::make_shared<Decoded>();
    decoded->format = decoder.format();
    std::int64_t frames = 0;
    for (std::vector<float> chunk(16'384); const std::int64_t more = decoder.read(chunk);) {
        frames += more;
        if (frames > most_frames) return too_long();
        decoded->samples.insert(decoded->samples.end(), chunk.begin(), chunk.begin() + more * channels);
    }
    if (frames < promised)
        return fail("{}: it is cut short or damaged after {} of {} frames", to_utf8(file), frames, promised);
    if (frames == 0) return no_sound_in(file);
    decoded->samples.shrink_to_fit();
    return Sound{std::move(decoded), Seconds(static_cast<double>(frames) / rate)};
}

Result<Music> Music::load(Assets& /*assets*/, const Path& file) {
    const auto opened = Decoder::open(file);
    if (!opened) return fail(opened.error());
    if (std::array<float, most_channels> first{}; (*opened)->read(first) == 0) return no_sound_in(file);
    return Music{std::make_shared<Streamed>(file)};
}

} // namespace gr
