// A map's engine is linked without the planner of a battle's tasks. This stands in for the one call to it, which
// shared code makes only in a battle.

#include <cstdlib>

#include "ai/tasks/plan_tasks.hpp"
#include "apps/page_engine/browser/open_engine.hpp"
#include "apps/page_engine/map/map_engine.hpp"

namespace galloper {

std::unique_ptr<apps::PageEngine> apps::open_engine(std::string_view report_json) {
    return map_engine(report_json);
}

void ai::plan_tasks(const orders::NameIndex& /*names*/, orders::CheckedOrders& /*orders*/) {
    std::abort();
}

}  // namespace galloper
