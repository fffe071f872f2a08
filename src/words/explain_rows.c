#include "words/explain_rows.h"

#include <string.h>

#include "game/match.h"
#include "rating/threat.h"
#include "words/print.h"
#include "words/row_words.h"

/* Lists of these end in one without a cell, whose words stand for every other cell. */
struct saying {
	const char *cell, *words;
};

static const struct saying SET_PIECES[] = {
	{ "kick_off", "A kick-off" },
	{ "kick_in", "A kick-in" },
	{ "corner", "A corner" },
	{ "goal_kick", "A goal kick" },
	{ "free_kick", "A free kick" },
	{ "indirect_free_kick", "An indirect free kick" },
	{ "keeper_ball", "A keeper's free kick" },
	{ NULL, "A set piece" },
};

static const struct saying SET_PIECE_ENDS[] = {
	{ "goal", "It led to a goal" },
	{ "shot", "It led to a shot" },
	{ "kept", "His side kept the ball" },
	{ "lost", "His side lost the ball" },
	{ NULL, "The log does not show what came of it" },
};

static const struct saying OFFENCES[] = {
	{ "back_pass", "caught a back pass" },
	{ "catch_fault", "caught the ball where he may not" },
	{ "free_kick_fault", "played the ball again after his own restart" },
	{ "illegal_defense", "was one of too many defenders in front of the goal" },
	{ NULL, "committed a foul" },
};

static const struct saying ONETWO_ENDS[] = {
	{ "give_lost", "he ran, but the give was lost" },
	{ "return_lost", "he ran, but the return was lost" },
	{ "return_not_played", "he ran, but no return came" },
	{ "offside", "he ran, but offside was called" },
	{ NULL, "he got the ball back" },
};

static const struct saying SIGHTS[] = {
	{ "1", "He had seen it." },
	{ "0", "No view of the last three cycles had shown it to him." },
	{ NULL, "The log does not show where he looked." },
};

static const char *say(
	const struct saying *sayings, const struct rows *rows, int row, const char *column)
{
	while (sayings->cell && !rows_is(rows, row, column, sayings->cell))
		sayings++;
	return sayings->words;
}

/* Counts what has been told, and keeps the first. */
struct telling {
	int count;
	struct stoppage *first;
};

/* `kind` goes before the team's name. */
static void begin(const char *kind, const char *joint, const struct rows *rows, int row,
	struct telling *telling)
{
	const char *team = rows_text(rows, row, "team");
	struct stoppage stoppage = { .frame = rows_int(rows, row, "frame"),
		.cycle = rows_int(rows, row, "cycle"),
		.side = rows_side(rows, row),
		.unum = rows_int(rows, row, "unum"),
		.rival =
			rows_has_column(rows, "other_unum") ? rows_int(rows, row, "other_unum") : 0,
		.from = rows_point(rows, row, "x", "y"),
		.to = rows_point(rows, row, "end_x", "end_y") };

	snprintf(stoppage.title, sizeof stoppage.title, "%s %s %s (%s)", kind, joint,
		*team ? team : "the team", side_name(stoppage.side));
	if (telling->count++)
		putchar('\n');
	else
		*telling->first = stoppage;
	print_line("%s", stoppage.title);
}

static void tell_delivery(const struct rows *pieces, int row)
{
	const char *played = rows_text(pieces, row, "played");
	struct words kick = choice_words(played, rows_int(pieces, row, "receiver"));
	double length = rows_number(pieces, row, "length");
	struct vec end = rows_point(pieces, row, "end_x", "end_y");

	if (!*played || isnan(length) || isnan(end.x))
		return;
	struct words reach = { "" };

	if (strcmp(played, "pass") == 0)
		snprintf(reach.text, sizeof reach.text, " over %.0f m", length);
	else if (rows_is(pieces, row, "delivery", "long"))
		snprintf(reach.text, sizeof reach.text, " with the pace to roll %.0f m", length);
	print_line("  It was played %s, as a %s%s. The ball got to %s.",
		rows_text(pieces, row, "delivery"), kick.text, reach.text, phrase_point(end).text);
}

static void tell_set_piece(const struct rows *pieces, int row, struct telling *telling)
{
	const char *end = say(SET_PIECE_ENDS, pieces, row, "outcome");
	int wait = rows_int(pieces, row, "wait");
	double cost = rows_number(pieces, row, "cost");

	begin(say(SET_PIECES, pieces, row, "kind"), "for", pieces, row, telling);
	print_line("  No. %d took it in cycle %d from %s, after a wait of %d cycle%s.",
		rows_int(pieces, row, "unum"), rows_int(pieces, row, "cycle"),
		phrase_point(rows_point(pieces, row, "x", "y")).text, wait, plural(wait));
	tell_delivery(pieces, row);
	if (isnan(cost))
		print_line("  %s.", end);
	else
		print_line("  %s, which cost %.3f goals.", end, cost);
}

static void tell_goal(const struct rows *events, int row, struct telling *telling)
{
	int cycle = rows_int(events, row, "cycle"), unum = rows_int(events, row, "unum");
	int assist = rows_int(events, row, "assist"), culprit = rows_int(events, row, "other_unum");

	begin("A goal", "for", events, row, telling);
	if (unum && assist)
		print_line("  No. %d scored in cycle %d, after a pass from No. %d.", unum, cycle,
			assist);
	else if (unum)
		print_line("  No. %d scored in cycle %d.", unum, cycle);
	else if (culprit)
		print_line("  Their No. %d scored an own goal in cycle %d.", culprit, cycle);
	else
		print_line("  The log does not show who scored in cycle %d.", cycle);
}

/* A card in that frame, and the next restart if it is the other side's. */
static void tell_penalties(const struct explain_tables *tables, int offence)
{
	const struct rows *events = &tables->events, *pieces = &tables->set_pieces;
	int frame = rows_int(events, offence, "frame"), next = 0;

	for (int row = 0; row < events->count; row++)
		if (rows_int(events, row, "frame") == frame &&
			rows_is(events, row, "event", "card"))
			print_line("  No. %d got a %s card.", rows_int(events, row, "unum"),
				rows_text(events, row, "outcome"));
	while (next < pieces->count && rows_int(pieces, next, "frame") <= frame)
		next++;
	if (next < pieces->count && rows_side(pieces, next) != rows_side(events, offence))
		print_line("  %s followed, which their No. %d took in cycle %d.",
			say(SET_PIECES, pieces, next, "kind"), rows_int(pieces, next, "unum"),
			rows_int(pieces, next, "cycle"));
}

static void tell_offence(const struct explain_tables *tables, int row, struct telling *telling)
{
	const struct rows *events = &tables->events;
	bool is_foul = rows_is(events, row, "event", "foul");
	int victim = rows_int(events, row, "other_unum");
	struct words deed;

	if (victim)
		snprintf(deed.text, sizeof deed.text, "fouled their No. %d with a tackle", victim);
	else
		snprintf(deed.text, sizeof deed.text, "%s",
			is_foul ? say(OFFENCES, events, row, "offence") : "was offside");
	begin(is_foul ? "A foul" : "An offside", is_foul ? "by" : "against", events, row, telling);
	print_line("  In cycle %d, No. %d %s. The ball was at %s.", rows_int(events, row, "cycle"),
		rows_int(events, row, "unum"), deed.text,
		phrase_point(rows_point(events, row, "x", "y")).text);
	tell_penalties(tables, row);
}

/* Whether the time is the row's, or at most so long before it. */
static bool is_then(const struct rows *rows, int row, struct explain_time time, int lead)
{
	int ahead = rows_int(rows, row, time.column) - time.value;

	return ahead >= 0 && ahead <= lead;
}

bool explain_rows_stoppage(
	const struct explain_tables *tables, struct explain_time time, struct stoppage *first)
{
	const struct rows *events = &tables->events, *pieces = &tables->set_pieces;
	struct telling telling = { .first = first };

	for (int row = 0; row < events->count; row++) {
		if (!is_then(events, row, time, 0))
			continue;
		if (rows_is(events, row, "event", "goal"))
			tell_goal(events, row, &telling);
		if (rows_is(events, row, "event", "foul") ||
			rows_is(events, row, "event", "offside"))
			tell_offence(tables, row, &telling);
	}
	for (int row = 0; row < pieces->count; row++)
		if (is_then(pieces, row, time, rows_int(pieces, row, "wait")))
			tell_set_piece(pieces, row, &telling);
	return telling.count;
}

/* `which` is did or best, with which the choice's columns begin. */
static void tell_choice(const char *lead, struct words name, const struct rows *decisions, int row,
	const char *which)
{
	enum { X, Y, CHANCE, VALUE, FIGURES };
	static const char *const ENDINGS[FIGURES] = { "x", "y", "p", "value" };
	double figures[FIGURES];
	struct words column;

	for (int i = 0; i < FIGURES; i++) {
		snprintf(column.text, sizeof column.text, "%s_%s", which, ENDINGS[i]);
		figures[i] = rows_number(decisions, row, column.text);
	}
	print_line("  %s a %s, ending at %s: %s %s of the time, worth %.3f goals.", lead, name.text,
		phrase_point((struct vec){ figures[X], figures[Y] }).text,
		rows_is(decisions, row, which, "shot") ? "scores" : "comes off",
		phrase_chance(figures[CHANCE]).text, figures[VALUE]);
}

void explain_rows_kick(const struct rows *decisions, int row, const char *if_faultless)
{
	struct wording names = wording_of_decision(decisions, row);

	print_line("His kick in cycle %d. His side had a %.1f%% chance of a goal within %d cycles.",
		rows_int(decisions, row, "cycle"), 100 * rows_number(decisions, row, "threat"),
		THREAT_FRAMES);
	tell_choice("He chose", names.did, decisions, row, "did");
	if (rows_is(decisions, row, "fault", "strike")) {
		tell_choice("The idea was right, but needed", names.better, decisions, row, "best");
	} else if (rows_is(decisions, row, "fault", "choice") ||
		wording_has_fault(decisions, row)) {
		tell_choice("Better was", names.better, decisions, row, "best");
		print_line("  %s", say(SIGHTS, decisions, row, "seen"));
	} else {
		print_line("  %s", if_faultless);
	}
	print_line("  How it ended, which counts for nothing here: %s.",
		rows_text(decisions, row, "outcome"));
}

void explain_rows_onetwo(const struct rows *onetwos, int row)
{
	int cycle = rows_int(onetwos, row, "cycle"), wall = rows_int(onetwos, row, "wall");
	int steps = rows_int(onetwos, row, "end_frame") - rows_int(onetwos, row, "frame");

	if (rows_is(onetwos, row, "status", "missed"))
		print_line("Verdict: missed. In cycle %d a one-two with No. %d was worth %.3f "
			   "goals more than his choice. %s",
			cycle, wall, rows_number(onetwos, row, "unused"),
			say(SIGHTS, onetwos, row, "wall_in_view"));
	else
		print_line("Verdict: %s. His give to %d shows in cycle %d; %s, %d cycle%s later.",
			rows_text(onetwos, row, "status"), wall, cycle,
			say(ONETWO_ENDS, onetwos, row, "reason"), steps, plural(steps));
}

/*
 * The row at that time, or else `lag` from it: a kick shows one frame after it is judged. It is
 * that player's, or for NOBODY sets him.
 */
static int find_his(
	const struct rows *rows, const char *unum, struct explain_time time, int lag, int *player)
{
	for (int offset = 0; abs(offset) <= 1; offset += lag)
		for (int row = 0; row < rows->count; row++) {
			int own = rows_int(rows, row, unum);

			if (rows_int(rows, row, time.column) != time.value + offset || own < 1 ||
				own > TEAM_PLAYERS)
				continue;
			own = player_index(rows_side(rows, row), own);
			if (*player == NOBODY || *player == own) {
				*player = own;
				return row;
			}
		}
	return -1;
}

void explain_rows_alone(const struct explain_tables *tables, struct explain_time time, int player)
{
	struct stoppage stoppage;

	if (explain_rows_stoppage(tables, time, &stoppage))
		return;
	int kick = find_his(&tables->decisions, "unum", time, -1, &player);

	if (kick >= 0)
		time.value = rows_int(&tables->decisions, kick, time.column);
	int onetwo = find_his(&tables->onetwos, "passer", time, 1, &player);

	if (kick < 0 && onetwo < 0) {
		print_line("The tables have no judged kick, set piece or foul in that %s.",
			time.column);
		return;
	}
	print_line("Player: %s %d (%s).",
		kick >= 0 ? rows_text(&tables->decisions, kick, "team")
			  : rows_text(&tables->onetwos, onetwo, "team"),
		player_unum(player), side_name(player_side(player)));
	putchar('\n');
	if (kick >= 0) {
		explain_rows_kick(&tables->decisions, kick, "Nothing is held against it.");
		putchar('\n');
	}
	print_line("The one-two");
	if (onetwo >= 0)
		explain_rows_onetwo(&tables->onetwos, onetwo);
	else
		print_line("Verdict: he neither played nor missed one with this kick.");
}
