#include "host/simulation.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <numeric>
#include <thread>

#include "core/secrets.hpp"
#include "host/intake.hpp"

namespace galloper {
namespace {

constexpr double z = 1.959964;

// Exact to three places for the first few, and then by the Cornish-Fisher expansion.
double student_t(std::size_t freedom) {
    constexpr std::array few{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306,
                             2.262,  2.228, 2.201, 2.179, 2.160, 2.145, 2.131};
    if (freedom <= few.size()) return few.at(freedom - 1);
    const auto n = static_cast<double>(freedom);
    return z + (std::pow(z, 3) + z) / (4 * n) + (5 * std::pow(z, 5) + 16 * std::pow(z, 3) + 3 * z) / (96 * n * n);
}

// Those that this process is allowed, which may be fewer than the machine has.
std::size_t usable_cores() {
    cpu_set_t allowed;
    const bool is_known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return is_known ? static_cast<std::size_t>(CPU_COUNT(&allowed))
                    : std::max(std::thread::hardware_concurrency(), 1U);
}

Playing play_game(World table, const Digest& secret) {
    World world = open_battle(std::move(table), secret);
    while (!world.result) {
        Submissions submissions;
        for (const PlayerId id : world.players.ids())
            submissions.add(take_trusted_sheet(world, computer_sheet_of(world, id)));
        Turn turn = begin_turn(std::move(world), std::move(submissions), secret);
        play_out(turn);
        world = std::move(turn.world);
    }
    return {*world.result, world.turn};
}

}  // namespace

std::vector<Playing> simulate(const std::function<World()>& set_up, int games, const std::string& seed,
                              const std::function<void(int)>& on_progress) {
    std::vector<Playing> played(static_cast<std::size_t>(games));
    std::atomic<int> next = 0;
    std::mutex telling;
    int finished = 0;
    const auto work = [&] {
        for (int game = next++; game < games; game = next++) {
            played[static_cast<std::size_t>(game)] =
                play_game(set_up(), secret_from_seed(fmt::format("{}{}", seed, game + 1)));
            const std::scoped_lock lock(telling);
            on_progress(++finished);
        }
    };
    std::vector<std::future<void>> workers(usable_cores());
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
    return played;
}

Estimate share_of(int count, int total) {
    const double n = total;
    const double share = count / n;
    const double middle = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {100 * share, 100 * std::max(middle - half, 0.0), 100 * std::min(middle + half, 1.0)};
}

Estimate mean_of(const std::vector<double>& samples) {
    const auto n = static_cast<double>(samples.size());
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / n;
    double squares = 0;
    for (const double sample : samples) squares += (sample - mean) * (sample - mean);
    const double half = samples.size() < 2 ? 0 : student_t(samples.size() - 1) * std::sqrt(squares / (n - 1) / n);
    return {mean, std::max(mean - half, 0.0), mean + half};
}

}  // namespace galloper
