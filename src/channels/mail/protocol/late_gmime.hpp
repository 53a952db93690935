#pragma once

// The functions of GMime that read and write a message. The library is loaded when one is first called.

#include <gmime/gmime.h>

#include "io/system/glib_handles.hpp"

namespace galloper::channels {

inline constexpr const char* gmime_library = "libgmime-3.0.so.0";

LATE_FUNCTION(io::glib_library, g_date_time_new_from_unix_utc);
LATE_FUNCTION(io::glib_library, g_date_time_to_unix);
LATE_FUNCTION(io::glib_library, g_date_time_unref);
LATE_FUNCTION(io::glib_library, g_type_check_instance_cast);
LATE_FUNCTION(io::glib_library, g_type_check_instance_is_a);
LATE_FUNCTION(gmime_library, g_mime_content_type_is_type);
LATE_FUNCTION(gmime_library, g_mime_data_wrapper_new_with_stream);
LATE_FUNCTION(gmime_library, g_mime_data_wrapper_write_to_stream);
LATE_FUNCTION(gmime_library, g_mime_format_options_free);
LATE_FUNCTION(gmime_library, g_mime_format_options_new);
LATE_FUNCTION(gmime_library, g_mime_format_options_set_newline_format);
LATE_FUNCTION(gmime_library, g_mime_header_get_name);
LATE_FUNCTION(gmime_library, g_mime_header_get_value);
LATE_FUNCTION(gmime_library, g_mime_header_list_get_count);
LATE_FUNCTION(gmime_library, g_mime_header_list_get_header_at);
LATE_FUNCTION(gmime_library, g_mime_init);
LATE_FUNCTION(gmime_library, g_mime_message_add_mailbox);
LATE_FUNCTION(gmime_library, g_mime_message_get_date);
LATE_FUNCTION(gmime_library, g_mime_message_get_from);
LATE_FUNCTION(gmime_library, g_mime_message_get_message_id);
LATE_FUNCTION(gmime_library, g_mime_message_get_mime_part);
LATE_FUNCTION(gmime_library, g_mime_message_get_subject);
LATE_FUNCTION(gmime_library, g_mime_message_new);
LATE_FUNCTION(gmime_library, g_mime_message_part_get_message);
LATE_FUNCTION(gmime_library, g_mime_message_part_get_type);
LATE_FUNCTION(gmime_library, g_mime_message_set_date);
LATE_FUNCTION(gmime_library, g_mime_message_set_message_id);
LATE_FUNCTION(gmime_library, g_mime_message_set_mime_part);
LATE_FUNCTION(gmime_library, g_mime_message_set_subject);
LATE_FUNCTION(gmime_library, g_mime_multipart_add);
LATE_FUNCTION(gmime_library, g_mime_multipart_get_count);
LATE_FUNCTION(gmime_library, g_mime_multipart_get_part);
LATE_FUNCTION(gmime_library, g_mime_multipart_get_type);
LATE_FUNCTION(gmime_library, g_mime_multipart_new_with_subtype);
LATE_FUNCTION(gmime_library, g_mime_multipart_set_boundary);
LATE_FUNCTION(gmime_library, g_mime_object_get_content_type);
LATE_FUNCTION(gmime_library, g_mime_object_get_content_type_parameter);
LATE_FUNCTION(gmime_library, g_mime_object_get_header);
LATE_FUNCTION(gmime_library, g_mime_object_get_header_list);
LATE_FUNCTION(gmime_library, g_mime_object_get_type);
LATE_FUNCTION(gmime_library, g_mime_object_set_content_id);
LATE_FUNCTION(gmime_library, g_mime_object_set_content_type_parameter);
LATE_FUNCTION(gmime_library, g_mime_object_set_disposition);
LATE_FUNCTION(gmime_library, g_mime_object_set_header);
LATE_FUNCTION(gmime_library, g_mime_object_to_string);
LATE_FUNCTION(gmime_library, g_mime_parser_construct_message);
LATE_FUNCTION(gmime_library, g_mime_parser_new_with_stream);
LATE_FUNCTION(gmime_library, g_mime_part_get_content);
LATE_FUNCTION(gmime_library, g_mime_part_get_filename);
LATE_FUNCTION(gmime_library, g_mime_part_get_type);
LATE_FUNCTION(gmime_library, g_mime_part_is_attachment);
LATE_FUNCTION(gmime_library, g_mime_part_new_with_type);
LATE_FUNCTION(gmime_library, g_mime_part_set_content);
LATE_FUNCTION(gmime_library, g_mime_part_set_content_encoding);
LATE_FUNCTION(gmime_library, g_mime_part_set_filename);
LATE_FUNCTION(gmime_library, g_mime_references_free);
LATE_FUNCTION(gmime_library, g_mime_references_get_message_id);
LATE_FUNCTION(gmime_library, g_mime_references_length);
LATE_FUNCTION(gmime_library, g_mime_references_parse);
LATE_FUNCTION(gmime_library, g_mime_stream_mem_get_byte_array);
LATE_FUNCTION(gmime_library, g_mime_stream_mem_get_type);
LATE_FUNCTION(gmime_library, g_mime_stream_mem_new);
LATE_FUNCTION(gmime_library, g_mime_stream_mem_new_with_buffer);
LATE_FUNCTION(gmime_library, g_mime_utils_header_decode_date);
LATE_FUNCTION(gmime_library, internet_address_list_get_address);
LATE_FUNCTION(gmime_library, internet_address_list_length);
LATE_FUNCTION(gmime_library, internet_address_mailbox_get_addr);
LATE_FUNCTION(gmime_library, internet_address_mailbox_get_type);

}  // namespace galloper::channels
