#include "pipeline.hpp"

#include <algorithm>
#include <utility>

#include "console.hpp"
#include "machine/team.hpp"

namespace lexwalk::app {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::size_t most_cells_in_batch = 200'000;
constexpr std::size_t most_batches_outstanding = 128;

}  // namespace

Pipeline::Pipeline(const Budget& budget, std::function<std::optional<Job>()> read,
                   std::function<void(Output&)> emit)
    : budget_(budget), read_(std::move(read)), emit_(std::move(emit)) {}

void Pipeline::run() {
  const auto start = Clock::now();
  while (work_once()) {
    if (!has_successor_ || cells_read_ < 400 || Clock::now() - start < 400us) continue;
    const std::size_t affordable =
        std::max<std::size_t>(1, budget_.memory_bytes / bytes_per_thread);
    detail::Team team(std::min<std::size_t>(affordable, detail::resolve_threads(budget_.threads)));
    team.run([this](unsigned) {
      while (work_once()) {
      }
    });
  }
  if (failure_) std::rethrow_exception(failure_);
}

bool Pipeline::work_once() {
  std::unique_lock lock(reading_, std::defer_lock);
  if (!detail::spin_until([&] { return lock.try_lock(); })) lock.lock();
  await_deliveries(most_batches_outstanding);
  if (input_ended_ || stopped_) return false;
  read_batch();
  Batch batch = take_pending();
  lock.unlock();
  solve(std::move(batch), 1);
  return true;
}

void Pipeline::read_batch() {
  try {
    for (std::size_t cells = 0;
         pending_.jobs.size() < batch_size_ && cells < most_cells_in_batch;) {
      std::optional<Job> job = read_();
      input_ended_ = !job;
      has_successor_ = job && job->has_successor;
      if (!job) return;
      cells += job->cells;
      cells_read_ += job->cells;
      const bool is_alone =
          !has_successor_ && pending_.jobs.empty() && next_to_emit_ == next_ticket_;
      const bool takes_all_threads = job->is_large || is_alone;
      if (takes_all_threads) {
        flush();
        await_deliveries(0);
      }
      pending_.jobs.push_back(std::move(*job));
      if (takes_all_threads) solve(take_pending(), budget_.threads);
      if (takes_all_threads || !has_successor_) return;
    }
  } catch (...) {
    pending_.failure = std::current_exception();
    pending_.failed_to_read = true;
    input_ended_ = true;
  }
}

void Pipeline::flush() { solve(take_pending(), 1); }

Pipeline::Batch Pipeline::take_pending() {
  pending_.ticket = next_ticket_++;
  return std::exchange(pending_, {});
}

void Pipeline::solve(Batch batch, unsigned threads) {
  const auto start = Clock::now();
  try {
    for (const Job& job : batch.jobs) {
      if (stopped_ || batch.output.status == Status::cut_short) break;
      job.solve(threads, batch.output);
    }
  } catch (...) {
    batch.failure = std::current_exception();
    batch.failed_to_read = false;
  }
  // A batch should outlast the locking around it, yet not leave other threads idle at the end.
  const auto elapsed = Clock::now() - start;
  if (elapsed < 150us) batch_size_ = std::max<std::size_t>(batch_size_, 2 * batch.jobs.size());
  if (elapsed > 1ms) batch_size_ = std::max<std::size_t>(1, batch.jobs.size() / 2);
  batch.jobs.clear();
  deliver(std::move(batch));
}

void Pipeline::deliver(Batch batch) {
  const std::lock_guard lock(delivering_);
  finished_.emplace(batch.ticket, std::move(batch));
  while (!stopped_ && !finished_.empty() && finished_.begin()->first == next_to_emit_) {
    Batch& next = finished_.begin()->second;
    const bool is_cut_short = next.output.status == Status::cut_short;
    try {
      emit_(next.output);
      if (!is_cut_short) failure_ = next.failure;
    } catch (...) {
      failure_ = std::current_exception();
    }
    stopped_ = failure_ || is_cut_short;
    // Later cases may be under way, unless it was reading that failed.
    if (stopped_ && (is_cut_short || failure_ != next.failure || !next.failed_to_read))
      stop_requested() = true;
    finished_.erase(finished_.begin());
    ++next_to_emit_;
  }
  delivered_.notify_all();
}

void Pipeline::await_deliveries(std::size_t most_outstanding) {
  const auto is_done = [&] { return stopped_ || next_ticket_ - next_to_emit_ <= most_outstanding; };
  if (is_done()) return;
  std::unique_lock lock(delivering_);
  delivered_.wait(lock, is_done);
}

}  // namespace lexwalk::app
