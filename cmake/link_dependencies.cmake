# What a program that links lexwalk must link too. The installed package includes this file.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LEXWALK_GMP REQUIRED QUIET IMPORTED_TARGET GLOBAL gmp)
pkg_check_modules(LEXWALK_UTF8PROC REQUIRED QUIET IMPORTED_TARGET GLOBAL libutf8proc)
