/*
 * libonetwo: who gets a kicked ball in RoboCup 2D, when, and how likely.
 *
 * Units are rcssserver's: metres, cycles and degrees. Coordinates are those of a log: the left team
 * attacks +x. A team that sees itself attacking +x simply takes the left side's places.
 * The library has no global state, never prints or exits, and allocates only to load a model.
 */
#ifndef ONETWO_H
#define ONETWO_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A player is known by his index: left 1..11 are 0..10, and right 1..11 are 11..21. */
enum { ONETWO_TEAM_PLAYERS = 11, ONETWO_PLAYERS = 22, ONETWO_NOBODY = -1, ONETWO_NEVER = -1 };

/* From server_param. */
struct onetwo_server {
	double ball_size, ball_decay, player_accel_max, maxmoment;
	double max_dash_power, min_dash_power, dash_angle_step, side_dash_rate, back_dash_rate;
	double tackle_dist, tackle_width, tackle_exponent;
	double catchable_area_l, catchable_area_w, max_catch_angle;
	bool two_legs; /* from server 19 */
};

/* From player_type. */
struct onetwo_player_type {
	double player_speed_max, player_decay, inertia_moment, dash_power_rate, player_size;
	double kickable_margin, catchable_area_l_stretch, extra_stamina;
};

struct onetwo_player {
	bool present; /* the rest is read only if he is */
	bool goalie;
	bool offside;        /* a team-mate of the kicker who was offside at the kick */
	double x, y, vx, vy; /* the velocity is after decay, as the server reports it */
	double body;
	double neck;       /* from the body */
	double view_width; /* the whole cone */
	double stamina, effort;
	int frozen; /* steps for which a tackle or a foul still keeps him from acting */
	int unseen; /* cycles since he had the ball in view */
	struct onetwo_player_type type;
};

/* How a side has chased balls so far in this match. */
struct onetwo_form {
	double misses;   /* share of balls that its player could have had first, but did not get */
	double lateness; /* steps between the soonest he could have had one and his touch */
	double tackles;  /* share of the balls it won that were tackles */
};

/* The cycle after a kick: the ball has made its first step, and its velocity has decayed. */
struct onetwo_scene {
	double ball_x, ball_y, ball_vx, ball_vy;
	int kicker;
	int age; /* 0, or the cycles that the ball has rolled since */
	struct onetwo_player players[ONETWO_PLAYERS];
	struct onetwo_form form[2]; /* left, right */
	struct onetwo_server server;
};

/* Where `p` is 0, so is the rest. */
struct onetwo_chance {
	double p;    /* that the next touch is his */
	int steps;   /* if so, cycles until it shows: the median; 1 means that he kicks now */
	double x, y; /* where he plays the ball then */
};

struct onetwo_prediction {
	double p_lost;   /* that the kicker's opponents touch the ball next */
	double p_nobody; /* that it leaves the pitch, or lies, untouched */
	int player;      /* the likeliest, or ONETWO_NOBODY */
	struct onetwo_chance chances[ONETWO_PLAYERS];
};

/* Never changed after loading, so any number of threads may share one. */
struct onetwo_model;

/*
 * A file from `onetwo fit`, or the built-in model if `path` is NULL. On failure it returns NULL and
 * puts the reason into `message`, which may be NULL if `size` is 0.
 */
struct onetwo_model *onetwo_model_load(const char *path, char *message, size_t size);
void onetwo_model_free(struct onetwo_model *model);

/*
 * Server 19's parameters, typical form, and no one present. Every player is fresh, at rest and of
 * the default type; each number 1 keeps goal.
 */
void onetwo_scene_init(struct onetwo_scene *scene);

/*
 * Both return false, and leave the result alone, if the kicker is no index, or a number is not
 * finite or is far outside what a server could have.
 */
bool onetwo_predict(const struct onetwo_model *model, const struct onetwo_scene *scene,
	struct onetwo_prediction *prediction);

/*
 * For every player, by the server's rules without noise, the fewest cycles until his touch could
 * show. ONETWO_NEVER if he is absent, or the ball is out before, or it takes more than 64.
 */
bool onetwo_soonest(const struct onetwo_model *model, const struct onetwo_scene *scene,
	int steps[ONETWO_PLAYERS]);

#ifdef __cplusplus
}
#endif

#endif
