// Gives each input to the target that GALLOPER_FUZZ_TARGET names.

#include "targets.hpp"

#include <cstdint>
#include <cstdlib>
#include <map>

#include "base/core/diagnostic.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace galloper::fuzz;
    static const auto target = [] {
        const std::map<std::string, void (*)(const std::string&)> targets{
            {"sheet", take_as_sheet},        {"order", take_as_order},       {"map-orders", take_as_map_orders},
            {"mail", take_as_mail},          {"scenario", take_as_scenario}, {"campaign", take_as_campaign},
            {"rules", take_as_house_rules},  {"ruling", take_as_ruling},     {"result", take_as_table_result},
            {"settings", take_as_settings},  {"report", take_as_report},     {"web", take_as_web_requests},
            {"forum", take_as_forum_replies}};
        const char* name = std::getenv("GALLOPER_FUZZ_TARGET");
        galloper::ensure(name != nullptr && targets.contains(name),
                         "GALLOPER_FUZZ_TARGET is the name of a folder in tests/fuzz/corpus");
        return targets.at(name);
    }();
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
