#pragma once

// The functions of libcurl that mail and the forums use. The library is loaded when one is first called.

#include <curl/curl.h>

#include "io/system/late_library.hpp"

namespace galloper::channels {

inline constexpr const char* curl_library = "libcurl.so.4";

LATE_FUNCTION(curl_library, curl_easy_cleanup);
LATE_FUNCTION(curl_library, curl_easy_escape);
LATE_FUNCTION(curl_library, curl_easy_getinfo);
LATE_FUNCTION(curl_library, curl_easy_header);
LATE_FUNCTION(curl_library, curl_easy_init);
LATE_FUNCTION(curl_library, curl_easy_perform);
LATE_FUNCTION(curl_library, curl_easy_reset);
LATE_FUNCTION(curl_library, curl_easy_setopt);
LATE_FUNCTION(curl_library, curl_easy_strerror);
LATE_FUNCTION(curl_library, curl_free);
LATE_FUNCTION(curl_library, curl_mime_addpart);
LATE_FUNCTION(curl_library, curl_mime_data);
LATE_FUNCTION(curl_library, curl_mime_filename);
LATE_FUNCTION(curl_library, curl_mime_free);
LATE_FUNCTION(curl_library, curl_mime_init);
LATE_FUNCTION(curl_library, curl_mime_name);
LATE_FUNCTION(curl_library, curl_mime_type);
LATE_FUNCTION(curl_library, curl_slist_append);
LATE_FUNCTION(curl_library, curl_slist_free_all);

}  // namespace galloper::channels
