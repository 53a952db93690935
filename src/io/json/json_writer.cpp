#include "io/json/json_writer.hpp"

namespace galloper::io {

void JsonWriter::new_line() {
    text_.append(1, '\n').append(depth_, ' ');
}

void JsonWriter::begin_member() {
    if (text_.back() != '{' && text_.back() != '[') text_ += ',';
    if (layout_ != Layout::OneLine) new_line();
    if (layout_ == Layout::ItemALine) ++item_lines_;
}

void JsonWriter::begin_field(std::string_view key) {
    begin_member();
    text_ += '"';
    ((text_ += key) += '"') += ':';
    if (layout_ != Layout::OneLine) text_ += ' ';
}

void JsonWriter::begin_named_field(std::string_view name) {
    begin_member();
    append_quoted(name, text_);
    text_ += layout_ == Layout::OneLine ? ":" : ": ";
}

void JsonWriter::write(Length length) {
    text_ += exact_inches(length);
}

void JsonWriter::write(Point point) {
    text_ += '[';
    (text_ += exact_inches({point.x})) += ',';
    (text_ += exact_inches({point.y})) += ']';
}

void JsonWriter::write(Bearing bearing) {
    write(bearing.degrees());
}

void JsonWriter::write(Instant instant) {
    write(iso_text(instant));
}

void JsonWriter::write(Side side) {
    write(context_.setting->sides[side]);
}

void JsonWriter::write(Statuses statuses) {
    write(words_for(statuses));
}

void JsonWriter::write(const TroopType* type) {
    write(type->name);
}

void JsonWriter::write(const Formation* formation) {
    write(formation->name);
}

void JsonWriter::write(const WrittenText& written) {
    write(written.text);
}

void JsonWriter::write(const Party& party) {
    write_object([&] {
        if (party.contact) (*this)("contact", label_of(*party.contact));
        if (!party.unit) return;
        (*this)("side", context_.view->units[*party.unit].side);
        (*this)("name", context_.view->units[*party.unit].name);
    });
}

// This is only the kind's word. view_json.cpp puts the kind's fields among those of the event.
void JsonWriter::write(const EventKind& kind) {
    write(std::visit([](const auto& each) { return each.word; }, kind));
}

void JsonWriter::write(const Json& json) {
    if (json.is_object()) {
        write_object([&] {
            for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) named(key, value);
        });
    } else if (json.is_array()) {
        write_list(!json.empty() && json.front().is_object(), [&] {
            for (const Json& each : json) item(each);
        });
    } else if (json.is_string()) {
        write(json.get_ref<const std::string&>());
    } else {
        text_ += json.dump();
    }
}

}  // namespace galloper::io
