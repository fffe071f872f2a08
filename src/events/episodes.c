#include "events/episodes.h"

#include <string.h>

#include "game/players.h"

enum { STRIKES_TO_WIN_BALL = 2 }; /* one may be a block that an attacker follows up */
enum { KEEPAWAY_TURNOVER = 4 };   /* steps with the ball in a taker's reach: the server's rule */

static const double BALL_JUMP = 1.5; /* metres more than a step at top speed */
static const double PLAYER_JUMP = 3; /* metres in one step */

/* Of the half-field offence server. */
static const struct {
	const char *start;
	enum episode_outcome outcome;
} VERDICTS[] = { { "GOAL", EPISODE_GOAL }, { "CAPTURED_BY_DEFENSE", EPISODE_LOST },
	{ "OUT_OF_BOUNDS", EPISODE_OUT }, { "OUT_OF_TIME", EPISODE_TIME } };

const char *episode_outcome_name(enum episode_outcome outcome)
{
	static const char *const NAMES[EPISODE_OUTCOMES] = { "unfinished", "goal", "conceded",
		"caught", "lost", "out", "whistle", "time", "reset" };

	return NAMES[outcome];
}

struct episode episode_start(int frame, enum side attacking)
{
	return (struct episode){
		.frame = frame, .last_frame = frame, .attacking = attacking, .last_toucher = NOBODY
	};
}

enum side episode_side_on_ball(const struct replay *replay, int frame)
{
	struct mode mode = match_frame(replay->match, frame)->mode;
	const struct moment *moment = &replay->moments[frame];
	uint32_t at_ball = moment->touchers ? moment->touchers : moment->kickable;
	enum side side = at_ball ? players_common_side(at_ball) : SIDE_NONE;

	if (mode.kind == MODE_PLAY_ON)
		return side == SIDE_NONE && !moment->touchers ? moment->possession : side;
	if (mode_is_restart(mode.kind))
		return mode.side;
	return mode_is_offence(mode.kind) ? side_other(mode.side) : SIDE_NONE;
}

/* True for a catch by the defenders. */
static bool note_touches(const struct match *match, struct episode *episode)
{
	uint32_t touchers = 0;
	bool is_strike = false, is_catch = false;
	enum touch_kind kind;

	for (int player = 0; player < MATCH_PLAYERS; player++)
		if (touch_find(match, episode->last_frame, player, &kind)) {
			touchers |= 1U << player;
			is_strike |= touch_is_strike(kind);
			is_catch |=
				kind == TOUCH_CATCH && player_side(player) != episode->attacking;
		}
	if (!touchers)
		return false;
	episode->last_toucher = players_sole(touchers);
	if (touchers & players_of_side(episode->attacking)) {
		episode->defenders_strikes = 0;
		episode->outcome = EPISODE_UNFINISHED;
	} else {
		episode->defenders_strikes += is_strike;
	}
	return is_catch;
}

/* A trainer may have sent the referee home, and then only the ball tells. */
static enum side scorer(const struct match *match, int frame)
{
	const struct frame *now = match_frame(match, frame);
	double line = PITCH_HALF_LENGTH + match->physics.ball_size;
	struct vec from = now[-1].ball, way = vec_sub(now->ball, from);

	if (now->mode.kind == MODE_GOAL)
		return now->mode.side;
	if (!frame_is_play_on(now) || fabs(now->ball.x) <= line || fabs(from.x) > line)
		return SIDE_NONE;
	double y = from.y + way.y * (copysign(line, now->ball.x) - from.x) / way.x;

	return fabs(y) > match->physics.goal_width / 2 ? SIDE_NONE
		: now->ball.x > 0                      ? SIDE_LEFT
						       : SIDE_RIGHT;
}

void episode_extend(const struct match *match, struct episode *episode)
{
	const struct frame *now = match_frame(match, ++episode->last_frame);

	episode->steps += frame_is_play_on(now) || frame_is_play_on(now - 1);
	if (episode->outcome == EPISODE_GOAL || episode->outcome == EPISODE_CONCEDED)
		return;
	bool is_catch = note_touches(match, episode);
	bool is_whistle = !frame_is_play_on(now) && !mode_equals(now->mode, now[-1].mode);
	enum side side = scorer(match, episode->last_frame);

	if (side != SIDE_NONE)
		episode->outcome = side == episode->attacking ? EPISODE_GOAL : EPISODE_CONCEDED;
	else if (is_catch && (frame_is_play_on(now) || now->mode.kind == MODE_FREE_KICK))
		episode->outcome = EPISODE_CAUGHT;
	else if (episode->outcome != EPISODE_UNFINISHED)
		return;
	else if (is_whistle)
		episode->outcome =
			mode_follows_ball_out(now->mode.kind) ? EPISODE_OUT : EPISODE_WHISTLE;
	else if (frame_is_play_on(now) && !pitch_contains(now->ball, match->physics.ball_size))
		episode->outcome = EPISODE_OUT;
	else if (episode->defenders_strikes >= STRIKES_TO_WIN_BALL)
		episode->outcome = EPISODE_LOST;
}

static struct episode follow(const struct match *match, int first, int last, enum side attacking)
{
	struct episode episode = episode_start(first, attacking);

	/* A run may start at a kick. What it was is no outcome yet, but the kicker counts. */
	note_touches(match, &episode);
	episode.defenders_strikes = 0;
	while (episode.last_frame < last)
		episode_extend(match, &episode);
	return episode;
}

static bool call_starts(const struct call *call, const char *start)
{
	return strncmp(call->text, start, strlen(start)) == 0;
}

static void find_runs(const struct match *match, struct episodes *episodes)
{
	int last = -1;

	ARRAY_EACH (call, &match->calls) {
		struct run_note note;

		if (call->frame <= last) {
			if (episodes->list.count)
				run_note_add(call->text, &ARRAY_LAST(&episodes->list)->note);
			continue;
		}
		if (!run_note_begins(call->text, &note))
			continue;
		last = call->frame;
		while (last + 1 < match->frames.count && !match_frame(match, last + 1)->after_gap)
			last++;
		struct episode run = follow(match, call->frame, last, note.attacking);

		if (run.outcome == EPISODE_UNFINISHED && match->status == MATCH_OK)
			run.outcome = EPISODE_TIME;
		run.is_run = true;
		run.note = note;
		ARRAY_PUSH(&episodes->list, run);
	}
	/* A run of advice goes on through lost balls and restarts. */
	ARRAY_EACH (run, &episodes->list)
		if (run->note.way && run->outcome >= EPISODE_CAUGHT)
			run->outcome = EPISODE_TIME;
}

static bool is_switched_on(const struct match *match, const char *name)
{
	return match_parameter(match, name, 0) != 0;
}

/* A referee moves the ball only to restart play, and then clears only the other side away. */
static bool is_reset(const struct match *match, int frame)
{
	const struct frame *now = match_frame(match, frame), *before = now - 1;
	uint32_t present = players_on_pitch(now) & players_on_pitch(before), jumped = 0;
	bool ball_jumped =
		!vec_is_within(before->ball, now->ball, match->physics.ball_speed_max + BALL_JUMP);

	EACH_PLAYER (i, present)
		jumped |= (uint32_t)!vec_is_within(
				  before->players[i].pos, now->players[i].pos, PLAYER_JUMP)
			<< i;
	if (now->cycle > before->cycle + 1)
		return false;
	if (frame_is_play_on(now))
		return ball_jumped || (jumped && match->physics.keepaway > 0) ||
			2 * __builtin_popcount(jumped) > __builtin_popcount(present);
	return ball_jumped && mode_is_restart(now->mode.kind) && now->mode.kind != MODE_KICK_OFF &&
		(jumped & players_outfield(now, now->mode.side));
}

/* The referee resets the field in the very step that ends an episode, so no frame shows the end. */
static enum episode_outcome keepaway_outcome(
	const struct replay *replay, const struct episode *episode)
{
	const struct physics *physics = &replay->match->physics;
	double reach = physics_kickable(physics, &physics->types[0]);
	int taken = 0;

	for (int frame = episode->frame; frame <= episode->last_frame; frame++) {
		const struct frame *now = match_frame(replay->match, frame);

		if (players_room(now, SIDE_LEFT, now->ball) < reach)
			taken++;
		else if (players_room(now, SIDE_RIGHT, now->ball) < reach)
			taken = 0;
	}
	return taken >= KEEPAWAY_TURNOVER ? EPISODE_LOST : EPISODE_OUT;
}

/* `call` moves on through the match's calls. EPISODE_UNFINISHED if there is none in this frame. */
static enum episode_outcome verdict_at(const struct match *match, int frame, int *call)
{
	enum episode_outcome verdict = EPISODE_UNFINISHED;

	for (; *call < match->calls.count && match->calls.items[*call].frame <= frame; ++*call)
		for (int i = 0; i < COUNT_OF(VERDICTS); i++)
			if (call_starts(&match->calls.items[*call], VERDICTS[i].start))
				verdict = VERDICTS[i].outcome;
	return verdict;
}

static enum side attackers_at(const struct match *match, int frame)
{
	const struct frame *now = match_frame(match, frame);
	int nearest = players_nearest(now, players_on_pitch(now), now->ball);

	if (match->physics.keepaway > 0 || is_switched_on(match, "hfo") || nearest == NOBODY)
		return SIDE_LEFT;
	return mode_is_restart(now->mode.kind) ? now->mode.side : player_side(nearest);
}

/* `verdict` is the referee's, or EPISODE_RESET, or EPISODE_UNFINISHED at the log's end. */
static void add_episode(const struct replay *replay, int first, int last,
	enum episode_outcome verdict, struct episodes *episodes)
{
	const struct match *match = replay->match;
	bool is_called = verdict != EPISODE_RESET && verdict != EPISODE_UNFINISHED;

	if (last <= first) /* a reset can take two frames */
		return;
	struct episode episode =
		follow(match, first, last, is_called ? SIDE_LEFT : attackers_at(match, first));

	if (match->physics.keepaway > 0)
		episode.outcome =
			verdict == EPISODE_RESET ? keepaway_outcome(replay, &episode) : verdict;
	else if (episode.outcome == EPISODE_UNFINISHED ||
		(is_called && !(verdict == EPISODE_LOST && episode.outcome == EPISODE_CAUGHT)))
		episode.outcome = verdict;
	ARRAY_PUSH(&episodes->list, episode);
}

static void find_training(const struct replay *replay, struct episodes *episodes)
{
	const struct match *match = replay->match;
	int first = 0, call = 0;

	for (int frame = 1; frame < match->frames.count; frame++) {
		enum episode_outcome verdict = verdict_at(match, frame, &call);

		if (is_reset(match, frame)) {
			add_episode(replay, first, frame - 1, verdict ? verdict : EPISODE_RESET,
				episodes);
			first = frame;
		} else if (verdict) {
			add_episode(replay, first, frame, verdict, episodes);
			first = frame + 1;
		}
	}
	if (first > 0)
		add_episode(replay, first, match->frames.count - 1, EPISODE_UNFINISHED, episodes);
}

struct episodes episodes_find(const struct replay *replay)
{
	const struct match *match = replay->match;
	struct episodes episodes = { 0 };

	find_runs(match, &episodes);
	if (!episodes.list.count &&
		(match->physics.keepaway > 0 || is_switched_on(match, "coach") ||
			is_switched_on(match, "coach_w_referee") || is_switched_on(match, "hfo")))
		find_training(replay, &episodes);
	return episodes;
}
