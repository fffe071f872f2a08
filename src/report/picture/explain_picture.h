/* The picture of `onetwo explain`. */
#ifndef ONETWO_REPORT_PICTURE_EXPLAIN_PICTURE_H
#define ONETWO_REPORT_PICTURE_EXPLAIN_PICTURE_H

#include "choices/explanation.h"
#include "words/explain_rows.h"

/* The path's ending, .svg or .png, picks the format. */
bool explain_draw(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const char *path, struct error *err);

/* The frame before the kick or the call. */
bool explain_draw_stoppage(const struct match *match, const struct stoppage *stoppage,
	const char *path, struct error *err);

#endif
