#include "io/files/to_utf8.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <cstdint>
#include <memory>
#include <span>

#include "io/system/late_library.hpp"

namespace galloper::io {
namespace {

constexpr const char* charset_library = "libicuuc.so." U_ICU_VERSION_SHORT;
constexpr const char* detector_library = "libicui18n.so." U_ICU_VERSION_SHORT;
LATE_FUNCTION(charset_library, ucnv_convert);
LATE_FUNCTION(charset_library, ucnv_getAlias);
LATE_FUNCTION(detector_library, ucsdet_close);
LATE_FUNCTION(detector_library, ucsdet_detectAll);
LATE_FUNCTION(detector_library, ucsdet_getConfidence);
LATE_FUNCTION(detector_library, ucsdet_getName);
LATE_FUNCTION(detector_library, ucsdet_open);
LATE_FUNCTION(detector_library, ucsdet_setText);

// ICU gives up to 15 in 100 to a form of Unicode for which it has seen no evidence.
constexpr int least_confidence = 20;

// Returns the form of Unicode that ICU finds in the bytes, or null. Its guesses at other charsets are not used.
// They rest on how common the letters are, and can outrank UTF-8 in a text that has only one or two accents.
const char* detected_unicode(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(ucsdet_open(&status),
                                                                                  ucsdet_close);
    ucsdet_setText(detector.get(), bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const char* name = ucsdet_getName(match, &status);
        if (std::string_view(name).starts_with("UTF-") && ucsdet_getConfidence(match, &status) >= least_confidence)
            return name;
    }
    return nullptr;
}

// Returns the charset for text in which no Unicode was found. If it is labelled as Unicode or ASCII, the label is
// wrong, and if as Latin-1 it is nearly always Windows-1252, whose curly quotes are control codes in Latin-1.
const char* labelled_charset(const std::string& label) {
    UErrorCode status = U_ZERO_ERROR;
    const char* known = ucnv_getAlias(label.c_str(), 0, &status);
    const std::string_view name = known == nullptr ? "US-ASCII" : known;
    const bool is_unicode = name.starts_with("UTF-") && name != "UTF-7";
    return is_unicode || name == "US-ASCII" || name == "ISO-8859-1" ? "windows-1252" : known;
}

}  // namespace

std::string to_utf8(std::string_view bytes, const std::string& label) {
    if (bytes.empty()) return "";
    const char* unicode = detected_unicode(bytes);
    // No byte becomes more than four.
    std::string text(bytes.size() * 4, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t size = ucnv_convert("UTF-8", unicode != nullptr ? unicode : labelled_charset(label),
                                           text.data(), static_cast<std::int32_t>(text.size()), bytes.data(),
                                           static_cast<std::int32_t>(bytes.size()), &status);
    text.resize(U_SUCCESS(status) != 0 ? static_cast<std::size_t>(size) : 0);
    return text;
}

}  // namespace galloper::io
