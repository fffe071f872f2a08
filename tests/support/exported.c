#include "support/exported.h"

#include <string.h>
#include <unistd.h>

#include "analysis/export/exports.h"
#include "base/file.h"
#include "base/memory.h"
#include "replay/beliefs.h"
#include "store/csv/sheet.h"

#define NUMBER(name) sheet_number(sheet, sheet_column(sheet, #name))
#define SAME(name) .name = NUMBER(name)

static int read_index(struct sheet *sheet, const char *side, double unum)
{
	return player_index(
		strcmp(sheet_cell(sheet, side), "l") == 0 ? SIDE_LEFT : SIDE_RIGHT, (int)unum);
}

static void read_row(struct sheet *sheet, struct onetwo_scene *scene)
{
	int player = read_index(sheet, "side", NUMBER(unum));

	scene->ball_x = NUMBER(ball_x);
	scene->ball_y = NUMBER(ball_y);
	scene->ball_vx = NUMBER(ball_vx);
	scene->ball_vy = NUMBER(ball_vy);
	scene->kicker = read_index(sheet, "kicker_side", NUMBER(kicker_unum));
	scene->server = (struct onetwo_server){ SAME(ball_size), SAME(ball_decay),
		SAME(player_accel_max), SAME(maxmoment), SAME(max_dash_power), SAME(min_dash_power),
		SAME(dash_angle_step), SAME(side_dash_rate), SAME(back_dash_rate),
		SAME(tackle_dist), SAME(tackle_width), SAME(tackle_exponent),
		SAME(catchable_area_l), SAME(catchable_area_w), SAME(max_catch_angle),
		.two_legs = NUMBER(two_legs) > 0 };
	scene->form[player_side(player)] =
		(struct onetwo_form){ SAME(misses), SAME(lateness), SAME(tackles) };
	scene->players[player] = (struct onetwo_player){ .present = true,
		.goalie = NUMBER(goalie) > 0,
		.offside = NUMBER(offside) > 0,
		SAME(x),
		SAME(y),
		SAME(vx),
		SAME(vy),
		SAME(body),
		SAME(neck),
		SAME(view_width),
		SAME(stamina),
		SAME(effort),
		.frozen = (int)NUMBER(frozen),
		.unseen = (int)NUMBER(unseen),
		.type = { SAME(player_speed_max), SAME(player_decay), SAME(inertia_moment),
			SAME(dash_power_rate), SAME(player_size), SAME(kickable_margin),
			SAME(catchable_area_l_stretch), SAME(extra_stamina) } };
}

static struct sheet *open_export(const struct replay *replay)
{
	char path[] = "/tmp/onetwo-flights-XXXXXX";
	struct buffer text = { 0 };
	struct sheet *sheet = NULL;
	struct error err;

	row_write_header(&flight_scenes_table, &text);
	flight_scenes_write(replay, SIDE_LEFT,
		&(struct row_writer){ .table = &flight_scenes_table, .match = "m", .out = &text });
	close(mkstemp(path));
	if (file_write(path, text.text, text.size, &err))
		sheet = sheet_open(path, "match", &err);
	unlink(path);
	free(text.text);
	return sheet;
}

struct onetwo_scene *exported_scenes(const struct replay *replay)
{
	struct onetwo_scene *scenes = MEMORY_NEW(struct onetwo_scene, replay->flights.count);
	struct sheet *sheet = open_export(replay);
	struct error err;

	while (sheet && sheet_next(sheet))
		read_row(sheet,
			&scenes[replay_flight_at(replay, (int)NUMBER(frame)) -
				replay->flights.items]);
	if (sheet && sheet_close(sheet, &err))
		return scenes;
	free(scenes);
	return NULL;
}

struct onetwo_scene exported_belief(const struct replay *replay, int frame, int player)
{
	struct onetwo_scene given;
	struct scene scene;

	beliefs_scene(replay, frame, player, &scene);
	onetwo_scene_init(&given);
	given.ball_x = scene.ball.x;
	given.ball_y = scene.ball.y;
	given.ball_vx = scene.ball_vel.x;
	given.ball_vy = scene.ball_vel.y;
	given.kicker = player;
	given.cycle = match_frame(replay->match, frame)->cycle;
	EACH_PLAYER (i, scene.present) {
		const struct actor *actor = &scene.actors[i];
		struct onetwo_player *known = &given.players[i];

		known->present = true;
		known->goalie = actor->goalie;
		known->x = actor->pos.x;
		known->y = actor->pos.y;
		known->vx = actor->vel.x;
		known->vy = actor->vel.y;
		known->body = vec_angle(actor->body);
		known->age = actor->age;
		known->body_age = actor->body_age;
	}
	return given;
}
