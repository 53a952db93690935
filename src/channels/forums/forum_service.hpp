// What Galloper needs of Discord or of a Discourse forum. A *thread* is a channel or a topic, public or private.
// The rest of the forum channel knows the services only through this.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "channels/forums/forum_settings.hpp"
#include "channels/forums/rest_client.hpp"
#include "io/json/json.hpp"

namespace galloper::channels {

// The service has understood a request and said no.
class ServiceRefusal : public MachineFailure {
public:
    enum class Why : std::uint8_t { Login, Recipient, Other };

    ServiceRefusal(Why given, const std::string& words) : MachineFailure(words), why(given) {}

    Why why;
};

struct PostedFile {
    std::string name;
    std::string bytes;

    [[nodiscard]] bool is_picture() const { return name.ends_with(".png"); }
};

// A mark is six hexadecimal digits for the game, a dash, and ten for the post.
inline constexpr std::size_t mark_length = 17;

// Its text is in the service's markup, and ends with its mark.
struct ForumPost {
    std::string text;
    std::vector<PostedFile> files;
    std::string mark;  // The same post always has the same mark, and no other post has it.
    bool is_private = false;
};

struct AttachedFile {
    std::string name;
    std::string place;  // Where `download` finds it.
};

struct ForumMessage {
    std::uint64_t id = 0;  // A later message has a higher one.
    std::string author;    // The account, folded.
    bool is_own = false;   // Galloper posted it.
    std::string text;
    std::vector<AttachedFile> files;
    Instant time;  // When it was last changed.
};

// Galloper's private thread with one person about one game.
struct Correspondence {
    std::string account;
    std::string title;
    std::string label;  // It is the same for as long as the game, the seat and the account are.
};

class ForumService {
public:
    ForumService(const ForumService&) = delete;
    ForumService& operator=(const ForumService&) = delete;
    virtual ~ForumService() = default;

    // Each of these throws ServiceDown or ServiceRefusal.

    // Returns the account that Galloper posts as, folded.
    virtual std::string own_account() = 0;

    // Returns nothing if the thread is made only by its first post.
    virtual std::optional<std::string> thread_for(const Correspondence& with) = 0;
    virtual std::string begin_thread(const Correspondence& with, const ForumPost& post) = 0;
    // Refuses if that person has left the thread, and so would never see a post in it.
    virtual void check_reader(const std::string& /*thread*/, const std::string& /*account*/) {}
    // Returns the other private threads that this person has begun with Galloper since that one was.
    virtual Strings threads_begun_by(const std::string& account, const std::string& since) = 0;

    // Returns every message after that id, and the latest before it, which may have been edited. The oldest is
    // first. With no id, it returns only the latest.
    virtual std::vector<ForumMessage> read(const std::string& thread, std::optional<std::uint64_t> after) = 0;
    virtual void post(const std::string& thread, const ForumPost& post) = 0;

    // These two return a sentence for `mail test`.
    virtual std::string try_login() = 0;
    virtual std::string try_account(const std::string& account) = 0;

    std::optional<std::string> download(const AttachedFile& file) { return rest().download(file.place); }

protected:
    explicit ForumService(RestClient rest) : rest_(std::move(rest)) {}

    RestClient& rest() { return rest_; }

private:
    RestClient rest_;
};

std::unique_ptr<ForumService> open_discord(const ForumAccount& account, const LongWait& long_wait);
std::unique_ptr<ForumService> open_discourse(const ForumAccount& account, const LongWait& long_wait);

// These are for the two clients. The first throws ServiceDown unless the reply is JSON. The others return nothing
// if the field is missing or of another kind.
io::Json json_in(const RestReply& reply);
std::string field_text(const io::Json& object, const std::string& pointer);
std::uint64_t field_number(const io::Json& object, const std::string& pointer);
std::optional<Instant> field_time(const io::Json& object, const std::string& pointer);
io::Json field_list(const io::Json& object, const std::string& pointer);

// Returns the account's token or key, fit for a header.
std::string secret_for_header(const ForumAccount& account);

}  // namespace galloper::channels
