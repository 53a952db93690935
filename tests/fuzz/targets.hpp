// The fuzzer's targets, each of which gives one input to a reader. A reader may refuse its input, in words that can
// be printed. None may throw, hang, touch memory that it should not, or leave a game that cannot be opened.
#pragma once

#include <string>

namespace galloper::fuzz {

// These are in sheet_targets.cpp.
void take_as_sheet(const std::string& bytes);
void take_as_order(const std::string& bytes);
void take_as_map_orders(const std::string& bytes);
void take_as_mail(const std::string& bytes);

// These are in design_targets.cpp.
void take_as_scenario(const std::string& bytes);
void take_as_campaign(const std::string& bytes);
void take_as_house_rules(const std::string& bytes);

// These are in umpire_targets.cpp.
void take_as_ruling(const std::string& bytes);
void take_as_table_result(const std::string& bytes);
void take_as_settings(const std::string& bytes);

// Each of these has a file of its own.
void take_as_report(const std::string& bytes);
void take_as_web_requests(const std::string& bytes);
void take_as_forum_replies(const std::string& bytes);

}  // namespace galloper::fuzz
