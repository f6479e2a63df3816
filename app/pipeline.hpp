#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>

#include "arguments.hpp"

namespace lexwalk::app {

/// What a run of cases has to say, in their order.
struct Output {
  std::string answers;
  std::string messages;
  std::vector<std::string> pictures;
  Status status = Status::passed;
};

/// A case that has been read.
struct Job {
  /// Appends to the output, using at most the given number of threads.
  std::function<void(unsigned threads, Output&)> solve;
  std::size_t cells = 0;
  /// A large case has the threads and the memory limit to itself.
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
  /// A case that is not large must fit in this.
  static constexpr std::size_t bytes_per_thread = std::size_t{64} << 20;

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
    bool failed_to_read = false;
  };

  bool work_once();
  void read_batch();
  [[nodiscard]] Batch take_pending();
  void solve(Batch batch, unsigned threads);
  void deliver(Batch batch);
  void await_deliveries(std::size_t most_outstanding);

  const Budget& budget_;
  std::function<std::optional<Job>()> read_;
  std::function<void(Output&)> emit_;
  std::atomic<std::size_t> batch_size_ = 1;

  std::mutex reading_;
  Batch pending_;
  std::size_t next_ticket_ = 0;
  std::size_t cells_read_ = 0;
  bool input_ended_ = false;
  bool has_successor_ = false;

  std::mutex delivering_;
  std::condition_variable delivered_;
  std::map<std::size_t, Batch> finished_;
  std::atomic<std::size_t> next_to_emit_ = 0;
  std::atomic<bool> stopped_ = false;
  std::exception_ptr failure_;
};

}  // namespace lexwalk::app
