#include "verdicts/wording.h"

#include <ctype.h>
#include <string.h>

#include "game/players.h"
#include "game/zone.h"
#include "words/phrases.h"
#include "words/print.h"

enum { MOST_REASONS = 4 };

void wording_percent(double share, struct buffer *out)
{
	buffer_printf(out, "%.*f%%", share > 0 && share < 0.0995, 100 * share);
}

void wording_count(int part, int whole, const char *things, struct buffer *out)
{
	buffer_printf(out, "%d of %d%s%s", part, whole, *things ? " " : "", things);
	if (!whole)
		return;
	buffer_puts(out, " (");
	wording_percent((double)part / whole, out);
	buffer_puts(out, ")");
}

int wording_leaders(const double *amounts, int leaders[WORDING_MOST_PLAYERS])
{
	double sum = 0, named = 0;
	unsigned taken = 0;
	int count = 0;

	for (int unum = 1; unum <= TEAM_PLAYERS; unum++)
		sum += amounts[unum];
	for (; count < WORDING_MOST_PLAYERS && 3 * named < 2 * sum; count++) {
		int best = 0;

		for (int unum = 1; unum <= TEAM_PLAYERS; unum++)
			if (!(taken >> unum & 1) && (!best || amounts[unum] > amounts[best]))
				best = unum;
		taken |= 1U << best;
		named += amounts[best];
		leaders[count] = best;
	}
	return count;
}

void wording_most_often(const double *counts, struct buffer *out)
{
	int leaders[WORDING_MOST_PLAYERS];
	int count = wording_leaders(counts, leaders);

	for (int i = 0; i < count; i++)
		buffer_printf(out, "%sNo. %d (%.0f)%s",
			i ? wording_joint(i, count) : " Most often it was ", leaders[i],
			counts[leaders[i]], i == count - 1 ? "." : "");
}

/* Empty unless they are all who play in one position, or in one line. */
static const char *group_of(const struct positions *positions, uint32_t players)
{
	const uint32_t *in = positions->players;

	for (int position = POSITION_KEEPER; position < POSITIONS; position++)
		if (players == in[position])
			return position_words(position, __builtin_popcount(players));
	if (players == positions_line(positions, LINE_BACKS))
		return "the backs";
	return players == positions_line(positions, LINE_FORWARDS) ? "the forwards" : "";
}

void wording_players(const struct positions *positions, uint32_t players, struct buffer *out)
{
	const char *group = group_of(positions, players);
	const char *number = players_sole(players) == NOBODY ? "Nos." : "No.";

	if (players == WHOLE_TEAM)
		buffer_puts(out, "the team");
	else if (*group)
		buffer_printf(out, "%s (%s %s)", group, number, phrase_unums(players).text);
	else
		buffer_printf(out, "%s %s", number, phrase_unums(players).text);
}

void wording_value(const struct measure *measure, double value, bool has_unit, struct buffer *out)
{
	bool is_percent = measure->form == FORM_RATIO || measure->form == FORM_SHARE;
	double scale = is_percent ? 100 : 1;

	buffer_number(
		out, scale * value, (int)clamp(-floor(log10(scale * measure->least / 2.5)), 0, 3));
	buffer_puts(out, is_percent ? "%" : has_unit && measure->unit ? measure->unit : "");
}

void wording_range(const struct measure *measure, double low, double high, struct buffer *out)
{
	struct buffer ends[2] = { 0 };

	wording_value(measure, low, false, &ends[0]);
	wording_value(measure, high, false, &ends[1]);
	if (strcmp(ends[0].text, ends[1].text) != 0)
		buffer_printf(out, "%s to ", ends[0].text);
	wording_value(measure, high, true, out);
	free(ends[0].text);
	free(ends[1].text);
}

static void tell_share(struct case_figure figure, struct buffer *out)
{
	int yes = (int)lround((double)figure.value * figure.cases);

	wording_count(yes, figure.cases, "", out);
	buffer_puts(out, " in this game");
	if (yes > 0 && yes < figure.cases)
		buffer_printf(
			out, ". This is %s", figure.is_yes ? "such a case" : "one of the others");
}

void wording_case(enum measure_id measure, int unum, struct case_figure figure, struct buffer *out)
{
	buffer_printf(out, "No. %d, %s: ", unum, measures[measure].what);
	if (measures[measure].form == FORM_SHARE) {
		tell_share(figure, out);
		return;
	}
	wording_value(&measures[measure], figure.value, true, out);
	buffer_puts(out,
		measures[measure].form == FORM_PLACE ? ", allowing for where the ball is"
						     : " here");
}

const char *wording_lapse(enum defence_lapse lapse)
{
	static const char *const WORDS[LAPSES] = {
		[LAPSE_MISSED_TACKLE] = "missed a tackle",
		[LAPSE_LEFT_FREE] = "was nearest to the receiver but left him over 4 m of room",
		[LAPSE_STOOD_OFF] = "was nearest to the ball but stood over 4 m off it",
		[LAPSE_BEATEN] = "was within 4 m of his man but let him get away",
	};

	_Static_assert(LAPSE_GAP == 4, "the words say so");
	return WORDS[lapse];
}

const char *wording_zone(int zone)
{
	static const char *const WORDS[ZONES] = { "on the left of our third",
		"in the centre of our third", "on the right of our third", "in left midfield",
		"in central midfield", "in right midfield", "on the left of their third",
		"in the centre of their third", "on the right of their third" };

	return WORDS[zone];
}

void wording_capitalise(char *text)
{
	*text = (char)toupper((unsigned char)*text);
}

const char *wording_joint(int index, int count)
{
	return index == 0 ? "" : index == count - 1 ? " and " : ", ";
}

void wording_title(const struct scope *scope, struct buffer *out)
{
	buffer_puts(out, scope_team_name(scope, scope->team));
	if (scope->opponent != NO_TEAM)
		buffer_printf(out, " against %s", scope_team_name(scope, scope->opponent));
}

void wording_record(const struct scope *scope, struct buffer *out)
{
	if (!scope->whole) {
		buffer_puts(out, scope->games.count ? "No game is whole." : "No game counts.");
		return;
	}
	buffer_printf(out, "%d game%s: %d won, %d drawn, %d lost; goals %d-%d.", scope->whole,
		plural(scope->whole), scope->wins, scope->draws, scope->losses, scope->score[US],
		scope->score[THEM]);
}

static void tell_absences(const struct scope *scope, struct buffer *out)
{
	int told = 0;

	buffer_printf(out, "%s%d game%s left out:", out->size ? " " : "", scope->left_out,
		plural(scope->left_out));
	for (int i = 0; i < scope->absences.count && i < MOST_REASONS; i++) {
		const struct scope_absence *absence = &scope->absences.items[i];

		buffer_printf(out, "%s %s (%d)", i ? ";" : "", absence->reason, absence->games);
		told += absence->games;
	}
	if (told < scope->left_out)
		buffer_printf(out, "; other reasons (%d)", scope->left_out - told);
	buffer_puts(out, ".");
}

void wording_left_out(const struct scope *scope, struct buffer *out)
{
	int partial = scope->games.count - scope->whole;

	if (partial)
		buffer_printf(out,
			"%d game%s stopped early or lacked players. Such play counts in rates and "
			"behaviour, but not in figures for a whole game.",
			partial, plural(partial));
	if (scope->older)
		buffer_printf(out,
			"%sStamina and the players' behaviour are lacking in %d game%s of an older "
			"release; analyse the logs again.",
			out->size ? " " : "", scope->older, plural(scope->older));
	if (scope->left_out)
		tell_absences(scope, out);
}
