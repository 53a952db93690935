// What a page of the console has sent, as a JSON object, and the replies that it is given.
#pragma once

#include <string>
#include <vector>

#include "channels/web/http/messages.hpp"
#include "io/files/text_files.hpp"
#include "io/json/json.hpp"

namespace galloper::channels {

// A field that is missing, or is of another kind, is read as empty.
class Form {
public:
    // Anything but a JSON object of modest depth is refused.
    static Checked<Form> in(const HttpRequest& request);

    [[nodiscard]] std::string text(const std::string& name) const;  // This is trimmed.
    [[nodiscard]] bool flag(const std::string& name) const;
    [[nodiscard]] Strings texts(const std::string& name) const;
    // Reads a list of objects, each with a `name` and its `bytes` in base64.
    [[nodiscard]] std::vector<io::Document> files(const std::string& name) const;

private:
    explicit Form(io::Json fields) : fields_(std::move(fields)) {}

    io::Json fields_;
};

HttpResponse response_of(const io::Json& json);

// A mistake that is not in a file is given as a plain sentence. `folder` is left out of it.
std::string refusal_text(const Diagnostics& diagnostics, const std::string& folder = {});
HttpResponse refusal_response(const Diagnostics& diagnostics, const std::string& folder = {});

// Refuses something that was put in a form.
tl::unexpected<Diagnostics> refuse_form(std::string cause, std::string remedy);

}  // namespace galloper::channels
