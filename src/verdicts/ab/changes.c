#include "verdicts/ab/changes.h"

#include "base/memory.h"
#include "game/players.h"
#include "verdicts/ab/crashes.h"
#include "verdicts/wording.h"

/*
 * A fault shows most clearly in the code that has it. A cause is at least this clear beside its
 * effect.
 */
static const double CLEAR_ENOUGH = 0.5;
/* The opponents miss cycles too if their rise is this share of ours. */
static const double OPPONENTS_TOO = 0.3;
enum { MOST_CAUSES = 2 /* in a sentence */ };

struct telling {
	const struct shifts *shifts;
	struct ab_changes *changes;
	bool *told; /* for each shift */
};

static const struct measure *measure_of(const struct shift *shift)
{
	return &measures[shift->measure];
}

static bool *told_of(const struct telling *telling, const struct shift *shift)
{
	return &telling->told[shift - telling->shifts->list.items];
}

/* One player's fault does not explain what all eleven do. */
static bool may_cause(const struct shift *cause, const struct shift *effect)
{
	return !measure_of(cause)->is_effect &&
		faculty_leads_to(measure_of(cause)->faculty, measure_of(effect)->faculty) &&
		!(effect->players & ~cause->players) &&
		cause->strength >= CLEAR_ENOUGH * effect->strength;
}

/* Commands come before what follows from them, and the totals of a game last. */
static int remoteness(const struct shift *shift)
{
	return measure_of(shift)->is_effect + (measure_of(shift)->faculty == FACULTY_TOTALS);
}

/* The clearest shift that is not yet told, or what leads to it. NULL if all are told. */
static const struct shift *next_cause(const struct telling *telling)
{
	const struct shift *shifts = telling->shifts->list.items, *head = NULL;
	int count = telling->shifts->list.count;

	for (int i = 0; i < count; i++)
		if (!telling->told[i] && (!head || remoteness(&shifts[i]) < remoteness(head)))
			head = &shifts[i];
	for (int i = 0; head && i < count; i++)
		if (!telling->told[i] && may_cause(&shifts[i], head)) {
			head = &shifts[i];
			i = -1;
		}
	return head;
}

static bool is_harmful(const struct shift *shift)
{
	return measure_of(shift)->better * shift->answer.difference < 0;
}

static int clearest_player(const struct shifts *shifts, const struct shift *shift)
{
	double most = -1;
	int unum = 0;

	EACH_PLAYER (slot, shift->players == WHOLE_TEAM ? 0 : shift->players) {
		double errors = fabs(shifts_try(shifts, US, shift->measure, 1U << slot).z);

		unum = errors > most ? slot + 1 : unum;
		most = fmax(most, errors);
	}
	return unum;
}

/* Whether what changed in a faculty, for the head's players, is only a faint trace of the head. */
static bool follows_from(
	const struct telling *telling, const struct shift *head, enum faculty faculty)
{
	ARRAY_EACH (shift, &telling->shifts->list)
		if (measure_of(shift)->faculty == faculty && (shift->players & head->players) &&
			!*told_of(telling, shift) && !measure_of(shift)->is_effect &&
			shift->strength >= CLEAR_ENOUGH * head->strength)
			return false;
	return faculty_leads_to(measure_of(head)->faculty, faculty);
}

/* Its players are named unless they are those of `before`. */
static void say_shift(const struct telling *telling, const struct shift *shift,
	const struct shift *before, struct buffer *out)
{
	const struct measure *measure = measure_of(shift);

	if (!before || before->players != shift->players) {
		wording_players(&telling->shifts->scopes[GROUP_B].positions, shift->players, out);
		buffer_puts(out, " ");
	}
	buffer_printf(out, "%s (", wording_deed(measure, shift->answer.difference));
	if (measure->form == FORM_PLACE) {
		buffer_puts(out, "by ");
		wording_value(measure, fabs(shift->answer.difference), true, out);
	} else {
		buffer_printf(out, "%s from ", measure->what);
		wording_value(measure, shift->answer.means[GROUP_A], false, out);
		buffer_puts(out, " to ");
		wording_value(measure, shift->answer.means[GROUP_B], true, out);
	}
	buffer_puts(out, ")");
}

/* A machine that is too busy makes both teams late. */
static void say_whose_lateness(
	const struct telling *telling, const struct shift *shift, struct buffer *out)
{
	double ours = shifts_try(telling->shifts, US, shift->measure, WHOLE_TEAM).difference;
	double theirs = shifts_try(telling->shifts, THEM, shift->measure, WHOLE_TEAM).difference;

	buffer_puts(out,
		theirs / ours >= OPPONENTS_TOO
			? " So did the opponents, which points to the machine and not to the build."
			: " The opponents did not, which points to the build.");
}

static char *sentence_of(const struct telling *telling, const struct shift *const *causes,
	int count, const struct shift *effect)
{
	struct buffer out = { 0 };

	for (int i = 0; i < count; i++) {
		if (i > 0)
			buffer_puts(&out,
				causes[i]->players == causes[i - 1]->players ? " and " : ", and ");
		say_shift(telling, causes[i], i ? causes[i - 1] : NULL, &out);
	}
	if (effect) {
		buffer_puts(&out, "; with that, ");
		say_shift(telling, effect, NULL, &out);
	}
	buffer_puts(&out, ".");
	if (measure_of(causes[0])->faculty == FACULTY_TIMING)
		say_whose_lateness(telling, causes[0], &out);
	wording_capitalise(out.text);
	return out.text;
}

/* With the head go the same players' shifts in that faculty, and what follows from it. */
static void tell_shift(struct telling *telling, const struct shift *head)
{
	const struct shift *causes[MOST_CAUSES] = { head }, *effect = NULL;
	struct ab_change *change = &telling->changes->list[telling->changes->count++];
	int count = 1;

	*told_of(telling, head) = true;
	ARRAY_EACH (shift, &telling->shifts->list) {
		bool is_alike = measure_of(shift)->faculty == measure_of(head)->faculty;

		if (*told_of(telling, shift) || !(shift->players & head->players) ||
			!(is_alike || follows_from(telling, head, measure_of(shift)->faculty)))
			continue;
		*told_of(telling, shift) = true;
		if (!is_alike || remoteness(shift) > remoteness(head))
			effect = !effect || (is_harmful(shift) && !is_harmful(effect)) ? shift
										       : effect;
		else if (count < MOST_CAUSES)
			causes[count++] = shift;
	}
	*change = (struct ab_change){ sentence_of(telling, causes, count, effect), head->measure,
		head->players, clearest_player(telling->shifts, head),
		{ head->answer.means[GROUP_A], head->answer.means[GROUP_B] }, .p = head->p };
	if (head->measure < PLAYER_MEASURES)
		moments_pair(telling->shifts, head, change->moments);
}

/* A back who stands deeper everywhere is not also told to stand deeper in midfield. */
static void pass_over_parts(struct telling *telling)
{
	ARRAY_EACH (part, &telling->shifts->list)
		ARRAY_EACH (whole, &telling->shifts->list)
			if (measure_of(part)->part_of == whole->measure &&
				!(part->players & ~whole->players) &&
				part->answer.difference * whole->answer.difference > 0 &&
				whole->strength >= CLEAR_ENOUGH * part->strength)
				*told_of(telling, part) = true;
}

void changes_tell(const struct ab *ab, const struct shifts *shifts, struct ab_changes *changes)
{
	struct telling telling = { shifts, changes, MEMORY_NEW(bool, shifts->list.count + 1) };
	const struct shift *head;

	changes->count = ab->metrics.items[METRIC_CRASHES].verdict == AB_WORSE;
	if (changes->count)
		crashes_tell(ab, &changes->list[0]);
	pass_over_parts(&telling);
	while (changes->count < MOST_CHANGES && (head = next_cause(&telling)))
		tell_shift(&telling, head);
	free(telling.told);
}

void changes_free(struct ab_changes *changes)
{
	for (int i = 0; i < changes->count; i++)
		free(changes->list[i].sentence);
}
