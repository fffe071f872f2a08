/* Pieces of text that changes, findings and habits share. Each appends to `out`. */
#ifndef ONETWO_VERDICTS_WORDING_H
#define ONETWO_VERDICTS_WORDING_H

#include "base/buffer.h"
#include "evidence/scope.h"

/* "36%", with a decimal below 10. */
void wording_percent(double share, struct buffer *out);

/* "9 of 10 THINGS (90%)"; `things` may be empty. */
void wording_count(int part, int whole, const char *things, struct buffer *out);

/*
 * The few players with the largest amounts, in that order, until they have two thirds of the sum.
 * Returns how many. `amounts` goes by shirt number.
 */
enum { WORDING_MOST_PLAYERS = 4 };
int wording_leaders(const double *amounts, int leaders[WORDING_MOST_PLAYERS]);

/* " Most often it was No. 6 (9) and No. 5 (8)." Nothing if all counts are 0. */
void wording_most_often(const double *counts, struct buffer *out);

/* "the team", "the keeper", "the full backs (Nos. 4 and 5)", "No. 4" or "Nos. 2, 3 and 5". */
void wording_players(const struct positions *positions, uint32_t players, struct buffer *out);

/* "62%" or "4.1 m", with one digit of the least size that is worth telling. */
void wording_value(const struct measure *measure, double value, bool has_unit, struct buffer *out);

/* "96% to 99%", or one value if both read the same. */
void wording_range(const struct measure *measure, double low, double high, struct buffer *out);

/* "ran slower", for a difference of that sign. */
static inline const char *wording_deed(const struct measure *measure, double difference)
{
	return difference < 0 ? measure->less : measure->more;
}

/* What a player's case to watch shows, with its figure. */
void wording_case(enum measure_id measure, int unum, struct case_figure figure, struct buffer *out);

/* "missed a tackle", of a defender. */
const char *wording_lapse(enum defence_lapse lapse);

/* "in central midfield", for a zone of game/zone.h. */
const char *wording_zone(int zone);

void wording_capitalise(char *text);

/* What comes before this item of a list: "", ", " or " and ". */
const char *wording_joint(int index, int count);

/* The team, and the opponent that it is narrowed to. */
void wording_title(const struct scope *scope, struct buffer *out);

/* "14 games: 4 won, 2 drawn, 8 lost; goals 73-46." */
void wording_record(const struct scope *scope, struct buffer *out);

/* Which games count only in part or not at all, and why; nothing if all are whole. */
void wording_left_out(const struct scope *scope, struct buffer *out);

#endif
