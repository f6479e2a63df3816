#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace lexwalk::app {

// Each of these throws `OutputError` and leaves no partial file.

/// Writes files into `folder`, making it if need be. Writes none if any of the names is taken.
void write_new_files(const std::filesystem::path& folder,
                     const std::vector<std::pair<std::string, std::string>>& names_and_texts);

/// The files of `--svg`: one picture gets the name given, and several get numbered names.
class PictureFiles {
 public:
  /// `inputs` are never replaced; `-` among them is standard input.
  PictureFiles(std::filesystem::path path, std::vector<std::string> inputs);

  void add(std::string picture);
  void finish();

 private:
  void require_replaceable(const std::filesystem::path& path) const;
  void write(const std::filesystem::path& path, std::string_view picture) const;
  [[nodiscard]] std::filesystem::path numbered(std::size_t number) const;

  std::filesystem::path path_;
  std::vector<std::string> inputs_;
  std::size_t count_ = 0;
  std::optional<std::string> first_;  // Held until it is known whether it needs a number.
};

}  // namespace lexwalk::app
