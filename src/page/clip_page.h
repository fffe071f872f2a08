/* A few frames of a match in the viewer, as a page that needs no other file. */
#ifndef ONETWO_PAGE_CLIP_PAGE_H
#define ONETWO_PAGE_CLIP_PAGE_H

#include "base/buffer.h"
#include "base/error.h"
#include "table/analysis.h"

bool clip_page_write(const struct analysis *analysis, int first, int last, struct buffer *out,
	struct error *err);

#endif
