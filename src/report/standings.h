/* What each team did over a batch. */
#ifndef ONETWO_REPORT_STANDINGS_H
#define ONETWO_REPORT_STANDINGS_H

#include "report/page/page.h"

/*
 * A row for each team, those with the most games first. It has the team's `name`, its whole `games`
 * and those `left_out`, and means that are named as in teams.csv.
 */
extern const char STANDINGS[];

/* One row, which counts the logs that are left out. */
extern const char STANDINGS_LEFT_OUT[];

/* Append a sentence or two on that row; nothing if every log counts. */
void standings_tell_left_out(const struct rows *left_out, struct buffer *out);

void standings_write(struct page *page, const struct rows *standings);

#endif
