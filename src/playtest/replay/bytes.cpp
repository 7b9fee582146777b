#include <greenroom/playtest/detail/bytes.hpp>
#include <greenroom/playtest/replay.hpp>

#include <libdeflate.h>
#include <zstd.h>

namespace gr::playtest {

std::string_view Packer::pack(std::string_view bytes, std::string_view earlier) {
    if (!context_) context_ = std::shared_ptr<ZSTD_CCtx>(ZSTD_createCCtx(), ZSTD_freeCCtx);
    packed_.resize(ZSTD_compressBound(bytes.size()));
    const std::size_t size =
        ZSTD_compress_usingDict(static_cast<ZSTD_CCtx*>(context_.get()), packed_.data(), packed_.size(), bytes.data(),
                                bytes.size(), earlier.data(), earlier.size(), level_);
    require(ZSTD_isError(size) == 0, ZSTD_getErrorName(size));
    return {packed_.data(), size};
}

Result<std::string> unpack(std::string_view packed, std::string_view earlier) {
    const unsigned long long declared = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (declared > Replay::most_bytes)
        return fail("a part of it does not unpack to {} MB or less", Replay::most_bytes >> 20);
    std::string bytes(declared, '\0');
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const std::size_t size = ZSTD_decompress_usingDict(context.get(), bytes.data(), bytes.size(), packed.data(),
                                                       packed.size(), earlier.data(), earlier.size());
    if (ZSTD_isError(size) != 0) return fail("a part of it does not unpack: {}", ZSTD_getErrorName(size));
    return bytes;
}

std::uint32_t checksum(std::string_view bytes, std::uint32_t before) {
    return bytes.empty() ? before : libdeflate_crc32(before, bytes.data(), bytes.size());
}

} // namespace gr::playtest
