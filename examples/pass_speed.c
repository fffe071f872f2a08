/*
 * How hard must this pass be to get past the defender? Compiles as C or as C++:
 *
 *     cc pass_speed.c $(pkg-config --cflags --libs onetwo) && ./a.out [MODEL]
 */
#include <onetwo.h>
#include <stdio.h>

enum { PASSER = 6, RECEIVER = 9, DEFENDER = ONETWO_TEAM_PLAYERS + 3 };

static void place(struct onetwo_player *player, double x, double y, double body)
{
	player->present = true;
	player->x = x;
	player->y = y;
	player->body = body;
}

int main(int argc, char **argv)
{
	char message[256];
	struct onetwo_model *model =
		onetwo_model_load(argc > 1 ? argv[1] : NULL, message, sizeof message);
	struct onetwo_scene scene;
	struct onetwo_prediction prediction;

	if (!model) {
		fprintf(stderr, "%s\n", message);
		return 1;
	}
	onetwo_scene_init(&scene);
	scene.kicker = PASSER;
	place(&scene.players[PASSER], -20.6, 0, 0);
	place(&scene.players[RECEIVER], -2, 0, 180);
	place(&scene.players[DEFENDER], -10, 4.5, -90);
	for (int tenths = 12; tenths <= 30; tenths += 3) {
		double speed = tenths / 10.0;

		/* The scene is one cycle after the kick from x = -20. */
		scene.ball_x = -20 + speed;
		scene.ball_vx = speed * scene.server.ball_decay;
		if (onetwo_predict(model, &scene, &prediction))
			printf("speed %.1f: lost %3.0f%%, received %3.0f%% after %d cycles\n",
				speed, 100 * prediction.p_lost,
				100 * prediction.chances[RECEIVER].p,
				prediction.chances[RECEIVER].steps);
	}
	onetwo_model_free(model);
	return 0;
}
