#include "drill/setting.h"

#include <string.h>

#include "base/memory.h"
#include "events/episodes.h"
#include "events/set_pieces.h"
#include "game/players.h"

/* Metres. An agent who is this far from a dead ball walks up to it, and does not kick yet. */
static const double WALK_UP = 3;

struct venue *venue_of_match(const struct match *match, bool turned)
{
	struct venue *venue = MEMORY_NEW(struct venue, 1);

	venue->name = memory_format("%s", match->name);
	rules_of_match(match, turned, &venue->rules);
	memcpy(venue->types, match->physics.types, sizeof venue->types);
	return venue;
}

void venue_free(struct venue *venue)
{
	free(venue->name);
	arguments_free(&venue->rules);
	free(venue->settings.items);
	free(venue);
}

static enum side side_turned(enum side side)
{
	return side == SIDE_NONE ? SIDE_NONE : side_other(side);
}

static struct frame frame_turned(const struct frame *frame)
{
	struct frame turned = *frame;

	turned.mode.side = side_turned(frame->mode.side);
	turned.ball = vec_scale(frame->ball, -1);
	turned.ball_vel = vec_scale(frame->ball_vel, -1);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct player *player = &turned.players[player_turned(i)];

		*player = frame->players[i];
		player->pos = vec_scale(player->pos, -1);
		player->vel = vec_scale(player->vel, -1);
		player->body = remainderf(player->body + 180, 360);
	}
	return turned;
}

static uint32_t players_turned(uint32_t players)
{
	return (players & players_of_side(SIDE_LEFT)) << TEAM_PLAYERS | players >> TEAM_PLAYERS;
}

static struct linesman linesman_turned(struct linesman linesman)
{
	return (struct linesman){ players_turned(linesman.offside),
		players_turned(linesman.may_not_catch) };
}

/* If both sides have just played the ball, the one whose way it goes. */
static enum side attackers_at(const struct replay *replay, int frame)
{
	enum side side = episode_side_on_ball(replay, frame);

	if (side != SIDE_NONE)
		return side;
	return match_frame(replay->match, frame)->ball_vel.x < 0 ? SIDE_RIGHT : SIDE_LEFT;
}

/*
 * A taker who stood at the ball would kick in the run-up, where no kick counts. He would then wait
 * for his ball to travel, and never take the restart.
 */
static void step_back_from_restart(struct setting *setting)
{
	const struct frame *moment = setting_moment(setting);

	for (struct frame *frame = setting->frames; frame <= moment; frame++)
		EACH_PLAYER (i, players_of_side(moment->mode.side)) {
			struct player *player = &frame->players[i];

			if (!vec_is_within(player->pos, moment->ball, WALK_UP))
				continue;
			/*
			 * Towards his own goal, which is on the pitch and in his half from any
			 * restart.
			 */
			struct vec own_goal = pitch_view(
				moment->mode.side, (struct vec){ -PITCH_HALF_LENGTH, 0 });
			struct vec way = vec_unit(vec_sub(own_goal, moment->ball));

			player->pos = vec_step(moment->ball, way, WALK_UP);
			player->vel = (struct vec){ 0 };
			player->body = (float)vec_angle(vec_scale(way, -1));
		}
}

struct setting *venue_add(struct venue *venue, const struct replay *replay, int frame, bool turned)
{
	enum side attacking = attackers_at(replay, frame);
	struct linesman linesman = linesman_at(replay, frame);
	int first = frame;

	ARRAY_PUSH(&venue->settings,
		(struct setting){ .frame = frame,
			.attacking = turned ? side_turned(attacking) : attacking,
			.linesman = turned ? linesman_turned(linesman) : linesman,
			.kick.kicker = NOBODY });
	struct setting *setting = ARRAY_LAST(&venue->settings);

	for (int i = RUN_UP_FRAMES; i >= 0; i--) {
		const struct frame *logged = match_frame(replay->match, first);

		setting->frames[i] = turned ? frame_turned(logged) : *logged;
		first -= first > 0 && !logged->after_gap;
	}
	if (mode_is_restart(setting_moment(setting)->mode.kind))
		step_back_from_restart(setting);
	return setting;
}

void setting_impose_kick(
	const struct replay *replay, int kicker, bool turned, struct setting *setting)
{
	const struct frame *logged = match_frame(replay->match, setting->frame + 1);
	struct frame after = turned ? frame_turned(logged) : *logged;
	struct linesman linesman = linesman_after_kick(replay, setting->frame, kicker);

	kicker = turned ? player_turned(kicker) : kicker;
	setting->attacking = player_side(kicker);
	setting->linesman = turned ? linesman_turned(linesman) : linesman;
	setting->kick =
		(struct imposed_kick){ kicker, vec_sub(after.ball, setting_moment(setting)->ball),
			after.players[kicker], after.ball, after.ball_vel, .is_logged = true };
}

const char *setting_misfit(const struct match *match, int frame, bool turned)
{
	if (frame >= match->frames.count)
		return "the log ends before this frame";
	enum mode_kind mode = match_frame(match, frame)->mode.kind;

	if (turned && !rules_can_turn(match))
		return "one wing of this pitch is slow (slowness_on_top), so the teams cannot "
		       "change ends";
	if (mode == MODE_PLAY_ON)
		return NULL;
	if (!mode_is_restart(mode))
		return "the ball is dead in this frame; take one in open play or at a restart";
	return strcmp(set_piece_kind_at(match, frame), "keeper_ball") == 0
		? "the keeper holds the ball, which a trainer cannot set up; take a frame before "
		  "his catch"
		: NULL;
}
