/* The standards as text: the last section of a model file, and a file in a result folder. */
#ifndef ONETWO_BEHAVIOUR_STANDARDS_FILE_H
#define ONETWO_BEHAVIOUR_STANDARDS_FILE_H

#include "base/buffer.h"
#include "base/error.h"
#include "behaviour/standards.h"

/* A result folder has this file if it was analysed with a model that has standards of its own. */
#define STANDARDS_FILE "standards.txt"

/*
 * Those of a model file, or the built-in ones if it has none or `path` is NULL. `is_own`, unless
 * NULL, is set if the file had them.
 */
bool standards_load(const char *path, struct standards *standards, bool *is_own, struct error *err);

/* Those that a result folder was analysed with. */
bool standards_of_folder(const char *folder, struct standards *standards, struct error *err);

void standards_write(const struct standards *standards, struct buffer *out);

#endif
