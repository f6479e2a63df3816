#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <shared_mutex>

#include "lexwalk/budget.hpp"
#include "output.hpp"

namespace lexwalk::app {

/// The part of the command's threads and memory that one case may use.
struct Share {
  unsigned threads = 1;
  std::size_t memory_bytes = 0;
  /// Whether that is all the memory there is.
  bool is_whole = true;
};

/// A case that has been read.
struct Job {
  /// Appends to the output. Given less than the whole memory, it may return false instead.
  std::function<bool(Share, Output&)> solve{};
  /// About its cells, to keep a batch small.
  std::size_t weight = 0;
  /// A large case has the threads and the memory to itself.
  bool is_large = false;
  /// Whether the next case can be read without waiting for it.
  bool has_successor = false;
};

/// Shares the cases of a file between threads and keeps their output in order.
///
/// Each thread reads a batch and solves it itself, so reading overlaps with solving and a case
/// stays in the cache that it was read into.
class Pipeline {
 public:
  Pipeline(const Budget& budget, std::function<std::optional<Job>()> read,
           std::function<void(Output&)> emit);

  /// Ends early if a case is cut short. Rethrows what reading, solving or emitting threw, once the
  /// output of all earlier cases is out.
  void run();

  /// Answers the cases read so far. For `read` to call before it waits for input.
  void flush();

 private:
  struct Batch {
    std::size_t ticket = 0;
    std::vector<Job> jobs;
    Output output;
    std::exception_ptr failure;
  };

  bool work_once();
  void read_batch();
  [[nodiscard]] Batch take_pending();
  void solve(Batch batch, bool is_alone);
  void solve(const Job& job, bool is_alone, Output& output);
  void deliver(Batch batch);
  void emit(Batch& batch);
  void stop(std::exception_ptr failure);
  void await_deliveries(std::size_t most_outstanding);

  const Budget& budget_;
  std::function<std::optional<Job>()> read_;
  std::function<void(Output&)> emit_;
  std::atomic<std::size_t> batch_size_ = 1;
  unsigned workers_ = 1;
  std::shared_mutex memory_;  // Shared by the cases that make do with a part of it.

  std::mutex reading_;
  Batch pending_;
  std::size_t next_ticket_ = 0;
  std::size_t weight_read_ = 0;
  bool input_ended_ = false;
  bool has_successor_ = false;

  std::mutex delivering_;
  std::condition_variable delivered_;
  std::map<std::size_t, Batch> finished_;
  std::atomic<std::size_t> finished_bytes_ = 0;
  std::atomic<std::size_t> next_to_emit_ = 0;
  std::atomic<bool> stopped_ = false;
  std::exception_ptr failure_;
};

}  // namespace lexwalk::app
