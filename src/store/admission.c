#include "store/admission.h"

#include <stdio.h>
#include <string.h>

struct side_column {
	char text[32];
};

static struct side_column column_of(enum side side, const char *name)
{
	struct side_column column;

	snprintf(column.text, sizeof column.text, "%s_%s", side == SIDE_LEFT ? "left" : "right",
		name);
	return column;
}

const char *admission_text(const struct import *import, int match, enum side side, const char *name)
{
	return rows_text(&import->matches, match, column_of(side, name).text);
}

double admission_number(const struct import *import, int match, enum side side, const char *name)
{
	return rows_number(&import->matches, match, column_of(side, name).text);
}

static bool has_broken_down(const struct import *import, int match, enum side side)
{
	return !*admission_text(import, match, side, "team") ||
		admission_number(import, match, side, "players") < TEAM_PLAYERS ||
		admission_number(import, match, side, "disconnected") > 0 ||
		admission_number(import, match, side, "frozen") > 0;
}

static struct admission refusal(const struct import *import, int match, const struct rows *episodes)
{
	const char *left = admission_text(import, match, SIDE_LEFT, "team");
	const char *right = admission_text(import, match, SIDE_RIGHT, "team");
	const char *objection = import_objection(import, match);

	if (rows_is(&import->matches, match, "status", "failed") ||
		import_is_no_game(import, match))
		return (struct admission){ USE_NONE, .reason = objection };
	if (!*left || !*right)
		return (struct admission){ USE_NONE, .reason = "a team never connected" };
	if (strcmp(left, right) == 0)
		return (struct admission){ USE_NONE, .reason = "both teams have one name" };
	if (rows_is(episodes, 0, "kind", "drill"))
		return (struct admission){ USE_DRILL, .reason = "a drill" };
	if (episodes->count)
		return (struct admission){ USE_NONE, .reason = "training" };
	return (struct admission){ objection ? USE_PLAY : USE_WHOLE, .reason = objection };
}

struct admission admission_of(const struct import *import, int match, const struct rows *episodes)
{
	struct admission admission = refusal(import, match, episodes);
	bool has_failed = rows_is(&import->matches, match, "status", "failed");

	if (import_is_no_game(import, match) || (episodes->count && admission.use != USE_DRILL))
		return admission;
	admission.is_cut = has_failed || rows_is(&import->matches, match, "status", "partial") ||
		(admission.use != USE_DRILL &&
			rows_number(&import->matches, match, "finished") == 0);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		admission.has_broken_down[side] =
			!has_failed && has_broken_down(import, match, side);
	return admission;
}
