/* What a log's file name says. Extensions count in any letter case. */
#ifndef ONETWO_CLI_LOG_PATH_H
#define ONETWO_CLI_LOG_PATH_H

#include <stdbool.h>
#include <stddef.h>

enum log_kind { LOG_RCG, LOG_RCL, LOG_UNNAMED };

enum log_kind log_path_kind(const char *path);

/* The length of the path without .rcg or .rcl, and .gz. */
size_t log_path_stem(const char *path);

/* The file of that kind beside `path`, gzipped or not; else NULL. The caller frees it. */
char *log_path_beside(const char *path, enum log_kind kind);

/* For an .rcl, the .rcg beside it if there is one; else `path`. The caller frees it. */
char *log_path_of_game(const char *path);

/* The file name without its extensions, as valid UTF-8. The caller frees it. */
char *log_path_match_name(const char *path);

#endif
