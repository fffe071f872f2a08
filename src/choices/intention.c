#include "choices/intention.h"

/* The cosine between two kicks that are one choice. */
static const double SAME_PASS = 0.97, SAME_CARRY = 0.7;
static const double PASSING_SPEED = 1.5; /* metres per cycle */

/* Metres. Two balls for one man that end nearer together differ in aim, and not in choice. */
static const double SAME_AIM = 6;

static bool is_touch(const struct event *kick)
{
	return kick->kind == EVENT_HOLD || kick->kind == EVENT_DRIBBLE;
}

/* His next kick, if he made one before anyone else had the ball; an opponent may share it. */
static const struct event *next_kick(const struct events *events, const struct event *touch)
{
	const struct event *next = is_touch(touch) && touch->end_frame > touch->frame
		? events_kick_at(events, touch->end_frame, touch->player)
		: NULL;

	if (next || !is_touch(touch) || touch->other != touch->player)
		return next;
	/* A set-up kick has no event of its own. */
	for (next = touch + 1; next <= ARRAY_LAST(&events->list) && !event_is_kick(next);)
		next++;
	return next <= ARRAY_LAST(&events->list) && next->player == touch->player ? next : NULL;
}

struct intention intention_of(const struct events *events, const struct event *kick)
{
	struct intention intention = { .kick = kick };

	for (const struct event *next = next_kick(events, kick);
		next && next->frame <= kick->frame + PREPARING_FRAMES;
		next = next_kick(events, next))
		intention.prepared[intention.prepared_count++] = next;
	return intention;
}

static double agreement(const struct leg *real, const struct leg *leg)
{
	return vec_dot(
		vec_unit(vec_sub(real->to, real->from)), vec_unit(vec_sub(leg->to, leg->from)));
}

static bool goes_the_same_way(const struct plan *real, const struct leg *leg)
{
	return real->kind != PLAN_HOLD && real->legs[0].kind == leg->kind &&
		agreement(real->legs, leg) > (leg->kind == LEG_PASS ? SAME_PASS : SAME_CARRY);
}

/*
 * For whom it was meant, and who got it: a pass that an opponent's touch hid has only the second.
 */
static uint32_t mates_of(const struct event *kick)
{
	return (kick->kind == EVENT_PASS ? 1U << kick->receiver : 0) |
		(kick->came_off && kick->other != NOBODY ? 1U << kick->other : 0);
}

/* By the time of a later pass its receiver has moved, so any ball to him is that one. */
static bool comes_later(const struct event *later, const struct leg *leg)
{
	const struct plan *real = &later->rated->plan;

	if (leg->kind == LEG_CARRY)
		return goes_the_same_way(real, leg);
	return (mates_of(later) >> leg->receiver & 1) ||
		(real->legs[0].speed > PASSING_SPEED && agreement(real->legs, leg) > SAME_PASS);
}

bool intention_includes(
	const struct intention *intention, enum plan_kind kind, const struct leg *leg)
{
	const struct plan *did = &intention->kick->rated->plan;

	if (goes_the_same_way(did, leg) ||
		(leg->receiver == intention->kick->receiver &&
			(kind == did->kind || vec_is_within(leg->to, did->legs[0].to, SAME_AIM))))
		return true;
	for (int i = 0; i < intention->prepared_count; i++)
		if (comes_later(intention->prepared[i], leg))
			return true;
	return false;
}

static const struct event *last_kick(const struct intention *intention)
{
	return intention->prepared_count ? intention->prepared[intention->prepared_count - 1]
					 : intention->kick;
}

bool intention_has_shot(const struct intention *intention)
{
	return last_kick(intention)->kind == EVENT_SHOT;
}

uint32_t intention_receivers(const struct intention *intention)
{
	return 1U << intention->kick->player | mates_of(last_kick(intention));
}
