#include "evidence/strata.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "game/server_settings.h"

/* What makes games alike. */
struct likeness {
	struct run_game *game;
	const char *moment, *opponent;
	int side, settings;
};

/* One set of server settings. */
struct rule_set {
	char *text;
	bool is_in[GROUPS];
};

struct rule_sets {
	ARRAY(struct rule_set) list;
};

bool strata_is_tested(const struct runs *runs, struct span name)
{
	for (const char *const *tested = runs->testing; tested && *tested; tested++) {
		/* As in server::half_time=10, which the user may have given to `play`. */
		const char *own = strrchr(*tested, ':') ? strrchr(*tested, ':') + 1 : *tested;

		if (strcspn(own, "=") == name.size && strncasecmp(own, name.text, name.size) == 0)
			return true;
	}
	return false;
}

static char *untested_settings(const struct runs *runs, const struct run_game *game)
{
	const char *cell = rows_text(&runs->imports[game->group].matches, game->row, "settings");
	struct buffer kept = { 0 };

	for (const char *word = cell; *word; word += strspn(word, " ")) {
		size_t length = strcspn(word, " ");

		if (!strata_is_tested(runs, (struct span){ word, strcspn(word, "= ") }))
			buffer_printf(&kept, "%s%.*s", kept.size ? " " : "", (int)length, word);
		word += length;
	}
	return kept.text ? kept.text : memory_format("%s", *cell ? "default" : "");
}

/* Settings that are not known pass for the first that they do not contradict. */
static int rule_set_of(const struct runs *runs, const struct run_game *game, struct rule_sets *sets)
{
	char *text = untested_settings(runs, game);
	struct buffer unused = { 0 };
	int set = 0;

	while (set < sets->list.count &&
		server_settings_differ(sets->list.items[set].text, text, &unused))
		set++;
	if (set == sets->list.count)
		ARRAY_PUSH(&sets->list, (struct rule_set){ 0 });
	struct rule_set *own = &sets->list.items[set];

	if (own->text && *own->text) {
		free(text);
	} else {
		free(own->text);
		own->text = text;
	}
	own->is_in[game->group] = true;
	free(unused.text);
	return set;
}

static bool check_settings(const struct runs *runs, const struct rule_sets *sets, struct error *err)
{
	const char *texts[GROUPS] = { NULL };
	struct buffer differences = { 0 };

	ARRAY_EACH (set, &sets->list) {
		if (set->is_in[GROUP_A] && set->is_in[GROUP_B])
			return true;
		texts[set->is_in[GROUP_B]] = set->text;
	}
	if (!texts[GROUP_A] || !texts[GROUP_B])
		return true;
	server_settings_differ(texts[GROUP_A], texts[GROUP_B], &differences);
	error_set(err,
		"%s and %s were played under different server settings: %s. If that is what you "
		"are testing, give --testing with the name of each setting",
		runs->folders[GROUP_A], runs->folders[GROUP_B], differences.text);
	free(differences.text);
	return false;
}

static int compare_likeness(const void *first, const void *second)
{
	const struct likeness *a = first, *b = second;
	int order = strcmp(a->moment, b->moment);

	order = order ? order : strcmp(a->opponent, b->opponent);
	order = order ? order : a->side - b->side;
	return order ? order : a->settings - b->settings;
}

static char *why_unmatched(const struct runs *runs, const struct likeness *like, int rule_sets)
{
	static const char *const ENDS[] = { "", " from the left", " from the right" };

	if (runs->kind == RUNS_OF_DRILLS)
		return memory_format("the other drill lacks this moment against %s%s",
			runs_opponent(runs, like->game), ENDS[like->side + 1]);
	return memory_format("no game%s%s%s%s counts in the other run",
		*like->opponent ? " against " : "", like->opponent, ENDS[like->side + 1],
		rule_sets > 1 ? " under these settings" : "");
}

static void settle_stratum(
	struct runs *runs, const struct likeness *first, const struct likeness *end, int rule_sets)
{
	bool is_in[GROUPS] = { false };

	runs->strata++;
	for (const struct likeness *like = first; like < end; like++)
		is_in[like->game->group] = true;
	for (const struct likeness *like = first; like < end; like++) {
		struct run_game *game = like->game;

		game->stratum = runs->strata - 1;
		if (is_in[GROUP_A] && is_in[GROUP_B]) {
			runs->compared[game->group]++;
			continue;
		}
		game->reason = why_unmatched(runs, like, rule_sets);
		/* A drill that lacks one of A's moments may have broken off at it. */
		if (game->group == GROUP_B || runs->kind == RUNS_OF_DRILLS)
			game->hiding = HIDES_ANYTHING;
	}
}

/* Someone who pools opponents wants a comparison, so ends are pooled too if A lacks one of B's. */
static bool pools_ends(const struct runs *runs)
{
	unsigned ends[GROUPS] = { 0 };

	ARRAY_EACH (game, &runs->games)
		if (!game->reason)
			ends[game->group] |= 1U << game->side;
	return runs->pools && runs->kind != RUNS_OF_DRILLS && (ends[GROUP_B] & ~ends[GROUP_A]);
}

bool strata_assign(struct runs *runs, struct error *err)
{
	struct likeness *likes = MEMORY_NEW(struct likeness, runs->games.count + 1);
	struct rule_sets sets = { 0 };
	bool has_one_end = pools_ends(runs);
	int count = 0;

	ARRAY_EACH (game, &runs->games)
		if (!game->reason)
			likes[count++] = (struct likeness){ game,
				runs->kind == RUNS_OF_DRILLS ? runs_game(runs, game)->match : "",
				runs->pools ? "" : runs_opponent(runs, game),
				has_one_end ? SIDE_NONE : game->side,
				rule_set_of(runs, game, &sets) };
	qsort(likes, (size_t)count, sizeof *likes, compare_likeness);
	runs->strata = 1;
	runs->compared[GROUP_A] = runs->compared[GROUP_B] = 0;
	for (int first = 0, end = 0; first < count; first = end) {
		while (end < count && compare_likeness(&likes[first], &likes[end]) == 0)
			end++;
		settle_stratum(runs, &likes[first], &likes[end], sets.list.count);
	}
	runs->are_unlike = !check_settings(runs, &sets, err);

	ARRAY_EACH (set, &sets.list)
		free(set->text);
	free(sets.list.items);
	free(likes);
	return !runs->are_unlike;
}
