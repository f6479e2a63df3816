#pragma once

#include "lexwalk/alphabet.hpp"
#include "lexwalk/audit.hpp"
#include "lexwalk/dungeon.hpp"
#include "lexwalk/errors.hpp"
#include "lexwalk/find.hpp"
#include "lexwalk/keys.hpp"
#include "lexwalk/read.hpp"
#include "lexwalk/route.hpp"
#include "lexwalk/version.hpp"
#include "lexwalk/word.hpp"
