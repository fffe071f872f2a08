#include "events/find.h"

#include "base/memory.h"
#include "events/goals.h"
#include "events/kick_events.h"
#include "events/kick_plan.h"
#include "events/referee.h"
#include "events/restarts.h"
#include "events/touch_events.h"

/* Team-mates who act in one frame are ordered by where they stand, not by their numbers. */
static int compare_players(const struct replay *replay, int frame, int one, int other)
{
	if (one == other || one == NOBODY || other == NOBODY)
		return one - other;
	return replay_main_toucher(replay, frame, 1U << one | 1U << other) == one ? -1 : 1;
}

static int compare_events(const void *first, const void *second, void *replay)
{
	const struct event *a = first;
	const struct event *b = second;

	if (a->frame != b->frame)
		return a->frame - b->frame;
	if (a->kind != b->kind)
		return (int)a->kind - (int)b->kind;
	if (a->side != b->side)
		return a->side - b->side;
	return a->score != b->score ? a->score - b->score
				    : compare_players(replay, a->frame, a->player, b->player);
}

static void sort_events(const struct replay *replay, struct events *events)
{
	if (events->list.count > 0)
		qsort_r(events->list.items, (size_t)events->list.count, sizeof(struct event),
			compare_events, (void *)replay);
}

void events_read(const struct replay *replay, const struct fitted *fitted, struct events *events)
{
	*events = (struct events){ 0 };
	goals_find(replay, events);
	kick_events_find(replay, fitted, events);
	touch_events_find_catches(replay, events);
	touch_events_find_box_entries(replay, events);
	for (int frame = 1; frame < replay->match->frames.count; frame++) {
		referee_add_calls(replay, frame, events);
		touch_events_add_tackles(replay, frame, events);
	}
	sort_events(replay, events);
	goals_link_assists(replay, events);
	restarts_follow(replay, events);
}

static void rate_kick(struct scouting *scouting, const struct predictor *predictor,
	struct event *kick, struct struck *rated)
{
	const struct replay *replay = scouting->replay;
	struct situation situation;

	rated->plan = kick_plan_open(scouting, predictor->fitted, kick, &situation);
	struck_rate(replay, kick->frame, &situation, rated, &kick->outlook);
	kick->rated = rated;
	if (kick->kind == EVENT_PASS)
		kick->p_complete = rated->plan.p_success;
	if (kick->kind == EVENT_SHOT)
		kick->xg = rated->plan.p_success;
	if (predictor->kind != PREDICTOR_CALIBRATED || kick->kind == EVENT_SHOT) {
		struct prediction prediction;

		predict_flight(predictor, replay,
			&(struct flight){ .frame = kick->frame, .player = kick->player },
			&prediction);
		kick->outlook = prediction_outlook(&prediction);
	}
}

void events_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events)
{
	struct scouting scouting = { .replay = replay };
	int kicks = 0;

	events_read(replay, predictor->fitted, events);
	ARRAY_EACH (event, &events->list)
		kicks += event_is_kick(event);
	struct struck *next = events->rated = MEMORY_NEW(struct struck, kicks);

	ARRAY_EACH (event, &events->list)
		if (event_is_kick(event)) {
			events_prefetch_next(replay->match, events, event);
			rate_kick(&scouting, predictor, event, next++);
		}
}
