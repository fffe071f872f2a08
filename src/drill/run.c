#include "drill/run.h"

#include <stdio.h>

#include "game/players.h"

enum { MOST_SET_UPS = 4, MOST_LATE_RUNS = 10 };
enum { SPOT_DEGREES = 15 }; /* between the places that are tried around the ball */

static const uint32_t FROZEN = STATE_TACKLE | STATE_TACKLE_FAULT | STATE_FOUL_CHARGED;
static const double CLEAR_OF_BALL = 0.05;                      /* metres */
static const struct vec ASIDE = { 0, PITCH_HALF_WIDTH + 4.5 }; /* near nobody */

static void write_move(
	const char *object, struct vec pos, double body, struct vec vel, struct buffer *orders)
{
	buffer_printf(orders, "(move (%s) %.4f %.4f %.3f %.4f %.4f)\n", object, pos.x, pos.y, body,
		vel.x, vel.y);
}

static void write_player(const struct session *session, int index, const struct player *player,
	struct buffer *orders)
{
	char object[sizeof(struct team) + 16];

	snprintf(object, sizeof object, "player %s %d",
		session->trainer.live.teams[player_side(index)].name, player_unum(index));
	write_move(object, player->pos, player->body, player->vel, orders);
}

/* Players whom the moment does not have wait beside the pitch, where they play nobody onside. */
static struct player benched(int index)
{
	double x = (player_side(index) == SIDE_LEFT ? 1 : -1) * player_unum(index);

	return (struct player){ .pos = { x, -ASIDE.y } };
}

static void write_players(const struct session *session, const struct frame *frame,
	uint32_t players, struct buffer *orders)
{
	EACH_PLAYER (i, players) {
		struct player player =
			player_is_on_pitch(&frame->players[i]) ? frame->players[i] : benched(i);

		write_player(session, i, &player, orders);
	}
}

static bool send_orders(struct session *session, struct buffer *orders, struct error *err)
{
	bool obeyed = !orders->size || trainer_order(&session->trainer, orders->text, err);

	free(orders->text);
	return obeyed;
}

static void write_mode(struct mode mode, struct buffer *orders)
{
	buffer_printf(orders, "(change_mode %s%s%s)\n", mode_kind_name(mode.kind),
		mode.side == SIDE_NONE ? "" : "_", side_name(mode.side));
}

/* The server parts whoever overlaps after each move, so an exact scene takes a second round. */
static bool place(struct session *session, const struct frame *frame, int rounds, struct error *err)
{
	struct buffer orders = { 0 };

	if (!mode_equals(session_frame(session)->mode, frame->mode))
		write_mode(frame->mode, &orders);
	write_move("ball", ASIDE, 0, (struct vec){ 0 }, &orders);
	while (rounds-- > 0)
		write_players(session, frame, session->connected, &orders);
	write_move("ball", frame->ball, 0, frame->ball_vel, &orders);
	return send_orders(session, &orders, err);
}

/* Types, stamina, cards and the referee's memory. */
static bool start_afresh(struct session *session, const struct frame *moment, struct error *err)
{
	struct buffer orders = { 0 };

	EACH_PLAYER (i, players_on_pitch(moment)) {
		const struct player *now = &session_frame(session)->players[i];
		int type = session->types[moment->players[i].type];

		if (now->type != type || now->state & STATE_YELLOW_CARD)
			buffer_printf(&orders, "(change_player_type %s %d %d)\n",
				session->trainer.live.teams[player_side(i)].name, player_unum(i),
				type);
	}
	buffer_puts(&orders, "(recover)\n(change_mode drop_ball)\n(change_mode play_on)\n");
	ARRAY_LAST(&session->trainer.live.frames)->mode = (struct mode){ MODE_PLAY_ON, SIDE_NONE };
	return send_orders(session, &orders, err);
}

static bool is_taken(
	const struct physics *physics, const struct frame *frame, int newcomer, struct vec spot)
{
	double size = physics->types[frame->players[newcomer].type].player_size;

	EACH_PLAYER (i, players_on_pitch(frame) & ~(1U << newcomer))
		if (vec_is_within(frame->players[i].pos, spot,
			    size + physics->types[frame->players[i].type].player_size +
				    CLEAR_OF_BALL))
			return true;
	return false;
}

/*
 * He starts the step just out of reach and slides into place, so the ball goes as it is meant to.
 * He needs a free spot, or the server would push him back.
 */
static void keep_off_ball(
	const struct physics *physics, struct vec next, int index, struct frame *frame)
{
	struct player *player = &frame->players[index];
	const struct player_type *type = &physics->types[player->type];
	double hands = hypot(physics->catchable_area_l * type->catchable_area_l_stretch,
		physics->catchable_area_w / 2);
	double reach = CLEAR_OF_BALL +
		fmax(physics_kickable(physics, type), player_is_goalie(player) ? hands : 0);
	double distance = fmax(reach, vec_distance(next, frame->ball));
	double direction = vec_angle(vec_sub(next, frame->ball));

	if (!vec_is_within(player->pos, frame->ball, reach))
		return;
	for (int turn = 0; abs(turn) <= 180; turn = turn > 0 ? -turn : SPOT_DEGREES - turn) {
		player->pos = vec_add(frame->ball, vec_polar(distance, direction + turn));
		if (!is_taken(physics, frame, index, player->pos))
			break;
	}
	player->vel = vec_sub(next, player->pos);
}

/*
 * Agents see a frame only after a step has been taken from it. So what cannot move by itself, the
 * ball and our own players, is sent towards its place in the next.
 */
static struct frame lead_in(const struct session *session, const struct setting *setting, int index)
{
	const struct physics *physics = &session->trainer.live.physics;
	const struct frame *next = &setting->frames[index + 1];
	struct frame frame = setting->frames[index];

	frame.mode = setting_moment(setting)->mode;
	if (frame_is_play_on(&frame) &&
		vec_is_within(frame.ball, next->ball, physics->ball_speed_max))
		frame.ball_vel = vec_sub(next->ball, frame.ball);
	for (int i = 0; i < TEAM_PLAYERS && session->puppets[i].is_open; i++) {
		frame.players[i].vel = vec_sub(next->players[i].pos, frame.players[i].pos);
		frame.players[i].body = next->players[i].body;
	}
	if (!frame_is_play_on(&frame)) {
		frame.ball = setting_moment(setting)->ball;
		frame.ball_vel = (struct vec){ 0 };
	}
	EACH_PLAYER (i, players_on_pitch(&frame))
		if (i >= TEAM_PLAYERS || !session->puppets[i].is_open)
			keep_off_ball(physics, next->players[i].pos, i, &frame);
	return frame;
}

static bool run_up(struct session *session, const struct setting *setting, struct error *err)
{
	if (!start_afresh(session, setting_moment(setting), err))
		return false;
	for (int i = 0; i < RUN_UP_FRAMES; i++) {
		struct frame frame = lead_in(session, setting, i);

		if (!place(session, &frame, 1, err) || !session_step(session, NULL, true, err))
			return false;
	}
	session_forget(session);
	return true;
}

static bool is_settled(const struct frame *now, const struct frame *moment)
{
	return (frame_is_play_on(now) || mode_equals(now->mode, moment->mode)) &&
		!players_with(now, FROZEN);
}

/* The server shows no frame of what a trainer has placed. */
static void note_placement(const struct frame *moment, struct frame *now)
{
	now->mode = moment->mode;
	now->ball = moment->ball;
	now->ball_vel = moment->ball_vel;
	EACH_PLAYER (i, players_on_pitch(moment)) {
		struct player *player = &now->players[i];

		player->pos = moment->players[i].pos;
		player->vel = moment->players[i].vel;
		player->body = moment->players[i].body;
		player->state &= STATE_STAND | STATE_GOALIE | FROZEN;
		player->state |= moment->players[i].state & (STATE_KICK | STATE_KICK_FAULT);
	}
}

/* The ball gets its launch at once, and the kicker cannot reach it to kick it another way. */
static struct frame with_kick(const struct session *session, const struct setting *setting)
{
	const struct imposed_kick *kick = &setting->kick;
	struct frame frame = *setting_moment(setting);

	if (kick->kicker == NOBODY)
		return frame;
	frame.ball_vel = kick->launch;
	keep_off_ball(&session->trainer.live.physics, kick->kicker_after.pos, kick->kicker, &frame);
	return frame;
}

/* After its step. The log is to show it as his kick, and not whatever he tried instead. */
static void finish_kick(
	struct session *session, const struct imposed_kick *kick, struct buffer *orders)
{
	struct frame *now = ARRAY_LAST(&session->trainer.live.frames);
	struct player *kicker = &now->players[kick->kicker];
	bool is_undisturbed = frame_is_play_on(now);
	enum touch_kind kind;

	for (int i = 0; i < MATCH_PLAYERS; i++)
		is_undisturbed &= !touch_find(&session->trainer.live, 1, i, &kind);
	kicker->state = (kicker->state | STATE_KICK) & ~(uint32_t)STATE_KICK_FAULT;
	if (!is_undisturbed)
		return;
	if (kick->is_logged) {
		now->ball = kick->ball_after;
		now->ball_vel = kick->ball_vel_after;
		write_move("ball", now->ball, 0, now->ball_vel, orders);
	}
	kicker->pos = kick->kicker_after.pos;
	kicker->vel = kick->kicker_after.vel;
	kicker->body = kick->kicker_after.body;
	write_player(session, kick->kicker, kicker, orders);
}

static void heed_linesman(struct session *session, struct linesman *linesman, struct buffer *orders)
{
	struct frame *now = ARRAY_LAST(&session->trainer.live.frames);
	struct mode call;

	if (!linesman_watch(linesman, &session->trainer.live, &call))
		return;
	now->mode = call;
	now->ball = now[-1].ball;
	now->ball_vel = (struct vec){ 0 };
	write_mode(call, orders);
	write_move("ball", now->ball, 0, now->ball_vel, orders);
}

static bool play_on(struct session *session, const struct setting *setting,
	const struct director *director, struct error *err)
{
	const struct frame *moment = setting_moment(setting);
	struct frame start = with_kick(session, setting);
	struct linesman linesman = setting->linesman;
	struct match *live = &session->trainer.live;

	if (!place(session, &start, 2, err))
		return false;
	note_placement(moment, &live->frames.items[0]);
	for (bool kicks = setting->kick.kicker != NOBODY;; kicks = false) {
		struct commands commands = { 0 };
		struct buffer benching = { 0 }, amends = { 0 };

		if (!director->direct(director->context, live, &commands))
			return true;
		write_players(
			session, moment, session->connected & ~players_on_pitch(moment), &benching);
		if (!send_orders(session, &benching, err) ||
			!session_step(session, &commands, kicks, err))
			return false;
		if (kicks)
			finish_kick(session, &setting->kick, &amends);
		else
			heed_linesman(session, &linesman, &amends);
		if (!send_orders(session, &amends, err))
			return false;
	}
}

enum run_result run_play(struct session *session, const struct setting *setting,
	const struct director *director, struct error *err)
{
	const struct frame *moment = setting_moment(setting);
	int set_ups = 0;

	for (int late = 0; late < MOST_LATE_RUNS;) {
		trainer_was_impatient(&session->trainer);
		if (!run_up(session, setting, err))
			return RUN_FAILED;
		if (!is_settled(session_frame(session), moment)) {
			if (++set_ups < MOST_SET_UPS)
				continue;
			if (director->needs_everyone)
				return RUN_UNSETTLED;
		}
		if (!play_on(session, setting, director, err))
			return RUN_FAILED;
		if (!trainer_was_impatient(&session->trainer))
			return RUN_PLAYED;
		late++;
	}
	error_set(err,
		"in %d runs on end, rcssserver went on without an agent who took over a second to "
		"act; try a lower -j",
		MOST_LATE_RUNS);
	return RUN_FAILED;
}
