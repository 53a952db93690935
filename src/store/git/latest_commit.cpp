#include "store/git/latest_commit.hpp"

#include "base/core/text.hpp"
#include "store/file_system.hpp"
#include "store/git/repository.hpp"

namespace galloper::store {

// Opening the repository takes many times longer, and is needed only if the branch has no file of its own.
std::string mark_of_latest_commit(const std::string& folder) {
    constexpr std::string_view names_branch = "ref: ";
    const std::string git = folder + "/.git/";
    const std::string head = read_file(git + "HEAD").value_or("");
    if (head.starts_with(names_branch)) {
        if (const auto tip = read_file(git + std::string(trim(std::string_view(head).substr(names_branch.size())))))
            return std::string(trim(*tip));
    }
    try {
        const std::optional<Repository> repository = Repository::open(folder);
        return repository ? repository->head().value_or(CommitId()).hex : "";
    } catch (const std::runtime_error&) {
        return "";
    }
}

}  // namespace galloper::store
