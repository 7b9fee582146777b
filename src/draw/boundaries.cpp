#include "boundaries.hpp"

#include <greenroom/core/error.hpp>

#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>
#include <unicode/utf8.h>

namespace gr::detail {

bool starts_with_bidi_control(std::string_view text) {
    UChar32 first = 0;
    if (!text.empty()) U8_GET(reinterpret_cast<const std::uint8_t*>(text.data()), 0, 0, std::ssize(text), first);
    return u_hasBinaryProperty(first, UCHAR_BIDI_CONTROL) != 0;
}

void Boundaries::Close::operator()(UBreakIterator* iterator) const { ubrk_close(iterator); }

Boundaries Boundaries::graphemes() { return Boundaries(UBRK_CHARACTER); }
Boundaries Boundaries::lines() { return Boundaries(UBRK_LINE); }

std::vector<std::size_t> Boundaries::in(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    return take(utext_openUTF8(nullptr, std::to_address(text.begin()), std::ssize(text), &status));
}

std::vector<std::size_t> Boundaries::in(std::u16string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    return take(utext_openUChars(nullptr, std::to_address(text.begin()), std::ssize(text), &status));
}

std::vector<std::size_t> Boundaries::take(UText* text) {
    const icu::LocalUTextPointer owned(text);
    UErrorCode status = U_ZERO_ERROR;
    if (!iterator_) iterator_.reset(ubrk_open(static_cast<UBreakIteratorType>(type_), "", nullptr, 0, &status));
    require(U_SUCCESS(status) != 0, "ICU has no rules for dividing text");
    ubrk_setUText(iterator_.get(), text, &status);

    std::vector<std::size_t> offsets;
    for (int at = ubrk_first(iterator_.get()); at != UBRK_DONE; at = ubrk_next(iterator_.get())) offsets.push_back(at);
    return offsets;
}

} // namespace gr::detail
