#include "support/drama.h"

#include "base/memory.h"
#include "events/find.h"
#include "replay/build.h"

struct showing {
	struct drama drama;
	bool turned;
};

int drama_as_staged(void **state)
{
	*state = MEMORY_NEW(struct showing, 1);
	return 0;
}

int drama_turned(void **state)
{
	drama_as_staged(state);
	((struct showing *)*state)->turned = true;
	return 0;
}

int drama_close(void **state)
{
	struct showing *showing = *state;

	events_free(&showing->drama.events);
	replay_free(&showing->drama.replay);
	match_free(&showing->drama.match);
	free(showing);
	return 0;
}

struct match *drama_open(void **state, struct vec ball)
{
	struct match *match = &((struct showing *)*state)->drama.match;

	stage_open(match, ball);
	stage_place(match, KICKER, (struct vec){ ball.x - 0.5, ball.y });
	stage_place(match, KEEPER, (struct vec){ 52, -33 });
	stage_place(match, LAST_MAN, (struct vec){ 51, -33 });
	return match;
}

void drama_call(struct match *match, enum mode_kind kind, enum side side)
{
	stage_play(match, 1);
	stage_now(match)->mode = (struct mode){ kind, side };
	stage_now(match)->ball_vel = (struct vec){ 0, 0 };
	if (kind == MODE_GOAL)
		match->teams[side].goals = ++stage_now(match)->goals[side];
}

static void turn_player(int *player)
{
	if (*player != NOBODY)
		*player = (*player + TEAM_PLAYERS) % MATCH_PLAYERS;
}

static void turn_back(struct drama *drama)
{
	struct stats turned = drama->stats;

	ARRAY_EACH (event, &drama->events.list) {
		event->side = side_other(event->side);
		turn_player(&event->player);
		turn_player(&event->receiver);
		turn_player(&event->other);
		turn_player(&event->assist);
		event->start = vec_scale(event->start, -1);
		event->end = vec_scale(event->end, -1);
		event->target = vec_scale(event->target, -1);
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		drama->stats.teams[side] = turned.teams[side_other(side)];
	for (int i = 0; i < MATCH_PLAYERS; i++)
		drama->stats.players[i] = turned.players[(i + TEAM_PLAYERS) % MATCH_PLAYERS];
}

const struct drama *drama_analyse(void **state)
{
	struct showing *showing = *state;
	struct drama *drama = &showing->drama;

	if (showing->turned)
		stage_turn_around(&drama->match);
	replay_build(&drama->match, &drama->replay);
	struct fitted fitted;
	struct error err;

	if (!fitted_load(NULL, &fitted, &err))
		abort();
	events_find(&drama->replay, &(struct predictor){ PREDICTOR_KINEMATIC, &fitted },
		&drama->events);
	stats_count(&drama->replay, &drama->events, &drama->stats);
	if (showing->turned)
		turn_back(drama);
	return drama;
}

int drama_count(const struct drama *drama, enum event_kind kind)
{
	int count = 0;

	ARRAY_EACH (event, &drama->events.list)
		count += event->kind == kind;
	return count;
}

const struct event *drama_expect(
	const struct drama *drama, enum event_kind kind, int player, enum event_outcome outcome)
{
	ARRAY_EACH (event, &drama->events.list)
		if (event->kind == kind) {
			assert_int_equal(event->player, player);
			assert_string_equal(
				event_outcome_name(event->outcome), event_outcome_name(outcome));
			return event;
		}
	fail_msg("there is no %s", event_kind_name(kind));
	abort();
}
