/*
 * libonetwo, for an agent in RoboCup 2D: what to do with the ball, and who gets a kicked one.
 * onetwo_rcsc.hpp connects it to a team that is built on librcsc.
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
	/* Only advice needs these. */
	double ball_speed_max, ball_accel_max, maxpower, stamina_max, goal_width, half_time;
	bool use_offside;
};

/* From player_type. */
struct onetwo_player_type {
	double player_speed_max, player_decay, inertia_moment, dash_power_rate, player_size;
	double kickable_margin, catchable_area_l_stretch, extra_stamina;
	double kick_power_rate, stamina_inc_max, effort_max; /* only advice needs these */
};

struct onetwo_player {
	bool present; /* the rest is read only if he is */
	bool goalie;
	bool offside; /* a team-mate of the kicker who was offside at the kick; advice ignores it */
	double x, y, vx, vy; /* the velocity is after decay, as the server reports it */
	double body;
	double neck;       /* from the body */
	double view_width; /* the whole cone */
	double stamina, effort;
	int frozen; /* steps for which a tackle or a foul still keeps him from acting */
	int unseen; /* cycles since he had the ball in view */
	struct onetwo_player_type type;
	/*
	 * Cycles since your agent learned where he is, and how his body points. If any player's
	 * `age` is above 0, the scene is taken for a belief, and the chances allow for its errors.
	 */
	int age, body_age;
};

/* How a side has chased balls so far in this match. */
struct onetwo_form {
	double misses;   /* share of balls that its player could have had first, but did not get */
	double lateness; /* steps between the soonest he could have had one and his touch */
	double tackles;  /* share of the balls it won that were tackles */
};

/* How the kicker has the ball. At a restart he may not keep it. */
enum onetwo_play {
	ONETWO_OPEN_PLAY,
	ONETWO_FREE_KICK,
	ONETWO_INDIRECT_FREE_KICK, /* he may not shoot */
	ONETWO_BALL_OUT            /* a kick-in, a corner or a goal kick: nobody is offside */
};

/*
 * For a prediction, this is the cycle after a kick: the ball has made its first step, and its
 * velocity has decayed. For advice it is the present cycle, and `kicker` is the agent who asks.
 */
struct onetwo_scene {
	double ball_x, ball_y, ball_vx, ball_vy;
	int kicker;
	int age; /* 0, or the cycles that the ball has rolled since */
	struct onetwo_player players[ONETWO_PLAYERS];
	struct onetwo_form form[2]; /* left, right */
	struct onetwo_server server;
	/* Only advice needs these. */
	int cycle, goals[2]; /* the clock, and the score as left, right */
	enum onetwo_play play;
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

enum onetwo_choice { ONETWO_PASS, ONETWO_ONETWO, ONETWO_CARRY, ONETWO_SHOT };

/* One thing that the player on the ball could do. */
struct onetwo_option {
	enum onetwo_choice choice;
	int receiver; /* the wall of a one-two, himself for a carry, ONETWO_NOBODY for a shot */
	double x, y;  /* where the ball is met, or crosses the goal line */
	double speed; /* of the ball at its launch */
	int steps;    /* from then until it is there */
	/* The command for this cycle, as in (kick POWER DIRECTION). */
	double kick_power, kick_direction;
	bool sets_up; /* that kick only lays the ball ready, so ask again in the next cycle */
	double run_x, run_y; /* where he gets the ball back in a one-two; otherwise 0 */
	int run_steps;       /* the cycles until then */
	double p_first;      /* the chance that the first ball arrives */
	double p;            /* that all of it comes off, if the wall does play the return */
	double value;        /* in goals; see onetwo_advice */
};

enum { ONETWO_MOST_OPTIONS = 8 };

/*
 * A value is the chance that the next goal is his side's, less the chance that it is the
 * opponents'. So it counts what a lost ball costs, however long they take to use it.
 */
struct onetwo_advice {
	int count;
	struct onetwo_option
		options[ONETWO_MOST_OPTIONS]; /* the best first; one for each receiver */
	double value; /* of the scene as it stands, with a usual player on the ball */
	bool follow;  /* play the first option; otherwise leave the ball to his own code */
};

enum onetwo_command_kind { ONETWO_RUN_IS_OVER, ONETWO_TURN, ONETWO_DASH };

/* As in (turn MOMENT) or (dash POWER). */
struct onetwo_command {
	enum onetwo_command_kind kind;
	double argument;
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

/*
 * The best options of the kicker. There are none unless he can kick the ball now. It returns false
 * for the scenes that onetwo_predict refuses, and if the kicker is not present.
 */
bool onetwo_advise(const struct onetwo_model *model, const struct onetwo_scene *scene,
	struct onetwo_advice *advice);

/*
 * Rate a kick of the agent's own choosing, as onetwo_advise would. (vx, vy) is the ball's first
 * step. `receiver` is a team-mate who is present, the kicker for a carry, or ONETWO_NOBODY for a
 * shot. It also returns false if that does not hold, or if the ball would not move.
 */
bool onetwo_rate(const struct onetwo_model *model, const struct onetwo_scene *scene, int receiver,
	double vx, double vy, struct onetwo_option *option);

/*
 * This cycle's step for the kicker of a one-two, who now runs to (x, y). Call it in each cycle
 * after the give, for at most `run_steps`. It keeps him onside. The run is over once the ball is
 * coming back or is lost, or he is tired; his own code then goes for the ball as usual.
 */
bool onetwo_run(const struct onetwo_model *model, const struct onetwo_scene *scene, double x,
	double y, struct onetwo_command *command);

#ifdef __cplusplus
}
#endif

#endif
