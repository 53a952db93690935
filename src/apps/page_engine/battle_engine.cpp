#include "apps/page_engine/battle_engine.hpp"

#include "apps/page_engine/desk.hpp"
#include "apps/page_engine/forecast_marks.hpp"
#include "apps/page_engine/verdict.hpp"
#include "battle/turn/forecast.hpp"
#include "io/json/view_json.hpp"
#include "orders/check/check_orders.hpp"
#include "report/page/summary.hpp"

namespace galloper::apps {
namespace {

// A command has phases only if it has an entry of its own.
void write_phases(io::JsonWriter& json, const View& view, const WrittenOrders& written,
                  const orders::CheckedOrders& checked) {
    for (const auto& [name, phases] : checked.checks) json.named(name, orders::phase_names(view.rules(), phases));
    for (const WrittenCheck& entry : written.checkoff) {
        if (find_named(view.commands, entry.name.text) != nullptr)
            json.named(entry.name.text,
                       orders::phase_names(
                           view.rules(),
                           orders::parse_phases(view.rules(), entry.phases.text).value_or(orders::Phases())));
    }
}

// The nearest points of two rectangles always include a corner of one of them.
std::string gap_json(const Footprint& from, const Footprint& to) {
    std::vector<Segment> ways;
    for (const Point corner : from.corners()) ways.push_back({corner, nearest_point(to, corner)});
    for (const Point corner : to.corners()) ways.push_back({nearest_point(from, corner), corner});
    const Segment shortest =
        std::ranges::min(ways, {}, [](const Segment& way) { return distance(way.from, way.to); });
    io::JsonWriter json;
    return json.on_one_line([&] {
        json("inches", about_inches(gap(from, to)));
        json("from", shortest.from);
        json("to", shortest.to);
    });
}

class BattleEngine : public PageEngine {
public:
    explicit BattleEngine(View from) : PageEngine(std::move(from)) {
        if (report::writes_sheet(view())) names_ = std::make_unique<const orders::NameIndex>(view());
    }

    [[nodiscard]] bool has_condition(const std::string& line) const override { return is_reaction(*names_, line); }

    [[nodiscard]] WrittenOrders respelled(WrittenOrders sheet) const override {
        return as_the_page_keeps(*names_, std::move(sheet));
    }

    void write_forecast(io::JsonWriter& json, const WrittenOrders& written,
                        const orders::CheckedOrders* accepted) const override {
        Diagnostics ignored;
        const bool is_sound = accepted != nullptr;
        const orders::CheckedOrders checked =
            is_sound ? *accepted : orders::check_orders(orders::NameIndex(view()), written, ignored);
        const orders::Forecast forecast = is_sound ? battle::forecast_turn(view(), checked) : orders::Forecast();
        json("phases", [&] { write_phases(json, view(), written, checked); });
        write_receipt(json, is_sound ? report::receipt_entries(view(), checked, forecast)
                                     : std::vector<report::ReceiptEntry>());
        write_forecast_marks(json, *names_, checked, forecast);
    }

private:
    [[nodiscard]] std::string desk() const override { return desk_json(view(), names_.get()); }

    [[nodiscard]] std::string measure(const Footprint& from, const Footprint& to) const override {
        return gap_json(from, to);
    }

    [[nodiscard]] std::string menu(const std::string& name) const override { return menu_json(*names_, name); }

    [[nodiscard]] std::string point(const std::string& name, const MapClick& click) const override {
        return choices_json(*names_, name, click);
    }

    std::string give(const NewLine& line, WrittenOrders& sheet) const override {
        return give_line(*names_, line, sheet);
    }

    std::string tick(const NewChecks& checks, WrittenOrders& sheet) const override {
        return set_phases(*names_, checks, sheet);
    }

    std::unique_ptr<const orders::NameIndex> names_;  // Only a viewer who writes a sheet has these.
};

}  // namespace

std::unique_ptr<PageEngine> battle_engine(std::string_view report_json) {
    return std::make_unique<BattleEngine>(io::battle_view_from_json(report_json));
}

}  // namespace galloper::apps
