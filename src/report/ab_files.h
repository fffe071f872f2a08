/* What `onetwo ab` writes: two tables, the forest plot and the page. */
#ifndef ONETWO_REPORT_AB_FILES_H
#define ONETWO_REPORT_AB_FILES_H

#include "compare/ab.h"

/* Each appends a file's text. */
void ab_files_metrics(const struct ab *ab, struct buffer *out);
void ab_files_left_out(const struct ab *ab, struct buffer *out);
/* `forest` is the plot's address from the page, or NULL without one. */
void ab_files_page(const struct ab *ab, const char *forest, struct buffer *out);

bool ab_files_forest(const struct ab *ab, const char *path, struct error *err);

#endif
