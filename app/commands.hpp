#pragma once

#include "arguments.hpp"

namespace lexwalk::app {

Status run_alphabet(const Arguments& arguments);
Status run_word(const Arguments& arguments);
Status run_keys(const Arguments& arguments);
Status run_route(const Arguments& arguments);
Status run_find(const Arguments& arguments);
Status run_judge(const Arguments& arguments);
Status run_gen(const Arguments& arguments);
Status run_validate(const Arguments& arguments);

}  // namespace lexwalk::app
