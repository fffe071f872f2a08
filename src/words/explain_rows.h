/* What `onetwo explain` says from a match's rows, and so can say without its log. */
#ifndef ONETWO_WORDS_EXPLAIN_ROWS_H
#define ONETWO_WORDS_EXPLAIN_ROWS_H

#include "store/rows.h"

struct explain_tables {
	struct rows events, set_pieces, decisions, onetwos;
};

/* A moment, as the tables date it. */
struct explain_time {
	const char *column; /* "frame" or "cycle" */
	int value;
};

/* A set piece, or a call of the referee. */
struct stoppage {
	char title[160];  /* "A corner for CYRUS" */
	int frame, cycle; /* that show the kick or the call */
	enum side side;
	int unum, rival;     /* who took or caused it, and whom he fouled; or 0 */
	struct vec from, to; /* of the ball; `to` is NAN for a foul or an offside */
};

/* Say which goal, foul, offside or set piece holds up play then. False if none does. */
bool explain_rows_stoppage(
	const struct explain_tables *tables, struct explain_time time, struct stoppage *first);

/* A row of decisions.csv. That table does not say why a kick has no fault, so the caller does. */
void explain_rows_kick(const struct rows *decisions, int row, const char *if_faultless);

/* The verdict on a row of onetwos.csv. */
void explain_rows_onetwo(const struct rows *onetwos, int row);

/* All that the tables hold of the moment. `player` may be NOBODY, for anyone. */
void explain_rows_alone(const struct explain_tables *tables, struct explain_time time, int player);

#endif
