/* The model file. */
#ifndef ONETWO_MODEL_FITTED_H
#define ONETWO_MODEL_FITTED_H

#include "base/array.h"
#include "base/buffer.h"
#include "base/error.h"
#include "model/weights.h"

#define FITTED_MAGIC "onetwo-model"
enum { FITTED_FORMAT = 4, FITTED_LARGEST_FILE = 1 << 22 };

/* Every weight 0. */
void fitted_clear(struct fitted *fitted);

/*
 * The model in `text`, which came from `path`; the built-in one if `path` is NULL. A part that
 * the file lacks is the built-in one. `fold` may be NULL. Allocates nothing, and needs the C
 * locale.
 */
bool fitted_parse(const char *path, const char *text, fitted_fold *fold, struct fitted *fitted,
	struct error *err);

/* The checksum that result folders record. */
uint32_t fitted_fold_crc(uint32_t checksum, const char *word, int length);

/* That checksum as it is written. */
struct fitted_id {
	char text[sizeof "ffffffff"];
};

struct fitted_id fitted_id(const struct fitted *fitted);

/* Load a file that `onetwo fit` wrote, or the built-in model if `path` is NULL. */
bool fitted_load(const char *path, struct fitted *fitted, struct error *err);

/* The file's text. */
void fitted_write(const struct fitted *fitted, struct buffer *out);

#endif
