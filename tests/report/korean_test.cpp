#include "explain/wording.hpp"
#include "support/pictures.hpp"

namespace lexwalk::test {
namespace {

TEST(Korean, LeavesNoEnglishInAPicture) {
  // Keys are single small letters, and an entity such as &gt; is no word.
  const auto has_small_word = [](std::string_view text) {
    std::size_t run = 0;
    for (const char byte : text) {
      run = byte >= 'a' && byte <= 'z' ? run + 1 : 0;
      if (run >= (text.find('&') == std::string_view::npos ? 2U : 3U)) return true;
    }
    return false;
  };
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    for (const Reporter& report_on : random_reporters(random)) {
      const Report report =
          report_on({.text = true, .svg = true, .steps = true, .locale = Locale::korean});
      Rows texts = texts_in(report.svg);
      // The rows of a level are the only lines with no space.
      for (const std::string& line : all_between(report.text, "\n", "\n")) {
        if (line.find(' ') != std::string::npos) texts.push_back(line);
      }
      for (std::size_t step = 0; step < report.step_count; ++step)
        std::ranges::copy(texts_in(report.step_svg(step)), std::back_inserter(texts));
      for (const std::string& text : texts) ASSERT_FALSE(has_small_word(text)) << text;
    }
  }
}

TEST(Korean, KeepsEveryValueOfAPhrase) {
  const std::array values{71, 72, 73, 74, 75, 76};
  const auto values_in = [&](std::string_view pattern) {
    const auto& [a, b, c, d, e, f] = values;
    const std::string text =
        detail::format_erased(pattern, fmt::make_format_args(a, b, c, d, e, f));
    return std::ranges::count_if(
        values, [&](int value) { return text.find(std::to_string(value)) != std::string::npos; });
  };
  for (const auto& [english, korean] : detail::explain::korean_translations())
    EXPECT_EQ(values_in(english), values_in(korean)) << english;
}

}  // namespace
}  // namespace lexwalk::test
