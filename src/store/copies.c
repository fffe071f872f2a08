#include "store/copies.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/digest.h"
#include "base/memory.h"
#include "store/run.h"

/* Damage changes the kicks around it, and releases differ on a few. Other games share none. */
static const double LEAST_SHARED_KICKS = 0.8;

struct settlement {
	copy_reader *read;
	void *context;
	struct error *err;
	bool fine;
};

/* The name under which rcssserver writes a game until it is over. */
static const char RUNNING_GAME[] = "incomplete";

void copy_describe(const struct rows *matches, int row, struct copy *copy)
{
	copy->name = memory_format("%s", rows_text(matches, row, "match"));
	copy->message = memory_format("%s", rows_text(matches, row, "message"));
	copy->identity = identity_read(matches, row);
	copy->last_cycle = rows_int(matches, row, "last_cycle");
	copy->second_kick = INT_MAX;
	copy->has_failed = rows_is(matches, row, "status", "failed");
	copy->is_provisional = strcmp(basename(copy->name), RUNNING_GAME) == 0 &&
		!rows_int(matches, row, "finished");
	digest_word((uint64_t)copy->identity.frames, &copy->outline);
	digest_word((uint64_t)rows_int(matches, row, "left_goals"), &copy->outline);
	digest_word((uint64_t)rows_int(matches, row, "right_goals"), &copy->outline);
}

void copy_free(struct copy *copy)
{
	free(copy->name);
	free(copy->message);
	free(copy->origin);
	free(copy->place);
	free(copy->kicks.items);
	free(copy);
}

bool copy_is_from_other_release(const struct copy *copy, const char *version)
{
	const struct package *package = copy->run ? &copy->run->import.package : NULL;

	return package && !copy->has_failed &&
		(strcmp(package->maker.version, version) != 0 ||
			(package->earlier_count && !copy->identity.is_complete));
}

static void read_kicks(struct settlement *settlement, struct copy *copy)
{
	static const char *const COLUMNS[] = { "cycle", "unum", "x", "y" };
	struct rows rows = { 0 };

	if (!copy->has_kicks && settlement->fine)
		settlement->fine = settlement->read(
			settlement->context, copy, "flights", &rows, settlement->err);
	for (int row = 0; row < rows.count; row++) {
		uint64_t kick = 0;

		for (int i = 0; i < COUNT_OF(COLUMNS); i++)
			digest_word((uint64_t)llround(100 * rows_number(&rows, row, COLUMNS[i])),
				&kick);
		ARRAY_PUSH(&copy->kicks, kick);
	}
	if (rows.count > 1)
		copy->second_kick = rows_int(&rows, 1, "cycle");
	if (rows.count)
		qsort(copy->kicks.items, (size_t)rows.count, sizeof(uint64_t), digest_compare);
	copy->has_kicks = true;
	rows_free(&rows);
}

/* Whether the kicks of the one with fewer are also the other's; `if_none` if it has none. */
static bool share_kicks(struct settlement *settlement, struct copy *a, struct copy *b, bool if_none)
{
	int shared = 0;

	read_kicks(settlement, a);
	read_kicks(settlement, b);
	const struct copy *less = a->kicks.count < b->kicks.count ? a : b,
			  *more = less == a ? b : a;

	ARRAY_EACH (kick, &less->kicks)
		shared += bsearch(kick, more->kicks.items, (size_t)more->kicks.count, sizeof *kick,
				  digest_compare) != NULL;
	return less->kicks.count ? shared >= LEAST_SHARED_KICKS * less->kicks.count : if_none;
}

/*
 * Under one name, two logs are one game unless something speaks against it. Their kicks decide
 * where their identities cannot: after damage, in a very short log, and in an older folder.
 */
static bool are_one_under_a_name(struct settlement *settlement, struct copy *a, struct copy *b)
{
	const struct identity *first = &a->identity, *second = &b->identity;
	bool is_damaged = first->is_partial || second->is_partial;

	if (a->game == b->game)
		return true;
	if (!is_damaged &&
		((first->mark_count && second->mark_count) ||
			(first->game && second->game && first->frames == second->frames &&
				first->format == second->format)))
		return false;
	if (!is_damaged && first->frames == second->frames)
		return a->outline == b->outline && share_kicks(settlement, a, b, true);
	read_kicks(settlement, a);
	read_kicks(settlement, b);
	/* One without kicks must have ended before the other's play began. */
	return share_kicks(settlement, a, b,
		a->kicks.count ? b->last_cycle <= a->second_kick : a->last_cycle <= b->second_kick);
}

/* An older folder keeps the copies that it has stored. */
static bool may_be_older_copy(const struct copy *older, const struct copy *other)
{
	const struct identity *its = &older->identity, *theirs = &other->identity;

	if (its->is_complete || older->has_failed || other->has_failed ||
		older->run == other->run || older->game == other->game)
		return false;
	if (older->is_provisional && its->frames < theirs->frames)
		return true;
	return older->outline == other->outline &&
		!(its->game && theirs->game && its->format == theirs->format);
}

static void rename_game(struct copy **copies, int count, int from, int to)
{
	for (int i = 0; i < count; i++)
		if (copies[i]->game == from)
			copies[i]->game = to;
}

static int by_outline(const void *left, const void *right)
{
	const struct copy *a = *(struct copy *const *)left, *b = *(struct copy *const *)right;

	return a->outline != b->outline ? digest_compare(&a->outline, &b->outline)
					: a->order - b->order;
}

/*
 * The matches of earlier releases lack all or part of their identity, and are known by their kicks.
 */
static void group_older_ones(struct settlement *settlement, struct copy **copies, int count)
{
	qsort(copies, (size_t)count, sizeof(struct copy *), by_outline);
	for (int i = 0, first = 0; i < count; i++) {
		struct copy *older = copies[i];

		if (older->outline != copies[first]->outline)
			first = i;
		for (int n = older->is_provisional ? 0 : first;
			!older->identity.is_complete && n < count &&
			(older->is_provisional || copies[n]->outline == older->outline);
			n++)
			if (may_be_older_copy(older, copies[n]) &&
				share_kicks(settlement, older, copies[n], false)) {
				rename_game(copies, count, older->game, copies[n]->game);
				break;
			}
	}
}

static void group(struct settlement *settlement, struct copy **copies, int count)
{
	struct identity *identities = MEMORY_NEW(struct identity, count);

	for (int i = 0; i < count; i++)
		identities[i] = copies[i]->identity;
	int *games = identity_group(identities, count);

	for (int i = 0; i < count; i++)
		copies[i]->game = games[i];
	free(games);
	free(identities);
	group_older_ones(settlement, copies, count);
}

static int by_name(const void *left, const void *right)
{
	const struct copy *a = *(struct copy *const *)left, *b = *(struct copy *const *)right;
	int order = strcmp(a->name, b->name);

	return order                         ? order
		: a->standing != b->standing ? (int)a->standing - (int)b->standing
					     : a->order - b->order;
}

/* Within a game, the one to stay comes first. */
static int by_game(const void *left, const void *right)
{
	const struct copy *a = *(struct copy *const *)left, *b = *(struct copy *const *)right;
	const int steps[] = { a->game - b->game, copy_stays(b) - copy_stays(a),
		identity_compare_worth(&a->identity, &b->identity),
		a->is_provisional - b->is_provisional, b->has_held_name - a->has_held_name,
		identity_compare_names(a->name, b->name) };

	for (int i = 0; i < COUNT_OF(steps); i++)
		if (steps[i])
			return steps[i];
	return by_name(left, right);
}

/* Returns which of the two has the name from now on. */
static struct copy *contest(struct settlement *settlement, struct copy *holder, struct copy *copy)
{
	bool is_same = holder->has_failed ||
		(!copy->has_failed && are_one_under_a_name(settlement, holder, copy));
	int order = identity_compare_worth(&copy->identity, &holder->identity);

	if (order == 0) /* a later release's analysis is the better one */
		order = holder->identity.is_complete - copy->identity.is_complete;
	if (copy->standing == STANDING_LEAVING) {
		if (copy->has_failed ||
			(is_same && copy->identity.frames <= holder->identity.frames))
			copy->better = holder;
	} else if (!is_same && holder->is_provisional) {
		holder->has_given_way = true;
		return copy;
	} else if (!is_same) {
		copy->rival = holder;
	} else if (order > 0 || (order == 0 && copy->standing != STANDING_FRESH)) {
		copy->better = holder;
	} else {
		copy->has_held_name = holder->has_held_name;
		return holder->better = copy;
	}
	return holder;
}

/*
 * A cut copy keeps a row, which reports its damage and counts nowhere. A provisional one does not.
 */
static bool takes_place_of(const struct copy *best, const struct copy *copy)
{
	bool are_stored_together = best->run && best->run == copy->run && !copy->identity.game;
	int more_frames = best->identity.frames - copy->identity.frames;

	return copy_stays(best) && !are_stored_together &&
		(more_frames == 0 ||
			(more_frames > 0 && (copy->is_provisional || !copy_stays(copy))));
}

bool copies_settle(
	struct copy **copies, int count, copy_reader *read, void *context, struct error *err)
{
	struct settlement settlement = { read, context, err, true };
	struct copy *holder = NULL;

	if (!count)
		return true;
	group(&settlement, copies, count);
	qsort(copies, (size_t)count, sizeof(struct copy *), by_name);
	for (int i = 0; i < count; i++) {
		copies[i]->has_held_name = copies[i]->standing == STANDING_HELD;
		holder = holder && !strcmp(holder->name, copies[i]->name)
			? contest(&settlement, holder, copies[i])
			: copies[i];
	}
	qsort(copies, (size_t)count, sizeof(struct copy *), by_game);
	for (int i = 1, first = 0, last = 0; i < count; i++) {
		struct copy *copy = copies[i];

		if (copy->game != copies[first]->game)
			first = i;
		else if (!copy->better && takes_place_of(copies[first], copy))
			copy->better = copies[first];
		else if (!copy->better && takes_place_of(copies[last], copy))
			copy->better = copies[last];
		if (first == i || copy_stays(copy))
			last = i;
	}
	for (int i = count - 1; i >= 0; i--) {
		struct copy *copy = copies[i];

		if (!copy->better)
			continue;
		while (copy->better->better)
			copy->better = copy->better->better;
		copy->twin = copy->better->twin;
		copy->better->twin = copy;
	}
	qsort(copies, (size_t)count, sizeof(struct copy *), by_name);
	return settlement.fine;
}
