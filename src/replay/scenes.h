/* A log's frames as the scenes that the predictors take. */
#ifndef ONETWO_REPLAY_SCENES_H
#define ONETWO_REPLAY_SCENES_H

#include "predict/predict.h"
#include "replay/replay.h"

/*
 * The scene in a frame, taking `kicker` to have kicked in the frame before. For an imagined
 * kick, change the ball, the offside bits and the actors afterwards. Reads no later frame.
 */
void scene_from_frame(const struct replay *replay, int frame, int kicker, struct scene *scene);

/* The scene in which `kicker` is about to kick, for a rating. It leaves `unseen` at 0. */
void scene_before_kick(const struct replay *replay, int frame, int kicker, struct scene *scene);

/* The scene `age` frames into a flight. */
void scene_in_flight(
	const struct replay *replay, const struct flight *flight, int age, struct scene *scene);

/* The one player whose touch ends the flight, or NOBODY. */
int flight_taker(const struct replay *replay, const struct flight *flight);

/* A lone kick of 1 m per cycle or more that leaves the kicker's reach. */
bool flight_is_pass_like(const struct replay *replay, const struct flight *flight);

/* Such a kick that has a taker. */
bool flight_is_scored(const struct replay *replay, const struct flight *flight);

/* The team-mates of `kicker` who would be offside if he kicked in this frame. */
uint32_t scene_offside_players(const struct replay *replay, int frame, int kicker);

/* The prediction for a real flight, from its first frame. */
void predict_flight(const struct predictor *predictor, const struct replay *replay,
	const struct flight *flight, struct prediction *out);

#endif
